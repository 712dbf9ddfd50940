import { InvalidArgumentError } from 'commander';
import { createReadStream } from 'node:fs';
import { decodeText } from '@/formats/decodeText';
import type { Result } from '@/lib/result';
import { isolated, printable } from '@/lib/words';
import { inEnglish } from '@/words/inEnglish';

/** A commander parser for a whole number within bounds. */
export const wholeNumber =
  (least: number, most: number) =>
  (text: string): number => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    if (value >= least && value <= most) return value;
    throw new InvalidArgumentError(`It must be a whole number from ${least} to ${most}.`);
  };

const CAUSES: Record<string, string> = {
  ENOENT: 'there is no such file',
  EISDIR: 'it is a folder',
  EACCES: 'permission is denied',
};

/** Reads at most one byte past the limit, so that a reader can refuse a huge file without loading it. */
export async function readInput(path: string, maxBytes: number, start = 0): Promise<Uint8Array> {
  try {
    // A pipe refuses any `start`, even 0.
    const range = { start: start || undefined, end: start + maxBytes };
    return Buffer.concat(await createReadStream(path, range).toArray());
  } catch (error) {
    const { code = '', message } = error as NodeJS.ErrnoException;
    throw new Error(`Cannot read ${isolated(path)}: ${CAUSES[code] ?? message}.`);
  }
}

export async function readWhole(path: string, maxBytes: number): Promise<Uint8Array> {
  const bytes = await readInput(path, maxBytes);
  if (bytes.length <= maxBytes) return bytes;
  throw new Error(printable(`${isolated(path)}: The file is larger than ${maxBytes / 1e6} MB.`));
}

export const readText = async (path: string, maxBytes: number): Promise<string> =>
  decodeText(await readWhole(path, maxBytes));

/** The value, or an error that names the file at fault. */
export function valueFrom<T>(path: string, result: Result<T>): T {
  if (!result.ok) throw new Error(printable(`${isolated(path)}: ${inEnglish(result.error)}`));
  return result.value;
}
