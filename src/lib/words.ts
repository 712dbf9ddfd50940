/** The noun alone, for where the number is set apart from it. */
export const nounFor = (count: number, one: string, many = `${one}s`): string => (count === 1 ? one : many);

/** "1 shot", "2 shots". */
export const counted = (count: number, one: string, many?: string): string =>
  `${count} ${nounFor(count, one, many)}`;

/** "A1, B2 and C3". */
export const listed = (items: readonly string[]): string => new Intl.ListFormat('en-GB').format(items);

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** "an 8x8 board", "a 10x10 board": for words that begin with a number below 1,000, as it is spoken. */
export const withArticle = (words: string): string =>
  `${/^(8|1[18](\D|$))/.test(words) ? 'an' : 'a'} ${words}`;

/** A piece that is isolated already, or one code that moves a cursor, ends a line or turns text round. */
const CONTROL = /(\u2068[^\p{Cc}\u2028-\u202e\u2066-\u2069]*\u2069)|[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Shows each such code as a replacement character. */
export const printable = (text: string): string =>
  text.replace(CONTROL, (_, isolatedPiece?: string) => isolatedPiece ?? '\ufffd');

/** Unicode's blocks for scripts that run right to left, and the mark that acts as one of their letters. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Users' text, fit to stand in a sentence without reordering it: what `<bdi>` does, for a string.
 * Ordinary left-to-right text comes back unchanged.
 */
export function isolated(text: string): string {
  const shown = printable(text);
  return RIGHT_TO_LEFT.test(shown) ? `\u2068${shown.replace(/[\u2068\u2069]/g, '')}\u2069` : shown;
}

const MAX_QUOTED_LENGTH = 60;

/** A piece of a user's file, short enough for a message. */
export const quoted = (text: string): string =>
  `"${isolated(text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text)}"`;

/** A chance in words, such as "12%" or "0.4%". It says 0% or 100% only for a certainty. */
export function percent(chance: number): string {
  if (chance <= 0) return '0%';
  if (chance >= 1) return '100%';
  if (chance > 0.99) return '>99%';
  if (chance < 0.0001) return '<0.01%';
  // On a large board every chance is small, and the first digit is what tells them apart.
  return `${chance < 0.01 ? Number((100 * chance).toPrecision(1)) : Math.round(100 * chance)}%`;
}
