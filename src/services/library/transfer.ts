import { decodeText } from '../../formats/decodeText';
import { checkRecord } from '../../formats/record/checkRecord';
import { makeLibrary, MAX_LIBRARY_BYTES, parseLibrary } from '../../formats/record/libraryFile';
import { fail, failAt, ok, type Result } from '../../lib/result';
import { readFile } from '../readFile';
import type { Adoption, Library } from './types';

const BATCH_LENGTH = 50;

export interface ImportReport {
  adoptions: Adoption[];
  /** A sentence for each game that could not be taken in. */
  refusals: string[];
}

/** A file of a library, or of one game. A bad game does not keep the good ones out. */
export async function importFile(library: Library, file: File): Promise<Result<ImportReport>> {
  if (file.size > MAX_LIBRARY_BYTES)
    return fail('too-large', `The file is larger than ${MAX_LIBRARY_BYTES / 1e6} MB.`);
  const bytes = await readFile(file, MAX_LIBRARY_BYTES);
  if (!bytes.ok) return bytes;
  const games = parseLibrary(decodeText(bytes.value));
  if (!games.ok) return games;

  const report: ImportReport = { adoptions: [], refusals: [] };
  for (let start = 0; start < games.value.length; start += BATCH_LENGTH) {
    const batch = games.value.slice(start, start + BATCH_LENGTH).map(checkRecord);
    for (const [index, checked] of batch.entries()) {
      if (!checked.ok && games.value.length === 1) return checked;
      if (!checked.ok) report.refusals.push(failAt(`Game ${start + index + 1}`, checked).error.message);
    }
    const adopted = await library.adoptAll(batch.flatMap((checked) => (checked.ok ? [checked.value] : [])));
    if (!adopted.ok) return failAt(`The import stopped at game ${start + 1}`, adopted);
    report.adoptions.push(...adopted.value);
  }
  return ok(report);
}

/** Every listed game as it is stored, damaged or not. */
export async function exportLibrary(library: Library): Promise<Result<{ text: string; unfinished: number }>> {
  const listed = await library.listAll();
  if (!listed.ok) return listed;
  const games: unknown[] = [];
  for (const stored of await Promise.all(listed.value.map(({ id }) => library.loadUnchecked(id)))) {
    if (!stored.ok) return stored;
    games.push(stored.value);
  }
  return ok({
    text: makeLibrary(games),
    unfinished: listed.value.filter((game) => game.status === 'playing').length,
  });
}
