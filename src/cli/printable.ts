/** Users' text, without the codes that would move a terminal's cursor or reorder its line. */
export const printable = (text: string): string =>
  text.replace(/[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu, '\ufffd');
