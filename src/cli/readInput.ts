import { createReadStream } from 'node:fs';

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads at most one byte past the limit, so that a reader can refuse a huge file without loading it. */
export async function readInput(path: string, maxBytes: number): Promise<Uint8Array> {
  try {
    return Buffer.concat(await createReadStream(path, { end: maxBytes }).toArray());
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${path}: ${CAUSES[code] ?? message}.`);
  }
}
