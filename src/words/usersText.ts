// What users type or name is shown as they wrote it, but can neither reorder a sentence nor command a terminal.

/** A piece that is isolated already, or one code that moves a cursor, ends a line or turns text round. */
const CONTROL = /(\u2068[^\p{Cc}\u2028-\u202e\u2066-\u2069]*\u2069)|[\p{Cc}\u2028-\u202e\u2066-\u2069]/gu;

/** Shows each such code as a replacement character. */
export const printable = (text: string): string =>
  text.replace(CONTROL, (_, isolatedPiece?: string) => isolatedPiece ?? '\ufffd');

/** Unicode's blocks for scripts that run right to left, and the mark that acts as one of their letters. */
const RIGHT_TO_LEFT =
  /[\u0590-\u08ff\u200f\ufb1d-\ufdff\ufe70-\ufefc\u{10800}-\u{10fff}\u{1e800}-\u{1efff}]/u;

/**
 * Text that is fit to stand in a sentence: what `<bdi>` does, for a string. `say` does this to every value.
 * Left-to-right text comes back unchanged, and so does text whose other pieces are isolated already.
 */
export function isolated(text: string): string {
  const shown = printable(text);
  const needsIsolating = RIGHT_TO_LEFT.test(shown.replace(CONTROL, ''));
  return needsIsolating ? `\u2068${shown.replace(/[\u2068\u2069]/g, '')}\u2069` : shown;
}
