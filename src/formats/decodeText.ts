import { detect } from 'chardet';
import { fail, ok, type Result } from '@/lib/result';

/** A guess takes about a second for each megabyte, so it is made from the file's start. */
const SAMPLE_BYTES = 16_384;

export const guessEncoding = (bytes: Uint8Array): string =>
  detect(bytes.subarray(0, SAMPLE_BYTES)) ?? 'UTF-8';

/** Hindsight's own formats are UTF-8. For other people's files, pass what `guessEncoding` gives. */
export function decodeText(bytes: Uint8Array, encoding = 'UTF-8', { fatal = true } = {}): Result<string> {
  try {
    const text = new TextDecoder(encoding, { fatal }).decode(bytes);
    return text.includes('\0') ? fail({ code: 'not-text' }) : ok(text);
  } catch {
    // The decoder lacks this encoding, or the bytes do not fit it.
    return fail({ code: 'not-text' });
  }
}

/** For a format that says everything in ASCII, where a garbled signature or comment does no harm. */
export const decodeLoosely = (bytes: Uint8Array): Result<string> =>
  decodeText(bytes, guessEncoding(bytes), { fatal: false });
