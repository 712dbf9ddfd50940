// Takes games into the library from files. It loads on demand, with the readers of replays.
import { decodeText } from '../../formats/decodeText';
import { hasIdOfLink } from '../../formats/link/link';
import { hasMinefieldName } from '../../formats/minefield';
import { hasBegun } from '../../formats/record/attempts';
import { MAX_LIBRARY_BYTES, parseRecord, splitLibrary } from '../../formats/record/files';
import { withChanges } from '../../formats/record/record';
import type { CheckedRecord } from '../../formats/record/types';
import { isReplay, MAX_REPLAY_BYTES, readReplay, REPLAY_HEAD_BYTES } from '../../formats/replay/readReplay';
import { fail, failAt, ok, type Result } from '../../lib/result';
import { isolated } from '../../lib/words';
import { readFile } from '../files';
import type { Adoption, Library } from './types';

const BATCH_LENGTH = 50;

export interface ImportReport {
  adoptions: Adoption[];
  /** The ids of games that were taken in, but have no move and so are not listed. */
  unstarted: string[];
  /** A sentence for each game that could not be taken in. */
  refusals: string[];
  /** A sentence for each replay that was taken in, though it does not end as its file says. */
  warnings: string[];
}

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
  if (warning) report.warnings.push(`${isolated(file.name)}: ${warning}`);
  return adopt(library, [checked], report);
}

const markIfShared = (checked: CheckedRecord): CheckedRecord =>
  hasIdOfLink(checked.record) ? withChanges(checked, { shared: true }) : checked;

/** A file of a library, or of one game. A bad game does not keep the good ones out. */
async function importRecords(library: Library, file: File, report: ImportReport): Promise<Result<unknown>> {
  if (file.size > MAX_LIBRARY_BYTES)
    return fail('too-large', `The file is larger than ${MAX_LIBRARY_BYTES / 1e6} MB.`);
  const bytes = await readFile(file, MAX_LIBRARY_BYTES);
  if (!bytes.ok) return bytes;
  const games = splitLibrary(decodeText(bytes.value));
  if (!games.ok) return games;

  for (let start = 0; start < games.value.length; start += BATCH_LENGTH) {
    const batch = games.value.slice(start, start + BATCH_LENGTH).map(parseRecord);
    for (const [index, checked] of batch.entries()) {
      if (!checked.ok && games.value.length === 1) return checked;
      if (!checked.ok) report.refusals.push(failAt(`Game ${start + index + 1}`, checked).error.message);
    }
    const legal = batch.flatMap((checked) => (checked.ok ? [markIfShared(checked.value)] : []));
    if (legal.length === 0) continue;
    const adopted = await adopt(library, legal, report);
    if (!adopted.ok) return failAt(`The import stopped at game ${start + 1}`, adopted);
  }
  return ok(null);
}

async function importFile(library: Library, file: File, report: ImportReport): Promise<Result<unknown>> {
  const head = await readFile(file, REPLAY_HEAD_BYTES);
  if (!head.ok) return head;
  if (isReplay(file.name, head.value)) return importReplay(library, file, report);
  if (hasMinefieldName(file.name)) {
    return fail(
      'not-a-record',
      'This is a board, and holds no game. Open it by itself from the Minesweeper menu.',
    );
  }
  const imported = await importRecords(library, file, report);
  const isForeign = !imported.ok && imported.error.code === 'not-json' && !/\.json$/i.test(file.name);
  return isForeign
    ? fail('not-a-record', 'This is not a whole Hindsight game, nor a replay (.avf, .rmv, .evf or .rawvf).')
    : imported;
}

/** Games, libraries and replays. One bad file is a failure; among several it is named, and the rest go in. */
export async function importFiles(library: Library, files: readonly File[]): Promise<Result<ImportReport>> {
  const report: ImportReport = { adoptions: [], unstarted: [], refusals: [], warnings: [] };
  for (const file of files) {
    const earlier = report.refusals.length;
    const imported = await importFile(library, file, report);
    if (files.length === 1) return imported.ok ? ok(report) : imported;
    if (!imported.ok) report.refusals.push(imported.error.message);
    for (let index = earlier; index < report.refusals.length; index++) {
      report.refusals[index] = `${isolated(file.name)}: ${report.refusals[index]}`;
    }
  }
  return ok(report);
}
