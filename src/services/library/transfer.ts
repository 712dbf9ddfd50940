import { decodeText } from '../../formats/decodeText';
import { hasBegun } from '../../formats/record/attempts';
import { checkRecord } from '../../formats/record/checkRecord';
import { hasPlayOf } from '../../formats/record/compareRecords';
import { makeLibrary, MAX_LIBRARY_BYTES, parseRecord, splitLibrary } from '../../formats/record/files';
import { summarise } from '../../formats/record/summarise';
import type { GameRecord } from '../../formats/record/types';
import { fail, failAt, ok, type Result } from '../../lib/result';
import { readFile } from '../files';
import type { Adoption, Library, PageLibrary } from './types';

const BATCH_LENGTH = 50;

export interface ImportReport {
  adoptions: Adoption[];
  /** The ids of games that were taken in, but have no move and so are not listed. */
  unstarted: string[];
  /** A sentence for each game that could not be taken in. */
  refusals: string[];
}

/** A file of a library, or of one game. A bad game does not keep the good ones out. */
export async function importFile(library: Library, file: File): Promise<Result<ImportReport>> {
  if (file.size > MAX_LIBRARY_BYTES)
    return fail('too-large', `The file is larger than ${MAX_LIBRARY_BYTES / 1e6} MB.`);
  const bytes = await readFile(file, MAX_LIBRARY_BYTES);
  if (!bytes.ok) return bytes;
  const games = splitLibrary(decodeText(bytes.value));
  if (!games.ok) return games;

  const report: ImportReport = { adoptions: [], unstarted: [], refusals: [] };
  for (let start = 0; start < games.value.length; start += BATCH_LENGTH) {
    const batch = games.value.slice(start, start + BATCH_LENGTH).map(parseRecord);
    for (const [index, checked] of batch.entries()) {
      if (!checked.ok && games.value.length === 1) return checked;
      if (!checked.ok) report.refusals.push(failAt(`Game ${start + index + 1}`, checked).error.message);
    }
    const legal = batch.flatMap((checked) => (checked.ok ? [checked.value] : []));
    if (legal.length === 0) continue;
    const adopted = await library.adoptAll(legal);
    if (!adopted.ok) return failAt(`The import stopped at game ${start + 1}`, adopted);
    for (const [index, adoption] of adopted.value.entries()) {
      const isUnlisted = !hasBegun(legal[index].record) && adoption.outcome !== 'unchanged';
      if (isUnlisted) report.unstarted.push(adoption.id);
      else report.adoptions.push(adoption);
    }
  }
  return ok(report);
}

export interface LibraryExport {
  text: string;
  unfinished: number;
  /** Why the file holds only the unsaved games, if storage could not be read. */
  shortfall?: string;
}

function isOutdatedBy(stored: unknown, latest: GameRecord | undefined): boolean {
  if (!latest) return false;
  const checked = checkRecord(stored);
  return checked.ok && hasPlayOf(latest, checked.value.record);
}

/** Every game that could not be saved, and every listed game as it is stored, damaged or not. */
export async function exportLibrary(library: PageLibrary): Promise<Result<LibraryExport>> {
  const unsaved = (await library.stillUnsaved()).map(({ checked }) => checked);
  const listed = await library.listAll();
  if (!listed.ok && unsaved.length === 0) return listed;

  const games: unknown[] = unsaved.map(({ record }) => record);
  let unfinished = unsaved.filter((checked) => summarise(checked).status === 'playing').length;
  const summaries = listed.ok ? listed.value : [];
  const loaded = await Promise.all(summaries.map(({ id }) => library.loadUnchecked(id)));
  for (const [index, stored] of loaded.entries()) {
    if (!stored.ok) return stored;
    const { id, status } = summaries[index];
    if (isOutdatedBy(stored.value, unsaved.find(({ record }) => record.id === id)?.record)) continue;
    games.push(stored.value);
    if (status === 'playing') unfinished++;
  }
  return ok({ text: makeLibrary(games), unfinished, ...(!listed.ok && { shortfall: listed.error.message }) });
}
