import { analyse } from 'chardet';
import { fail, ok, type Result } from '@/lib/result';

/** A guess takes about a second for each megabyte, so it is made from the file's start. */
const SAMPLE_BYTES = 16_384;

/** The commonest first. By likelihood alone, a short file's few accents often pass for a rarer encoding's. */
const PREFERRED = ['UTF-8', 'UTF-16LE', 'UTF-16BE', 'windows-1252', 'ISO-8859-1'];

export function guessEncoding(bytes: Uint8Array): string {
  const guesses: string[] = analyse(bytes.subarray(0, SAMPLE_BYTES)).map(({ name }) => name);
  return PREFERRED.find((name) => guesses.includes(name)) ?? guesses[0];
}

export function decodeText(
  bytes: Uint8Array,
  { fatal = true, encoding = guessEncoding(bytes) } = {},
): Result<string> {
  try {
    const text = new TextDecoder(encoding, { fatal }).decode(bytes);
    return text.includes('\0') ? fail({ code: 'not-text' }) : ok(text);
  } catch {
    // The decoder lacks this encoding, or the bytes do not fit it.
    return fail({ code: 'not-text' });
  }
}

/** For a format that says everything in ASCII, where a garbled signature or comment does no harm. */
export const decodeLoosely = (bytes: Uint8Array): Result<string> => decodeText(bytes, { fatal: false });
