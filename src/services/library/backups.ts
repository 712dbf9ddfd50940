import { compareRecords, hasPlayOf } from '@/formats/record/compareRecords';
import { parseRecord } from '@/formats/record/files';
import { mergeRecords } from '@/formats/record/record';
import type { CheckedRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';

// IndexedDB cannot finish a write in a page that is closing. localStorage can, so a game whose save is still
// under way, or was refused, has a backup there. Every tab shares the backups, so none is written over or
// removed unless its moves are kept. Where localStorage is blocked too, nothing more can be done.

/** Then the game's id, and for a second way that the game went, a dot and a suffix. */
const PREFIX = 'hindsight.unsaved.';

interface Backup {
  key: string;
  checked: CheckedRecord;
}

function unlessBlocked<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const keysOf = (id: string): string[] =>
  (unlessBlocked(() => Object.keys(localStorage)) ?? []).filter((key) => key.startsWith(PREFIX + id)).sort();

const backupsOf = (id: string): Backup[] =>
  keysOf(id).flatMap((key) => {
    const parsed = parseRecord(localStorage.getItem(key) ?? '');
    return parsed.ok ? [{ key, checked: parsed.value }] : [];
  });

/** Of one game, or of every game. Oldest first. */
export const readBackups = (id = ''): CheckedRecord[] =>
  backupsOf(id)
    .map(({ checked }) => checked)
    .sort((a, b) => a.record.createdAt - b.record.createdAt);

/** Gives whether a backup now holds every move of the game. */
export function backUp(checked: CheckedRecord): boolean {
  const { record } = checked;
  const held = backupsOf(record.id).find(
    (backup) => compareRecords(record, backup.checked.record) !== 'diverges',
  );
  if (held && !hasPlayOf(record, held.checked.record)) return true;

  const usualKey = PREFIX + record.id;
  const key = held?.key ?? (keysOf(record.id).includes(usualKey) ? `${usualKey}.${freshId()}` : usualKey);
  const merged = held ? mergeRecords(held.checked.record, checked) : checked;
  const isWritten = unlessBlocked(() => {
    localStorage.setItem(key, JSON.stringify(merged.record));
    return true;
  });
  return isWritten ?? false;
}

/** Removes the backups that have no move beyond this game's, once it is stored. */
export function dropBackupsWithin({ record }: CheckedRecord): void {
  for (const { key, checked } of backupsOf(record.id)) {
    if (hasPlayOf(record, checked.record)) localStorage.removeItem(key);
  }
}

export const dropBackups = (id: string): void => keysOf(id).forEach((key) => localStorage.removeItem(key));
