import { fail, type Result } from '../../lib/result';
import { parseMbf } from './mbf';
import { parseMineText } from './mineText';
import { MAX_MINEFIELD_BYTES, type MinefieldFile } from './types';

/** Reads a `.mbf` or `.abf` file as bytes, and any other as `.mine` text. */
export function parseMinefield(fileName: string, bytes: Uint8Array): Result<MinefieldFile> {
  if (bytes.length > MAX_MINEFIELD_BYTES) {
    return fail('too-large', `The file is too large for a minefield: over ${MAX_MINEFIELD_BYTES / 1024} kB.`);
  }
  if (/\.[am]bf$/i.test(fileName)) return parseMbf(bytes);
  const encoding = bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf-16le' : 'utf-8';
  return parseMineText(new TextDecoder(encoding).decode(bytes));
}
