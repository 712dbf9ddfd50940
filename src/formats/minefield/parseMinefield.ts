import { fail, type Result } from '../../lib/result';
import { decodeText } from '../decodeText';
import { parseMbf } from './mbf';
import { parseMineText } from './mineText';
import { MAX_MINEFIELD_BYTES, type MinefieldFile } from './types';

/** Reads a `.mbf` or `.abf` file as bytes, and any other as `.mine` text. */
export function parseMinefield(fileName: string, bytes: Uint8Array): Result<MinefieldFile> {
  if (bytes.length > MAX_MINEFIELD_BYTES) {
    return fail('too-large', `The file is too large for a minefield: over ${MAX_MINEFIELD_BYTES / 1024} kB.`);
  }
  if (/\.[am]bf$/i.test(fileName)) return parseMbf(bytes);
  return parseMineText(decodeText(bytes));
}
