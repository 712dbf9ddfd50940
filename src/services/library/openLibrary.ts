import { attemptKey, hasBegun } from '../../formats/record/attempts';
import { parseRecord } from '../../formats/record/files';
import type { BattleshipRecord, CheckedRecord } from '../../formats/record/types';
import { ok } from '../../lib/result';
import type { Library, NextAttempt, PageLibrary, UnsavedGame } from './types';

// IndexedDB cannot finish a write in a page that is closing. localStorage can, so a game whose save is
// still under way has a backup there for the next visit. Where that is blocked too, nothing more can be done.
const BACKUP_PREFIX = 'hindsight.unsaved.';

function unlessBlocked<T>(work: () => T): T | undefined {
  try {
    return work();
  } catch {
    return undefined;
  }
}

const backUp = ({ record }: CheckedRecord): void =>
  unlessBlocked(() => localStorage.setItem(BACKUP_PREFIX + record.id, JSON.stringify(record)));

/** Oldest first. */
const readBackups = (): CheckedRecord[] =>
  (unlessBlocked(() => Object.keys(localStorage)) ?? [])
    .filter((key) => key.startsWith(BACKUP_PREFIX))
    .map((key) => parseRecord(localStorage.getItem(key) ?? ''))
    .flatMap((parsed) => (parsed.ok ? [parsed.value] : []))
    .sort((a, b) => a.record.createdAt - b.record.createdAt);

async function practiceInProgress(library: Library, fleet: BattleshipRecord): Promise<string | undefined> {
  const listed = await library.listOwn();
  for (const { id, practice, status, daily } of listed.ok ? listed.value : []) {
    if (!practice || status !== 'playing' || daily !== fleet.daily) continue;
    const game = await library.load(id);
    if (game.ok && attemptKey(game.value.record) === attemptKey(fleet)) return id;
  }
  return undefined;
}

async function nextStoredAttempt(library: Library, fleet: BattleshipRecord): Promise<NextAttempt> {
  const first = await library.firstAttempt(fleet);
  if (!first.ok || !first.value) return { practice: false };
  const kept = await library.summaryOf(first.value);
  const id = kept.ok && kept.value ? first.value : await practiceInProgress(library, fleet);
  return id ? { id } : { practice: true };
}

/**
 * Wraps the library so that a save outlasts a reload and a refusal. A game that storage will not take
 * can still be loaded, and is tried again whenever another game is saved.
 */
export function openLibrary(library: Library): PageLibrary {
  /** Games whose latest state is not in the database yet, by id. */
  const unsaved = new Map(readBackups().map((checked) => [checked.record.id, checked]));
  let isRetrying = false;

  function forget(id: string): void {
    unsaved.delete(id);
    unlessBlocked(() => localStorage.removeItem(BACKUP_PREFIX + id));
  }

  async function retry(games: CheckedRecord[]): Promise<UnsavedGame[]> {
    const refused: UnsavedGame[] = [];
    isRetrying = true;
    for (const checked of games) {
      const saved = await library.save(checked);
      const kept = saved.ok && saved.value === 'overtaken' ? await library.adopt(checked) : saved;
      if (!kept.ok) refused.push({ checked, cause: kept.error.message });
      else if (unsaved.get(checked.record.id) === checked) forget(checked.record.id);
    }
    isRetrying = false;
    return refused;
  }

  const backupsTried = retry([...unsaved.values()]);

  async function stillUnsaved(): Promise<UnsavedGame[]> {
    await backupsTried;
    return retry([...unsaved.values()].filter(({ record }) => hasBegun(record)));
  }

  library.subscribe(({ id, change, elsewhere, adopted }) => {
    // Sync removes only what is stored, and knows nothing of the moves that wait here.
    if (change === 'removed' && !adopted) forget(id);
    if (change === 'saved' && !elsewhere && !isRetrying) {
      void retry([...unsaved.values()].filter(({ record }) => record.id !== id));
    }
  });

  // Phones may end a hidden page without a `pagehide`.
  globalThis.addEventListener?.('pagehide', () => unsaved.forEach(backUp));
  globalThis.document?.addEventListener('visibilitychange', () => unsaved.forEach(backUp));

  return {
    ...library,
    stillUnsaved,
    async save(checked) {
      const { id } = checked.record;
      unsaved.set(id, checked);
      await backupsTried;
      const saved = await library.save(checked);
      if (saved.ok && unsaved.get(id) === checked) forget(id);
      return saved;
    },
    async load(id) {
      await backupsTried;
      const waiting = unsaved.get(id);
      return waiting ? ok(waiting) : library.load(id);
    },
    async nextAttempt(fleet) {
      const records = (await stillUnsaved()).map(({ checked }) => checked.record);
      const id = records.find((record) => attemptKey(record) === attemptKey(fleet))?.id;
      return id ? { id } : nextStoredAttempt(library, fleet);
    },
  };
}
