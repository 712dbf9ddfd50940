import { attemptKey, hasBegun, hasPlayOf } from '@/formats/record/compareRecords';
import { derivedId, withChanges } from '@/formats/record/record';
import type { BattleshipRecord, CheckedRecord } from '@/formats/record/types';
import { ok } from '@/lib/result';
import { backUp, dropBackups, dropBackupsWithin, readBackups } from './backups';
import type { Library, NextAttempt, PageLibrary, UnsavedGame } from './types';

/** Leaves out each copy of a game that another has gone beyond. Of two with the same play, the first stays. */
function furthestOf(copies: readonly CheckedRecord[]): CheckedRecord[] {
  const holds = (own: CheckedRecord, other: CheckedRecord): boolean =>
    own.record.id === other.record.id && hasPlayOf(own.record, other.record);
  return copies.filter((copy, index) =>
    copies.every((other, place) => !holds(other, copy) || (holds(copy, other) && index <= place)),
  );
}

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
  /** This tab's games whose latest state is not in the database yet, by id. */
  const unsaved = new Map<string, CheckedRecord>();
  /** Once one of those is backed up, the backup stands for it: another tab may have played on from there. */
  const backedUp = new WeakSet<CheckedRecord>();
  let isRetrying = false;

  const onlyHere = (): CheckedRecord[] => [...unsaved.values()].filter((checked) => !backedUp.has(checked));

  /** What any tab has left unsaved: of one game, or of all. */
  const waiting = (id?: string): CheckedRecord[] =>
    furthestOf([...onlyHere().filter(({ record }) => !id || record.id === id), ...readBackups(id)]);

  function noteStored(checked: CheckedRecord): void {
    if (unsaved.get(checked.record.id) === checked) unsaved.delete(checked.record.id);
    dropBackupsWithin(checked);
  }

  function backUpAll(): void {
    for (const checked of onlyHere()) if (backUp(checked)) backedUp.add(checked);
  }

  /** Under an id of its own, as storage would give it, so that it does not stand in for the stored game. */
  function holdCopy(checked: CheckedRecord): void {
    const copy = withChanges(checked, { id: derivedId(checked.record.id) });
    const earlier = unsaved.get(copy.record.id);
    if (earlier && !hasPlayOf(copy.record, earlier.record)) return holdCopy(copy);
    unsaved.set(copy.record.id, copy);
    backUpAll();
  }

  async function retry(games: CheckedRecord[]): Promise<UnsavedGame[]> {
    const refused: UnsavedGame[] = [];
    isRetrying = true;
    for (const checked of games) {
      const saved = await library.save(checked);
      const kept = saved.ok && saved.value === 'overtaken' ? await library.adopt(checked) : saved;
      if (!kept.ok) refused.push({ checked, cause: kept.error });
      else noteStored(checked);
    }
    isRetrying = false;
    return refused;
  }

  const backupsTried = retry(waiting());

  async function stillUnsaved(): Promise<UnsavedGame[]> {
    await backupsTried;
    return retry(waiting().filter(({ record }) => hasBegun(record)));
  }

  library.subscribe(({ id, change, elsewhere, adopted }) => {
    // Sync removes only what is stored, and knows nothing of the moves that wait here.
    if (change === 'removed' && !adopted) {
      unsaved.delete(id);
      dropBackups(id);
    }
    if (change === 'saved' && !elsewhere && !isRetrying) {
      void retry(waiting().filter(({ record }) => record.id !== id));
    }
  });

  // Phones may end a hidden page without a `pagehide`.
  globalThis.addEventListener?.('pagehide', backUpAll);
  globalThis.document?.addEventListener('visibilitychange', backUpAll);

  return {
    ...library,
    stillUnsaved,
    async save(checked) {
      const { id } = checked.record;
      unsaved.set(id, checked);
      await backupsTried;
      const saved = await library.save(checked);
      if (saved.ok && unsaved.get(id) === checked) noteStored(checked);
      return saved;
    },
    async keepCopy(checked) {
      const kept = await library.adopt(checked);
      if (!kept.ok) holdCopy(checked);
      return kept;
    },
    async load(id) {
      await backupsTried;
      const [latest] = waiting(id);
      return latest ? ok(latest) : library.load(id);
    },
    async nextAttempt(fleet) {
      const records = (await stillUnsaved()).map(({ checked }) => checked.record);
      const id = records.find((record) => attemptKey(record) === attemptKey(fleet))?.id;
      return id ? { id } : nextStoredAttempt(library, fleet);
    },
  };
}
