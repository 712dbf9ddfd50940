import { hasIdOfLink } from '@/formats/link/link';
import { hasMinefieldName } from '@/formats/minefield';
import { checkRecord } from '@/formats/record/checkRecord';
import { hasBegun, hasPlayOf } from '@/formats/record/compareRecords';
import { libraryParts, parseRecord } from '@/formats/record/files';
import { readGames } from '@/formats/record/readGames';
import { withChanges } from '@/formats/record/record';
import { isPlayable, summarise } from '@/formats/record/summarise';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { isReplay, MAX_REPLAY_BYTES, readReplay, REPLAY_HEAD_BYTES } from '@/formats/replay/readReplay';
import { sum } from '@/lib/lists';
import { fail, failAt, ok, type Failure, type Problem, type Result } from '@/lib/result';
import { readFile } from '@/services/files';
import type { Adoption, Library, PageLibrary } from './types';

/** Games are stored together until there are this many, or they have this many moves. */
const BATCH_LENGTH = 50;
const BATCH_MOVES = 100_000;

export interface ImportReport {
  adoptions: Adoption[];
  /** The ids of games that were taken in, but have no move and so are not listed. */
  unstarted: string[];
  /** One for each game or file that could not be taken in. */
  refusals: Problem[];
  /** One for each replay that was taken in, though it does not end as its file says. */
  warnings: Problem[];
}

const inFile = ({ name }: File, problem: Problem): Problem =>
  failAt({ kind: 'file', name }, fail(problem)).error;

async function adopt(
  library: Library,
  games: CheckedRecord[],
  report: ImportReport,
): Promise<Result<unknown>> {
  const adopted = await library.adoptAll(games);
  for (const [index, adoption] of (adopted.ok ? adopted.value : []).entries()) {
    const isUnlisted = !hasBegun(games[index].record) && adoption.outcome !== 'unchanged';
    if (isUnlisted) report.unstarted.push(adoption.id);
    else report.adoptions.push(adoption);
  }
  return adopted;
}

async function importReplay(library: Library, file: File, report: ImportReport): Promise<Result<unknown>> {
  const bytes = await readFile(file, MAX_REPLAY_BYTES);
  const replay = bytes.ok ? readReplay(file.name, bytes.value, file.lastModified) : bytes;
  if (!replay.ok) return replay;
  const { checked, warning } = replay.value;
  if (warning) report.warnings.push(inFile(file, warning));
  return adopt(library, [checked], report);
}

const markIfShared = (checked: CheckedRecord): CheckedRecord =>
  hasIdOfLink(checked.record) ? withChanges(checked, { shared: true }) : checked;

const isFull = (batch: readonly CheckedRecord[]): boolean =>
  batch.length >= BATCH_LENGTH || sum(batch.map(({ record }) => record.moves.length)) >= BATCH_MOVES;

/** A file of a library, or of one game. A bad game does not keep the good ones out. */
async function importRecords(library: Library, file: File, report: ImportReport): Promise<Result<unknown>> {
  const batch: CheckedRecord[] = [];
  const faults: { number: number; failure: Failure }[] = [];
  let count = 0;
  let stored = 0;
  async function storeBatch(): Promise<Result<unknown>> {
    const adopted = batch.length > 0 ? await adopt(library, batch.splice(0), report) : ok(null);
    if (!adopted.ok) return failAt({ kind: 'stoppedImport', number: stored + 1 }, adopted);
    stored = count;
    return adopted;
  }

  for await (const text of readGames((start, length) => readFile(file.slice(start), length - 1))) {
    const checked = text.ok ? parseRecord(text.value) : text;
    count++;
    if (checked.ok) batch.push(markIfShared(checked.value));
    else faults.push({ number: count, failure: checked });
    if (!isFull(batch)) continue;
    const result = await storeBatch();
    if (!result.ok) return result;
  }
  if (count === 1 && faults.length === 1) return faults[0].failure;
  for (const { number, failure } of faults)
    report.refusals.push(failAt({ kind: 'game', number }, failure).error);
  return storeBatch();
}

