const MAX_QUOTED_LENGTH = 60;

/** A piece of the file, short enough for a message. */
export const quoted = (text: string): string =>
  `"${text.length > MAX_QUOTED_LENGTH ? `${text.slice(0, MAX_QUOTED_LENGTH)}…` : text}"`;
