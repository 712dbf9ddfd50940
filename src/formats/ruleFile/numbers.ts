import type { Size } from '../../lib/coordinates';
import { fail, ok, type Result } from '../../lib/result';
import { quoted } from '../../lib/words';

const WHOLE_NUMBER = /^\+?(\d+)(?:\.0*)?(?: ?(?:cells?|squares?|tiles?|spaces?|holes?|long))?$/i;

export function parseWhole(text: string): number | null {
  const digits = WHOLE_NUMBER.exec(text.normalize('NFKC').trim())?.[1];
  return digits === undefined ? null : Number(digits);
}

export function parseShipSize(name: string, text: string): Result<number> {
  const size = parseWhole(text);
  if (size) return ok(size);
  if (text === '') return fail('bad-ship-size', `${name} has no size.`);
  return fail('bad-ship-size', `The size of ${name} is not a positive whole number: ${quoted(text)}.`);
}

export function parseShipCount(name: string, text: string): Result<number> {
  const count = parseWhole(text);
  if (count !== null) return ok(count);
  return fail('bad-ship-count', `The count of ${name} is not a whole number: ${quoted(text)}.`);
}

/** `12x8`, `12 by 8`, `(12, 8)`, or one number for a square. The second "x" is Cyrillic. */
export function parseBoardSize(text: string): Result<Size> {
  const sides = text
    .replace(/^[([{]|[)\]}]$/g, '')
    .trim()
    .split(/ ?(?:[xх×✕*,:/|]|by) ?| (?=\d)/i)
    .map(parseWhole);
  const [width, height = width] = sides;
  if (width && height && sides.length <= 2) return ok({ width, height });
  return fail(
    'bad-board',
    `The board's size is two positive whole numbers, like 10x10, not ${quoted(text)}.`,
  );
}