async function importFile(library: Library, file: File, report: ImportReport): Promise<Result<unknown>> {
  const head = await readFile(file, REPLAY_HEAD_BYTES);
  if (!head.ok) return head;
  if (isReplay(file.name, head.value)) return importReplay(library, file, report);
  if (hasMinefieldName(file.name)) {
    return fail({ code: 'not-a-record', why: 'boardFile' });
  }
  const imported = await importRecords(library, file, report);
  const isForeign =
    !imported.ok && ['not-json', 'not-text'].includes(imported.error.code) && !/\.json$/i.test(file.name);
  return isForeign ? fail({ code: 'not-a-record', why: 'foreignFile' }) : imported;
}

/** Games, libraries and replays. One bad file is a failure; among several it is named, and the rest go in. */
export async function importFiles(library: Library, files: readonly File[]): Promise<Result<ImportReport>> {
  const report: ImportReport = { adoptions: [], unstarted: [], refusals: [], warnings: [] };
  for (const file of files) {
    const earlier = report.refusals.length;
    const imported = await importFile(library, file, report);
    if (files.length === 1) return imported.ok ? ok(report) : imported;
    if (!imported.ok) report.refusals.push(imported.error);
    for (let index = earlier; index < report.refusals.length; index++) {
      report.refusals[index] = inFile(file, report.refusals[index]);
    }
  }
  return ok(report);
}

/** Read from storage together. Only their JSON is kept, which takes far less room. */
const READ_AT_ONCE = 100;

export interface LibraryExport {
  file: Blob;
  unfinished: number;
  /** How many games were left out because their profile is not signed in. */
  leftOut: number;
  /** Why the file holds only the unsaved games, if storage could not be read. */
  shortfall?: Problem;
}

function isOutdatedBy(stored: unknown, latest: GameRecord | undefined): boolean {
  if (!latest) return false;
  const checked = checkRecord(stored);
  return checked.ok && hasPlayOf(latest, checked.value.record);
}

/**
 * Every game that could not be saved, and every listed game as it is stored, damaged or not.
 * It leaves out the games of any profile that is not signed in.
 */
export async function exportLibrary(library: PageLibrary): Promise<Result<LibraryExport>> {
  const unsaved: CheckedRecord[] = [];
  const othersIds = new Set<string>();
  for (const { checked } of await library.stillUnsaved()) {
    if (await library.isWithheld(checked.record)) othersIds.add(checked.record.id);
    else unsaved.push(checked);
  }
  const listed = await library.listAll();
  if (!listed.ok && unsaved.length === 0) return listed;
  const withheld = listed.ok ? await library.withheldIds() : ok(othersIds);
  if (!withheld.ok) return withheld;

  const games = unsaved.map(({ record }) => JSON.stringify(record));
  let unfinished = unsaved.filter((checked) => isPlayable(summarise(checked))).length;
  const all = listed.ok ? listed.value : [];
  for (const { id } of all) if (withheld.value.has(id)) othersIds.add(id);
  const summaries = all.filter(({ id }) => !othersIds.has(id));
  for (let start = 0; start < summaries.length; start += READ_AT_ONCE) {
    const batch = summaries.slice(start, start + READ_AT_ONCE);
    const loaded = await Promise.all(batch.map(({ id }) => library.loadUnchecked(id)));
    for (const [index, stored] of loaded.entries()) {
      if (!stored.ok) return stored;
      const { id } = batch[index];
      if (isOutdatedBy(stored.value, unsaved.find(({ record }) => record.id === id)?.record)) continue;
      games.push(JSON.stringify(stored.value));
      if (isPlayable(batch[index])) unfinished++;
    }
  }
  const file = new Blob(libraryParts(games));
  return ok({
    file,
    unfinished,
    leftOut: othersIds.size,
    ...(!listed.ok && { shortfall: listed.error }),
  });
}
