import { decodeText } from '../../formats/decodeText';
import { checkRecord } from '../../formats/record/checkRecord';
import { makeLibrary, MAX_LIBRARY_BYTES, parseLibrary } from '../../formats/record/libraryFile';
import { fail, failAt, ok, type Result } from '../../lib/result';
import type { AdoptOutcome, Library } from './types';

export interface ImportReport {
  outcomes: AdoptOutcome[];
  /** A sentence for each game that could not be taken in. */
  refusals: string[];
}

/** A file of a library, or of one game. A bad game does not keep the good ones out. */
export async function importFile(library: Library, file: Blob): Promise<Result<ImportReport>> {
  if (file.size > MAX_LIBRARY_BYTES)
    return fail('too-large', `The file is larger than ${MAX_LIBRARY_BYTES / 1e6} MB.`);
  const bytes = await file.arrayBuffer().catch(() => null);
  if (!bytes) return fail('unreadable-file', 'The file could not be read.');
  const games = parseLibrary(decodeText(new Uint8Array(bytes)));
  if (!games.ok) return games;

  const report: ImportReport = { outcomes: [], refusals: [] };
  for (const [index, game] of games.value.entries()) {
    const checked = checkRecord(game);
    if (!checked.ok && games.value.length === 1) return checked;
    if (!checked.ok) {
      report.refusals.push(failAt(`Game ${index + 1}`, checked).error.message);
      continue;
    }
    const adopted = await library.adopt(checked.value);
    if (!adopted.ok) return failAt(`The import stopped at game ${index + 1}`, adopted);
    report.outcomes.push(adopted.value.outcome);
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
