import { fail, ok, type Result } from '../lib/result';

/** Reads at most one byte past the limit, so that a reader can refuse a huge file without loading it. */
export async function readFile(file: File, maxBytes: number): Promise<Result<Uint8Array>> {
  try {
    return ok(new Uint8Array(await file.slice(0, maxBytes + 1).arrayBuffer()));
  } catch {
    return fail('unreadable-file', 'It could not be read. It may be a folder, or have been moved.');
  }
}
