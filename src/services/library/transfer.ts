import { checkRecord } from '@/formats/record/checkRecord';
import { hasPlayOf } from '@/formats/record/compareRecords';
import { libraryParts } from '@/formats/record/files';
import { isPlayable, summarise } from '@/formats/record/summarise';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { inEnglish } from '@/words/inEnglish';
import type { PageLibrary } from './types';

/** Read from storage together. Only their JSON is kept, which takes far less room. */
const BATCH_LENGTH = 100;

export interface LibraryExport {
  file: Blob;
  unfinished: number;
  /** How many games were left out for being another profile's. */
  leftOut: number;
  /** Why the file holds only the unsaved games, if storage could not be read. */
  shortfall?: string;
}

function isOutdatedBy(stored: unknown, latest: GameRecord | undefined): boolean {
  if (!latest) return false;
  const checked = checkRecord(stored);
  return checked.ok && hasPlayOf(latest, checked.value.record);
}

/** Every game that could not be saved, and every listed game as it is stored, damaged or not. None is another profile's. */
export async function exportLibrary(library: PageLibrary): Promise<Result<LibraryExport>> {
  const unsaved: CheckedRecord[] = [];
  const othersIds = new Set<string>();
  for (const { checked } of await library.stillUnsaved()) {
    if (await library.isAnothers(checked.record)) othersIds.add(checked.record.id);
    else unsaved.push(checked);
  }
  const listed = await library.listAll();
  if (!listed.ok && unsaved.length === 0) return listed;

  const games = unsaved.map(({ record }) => JSON.stringify(record));
  let unfinished = unsaved.filter((checked) => isPlayable(summarise(checked))).length;
  const all = listed.ok ? listed.value : [];
  for (const { id, anothers } of all) if (anothers) othersIds.add(id);
  const summaries = all.filter(({ id }) => !othersIds.has(id));
  for (let start = 0; start < summaries.length; start += BATCH_LENGTH) {
    const batch = summaries.slice(start, start + BATCH_LENGTH);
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
    ...(!listed.ok && { shortfall: inEnglish(listed.error) }),
  });
}
