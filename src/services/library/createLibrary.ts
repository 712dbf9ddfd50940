import { hasBegun } from '@/formats/record/compareRecords';
import type { Showing } from '@/formats/record/hiders';
import { withChanges } from '@/formats/record/record';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';
import { ok, type Result } from '@/lib/result';
import type { LocalValues } from '@/services/localValues';
import {
  currentOwner,
  isWithheld,
  noteSaved,
  noteUnsaved,
  ownerOfGame,
  type Owner,
} from '@/services/ownership';
import { adoptGame, appendGame, keepGuess, loadGame, noSuchGame, putGame, type Memory } from './appendGame';
import { findAttempt, forfeitAttempt } from './attempts';
import {
  connect,
  deleteGame,
  listedGameOf,
  partsOf,
  readGame,
  writeGame,
  writeShowings,
  type AnyTransaction,
  type Head,
  type StoredSummary,
  type Transaction,
} from './database';
import { askToKeepStorage } from './keepStorage';
import { readList, readPage, readWithheldIds } from './lists';
import { markForgotten, readPast, readShowings } from './showings';
import type { Adoption, Library, LibraryChange, Tell } from './types';

async function readUnchecked(transaction: Transaction<'readonly'>, id: string): Promise<Result<unknown>> {
  const head = await transaction.objectStore('heads').get(id);
  return head ? ok(await readGame(transaction, id, head)) : noSuchGame;
}

export function createLibrary(
  values: LocalValues,
  channel: BroadcastChannel = new BroadcastChannel('hindsight'),
): Library {
  const transact = connect();
  const memory: Memory = {};
  const email = (): Owner => currentOwner(values);
  const removedGames = new Map<
    string,
    { head: Head; moves: unknown[]; summary?: StoredSummary; showings: Showing[] }
  >();
  const listeners = new Set<(change: LibraryChange) => void>();
  const tell = (change: LibraryChange): void => listeners.forEach((listener) => listener(change));
  channel.onmessage = ({ data }) => tell({ ...data, elsewhere: true });

  /** Tells this tab and every other. Only the id travels: the database holds the truth. */
  function announce(id: string, change: LibraryChange['change'], adopted?: boolean): void {
    channel.postMessage({ id, change, adopted });
    tell({ id, change, adopted, elsewhere: false });
  }

  async function change<T>(
    id: string,
    kind: LibraryChange['change'],
    work: (transaction: Transaction) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const result = await transact('readwrite', work);
    if (result.ok) announce(id, kind);
    return result;
  }

  /** Stores a game for its owner, who is remembered for the next try if storage refuses it. */
  async function forOwner<T>(
    { record }: CheckedRecord,
    store: (owner: Owner) => Promise<Result<T>>,
  ): Promise<Result<T>> {
    const owner = ownerOfGame(values, record);
    const stored = await store(owner);
    if (stored.ok) noteSaved(values, record.id);
    else if (hasBegun(record)) noteUnsaved(values, record.id, owner);
    return stored;
  }

  async function adoptAll(games: readonly CheckedRecord[], owner: Owner): Promise<Result<Adoption[]>> {
    const adopted = await transact('readwrite', async (transaction) => {
      const adoptions: Adoption[] = [];
      for (const checked of games) adoptions.push(await adoptGame(transaction, checked, owner));
      return ok(adoptions);
    });
    for (const { id, outcome } of adopted.ok ? adopted.value : []) {
      if (outcome !== 'unchanged') announce(id, 'saved', true);
    }
    return adopted;
  }

  const listAll: Library['listAll'] = () =>
    transact('readonly', (transaction) => readList(transaction, email()));

  const edit: Library['edit'] = async (work) => {
    const changes: Parameters<Tell>[] = [];
    const result = await transact('readwrite', (transaction) =>
      work(transaction, (...made) => changes.push(made)),
    );
    if (result.ok) for (const [id, kind] of changes) announce(id, kind, true);
    return result;
  };

  /** The game may not be stored yet. */
  async function ownerOf(transaction: AnyTransaction, record: GameRecord): Promise<Owner> {
    const note = await transaction.objectStore('owners').get(record.id);
    return note ? note.owner : ownerOfGame(values, record);
  }

  return {
    subscribe: (listener) => void listeners.add(listener),
    load: (id) => transact('readonly', (transaction) => loadGame(transaction, id, memory)),
    loadUnchecked: (id) => transact('readonly', (transaction) => readUnchecked(transaction, id)),
    list: (...page) => transact('readonly', (transaction) => readPage(transaction, email(), ...page)),
    listAll,
    async listOwn() {
      const games = await listAll();
      return games.ok ? ok(games.value.filter(({ anothers, shared }) => !anothers && !shared)) : games;
    },
    withheldIds: () => transact('readonly', (transaction) => readWithheldIds(transaction, email())),
    async isWithheld(record) {
      const owner = await transact('readonly', async (transaction) => ok(await ownerOf(transaction, record)));
      return isWithheld(owner.ok ? owner.value : ownerOfGame(values, record), email());
    },
    summaryOf: (id) =>
      transact('readonly', async (transaction) => {
        const summary = await transaction.objectStore('summaries').get(id);
        return ok(summary && listedGameOf(summary));
      }),
    firstAttempt: (record) =>
      transact('readonly', async (transaction) =>
        ok((await findAttempt(transaction, record, email()))?.first),
      ),
    forfeitAttempt: (record) =>
      transact('readwrite', async (transaction) => ok(await forfeitAttempt(transaction, record, email()))),

    async save(checked) {
      const appended = await forOwner(checked, (owner) =>
        transact('readwrite', (transaction) => appendGame(transaction, memory, checked, 'play', owner)),
      );
      if (!appended.ok) return appended;
      if (appended.value === 'precedes' || appended.value === 'diverges') return ok('overtaken');
      // The page has yet to learn that this attempt is not the first.
      const isNowPractice = memory.record?.practice && !checked.record.practice;
      if (appended.value !== 'unchanged') announce(checked.record.id, 'saved', isNowPractice || undefined);
      if (checked.record.moves.length > 0) askToKeepStorage();
      return ok(appended.value);
    },

    edit,

    recall: (recall, game) =>
      transact('readonly', async (transaction) => {
        const owner = game ? await ownerOf(transaction, game) : email();
        return ok(await readPast(transaction, recall, owner));
      }),
    showings: () => transact('readonly', async (transaction) => ok(await readShowings(transaction, email()))),
    forgetAdmiral: (time) =>
      edit(async (transaction, tell) => ok(await markForgotten(transaction, tell, email(), time))),

    adoptAll: (games) => adoptAll(games, email()),
    async adopt(checked) {
      const adopted = await forOwner(checked, (owner) => adoptAll([checked], owner));
      return adopted.ok ? ok(adopted.value[0]) : adopted;
    },

    rename: (id, title) =>
      change(id, 'renamed', async (transaction) => {
        const stored = await loadGame(transaction, id);
        return stored.ok ? ok(await putGame(transaction, withChanges(stored.value, { title }))) : stored;
      }),

    noteGuess: (id, guess) =>
      edit(async (transaction, tell) => {
        const stored = await loadGame(transaction, id);
        if (stored.ok && (await keepGuess(transaction, stored.value.record, guess))) tell(id, 'saved');
        return stored.ok ? ok(null) : stored;
      }),

    noteReview: (id, review) =>
      change(id, 'reviewed', async (transaction) => {
        const summaries = transaction.objectStore('summaries');
        const summary = await summaries.get(id);
        return summary ? ok(await summaries.put({ ...summary, review })) : noSuchGame;
      }),

    remove: (id) =>
      change(id, 'removed', async (transaction) => {
        const head = await transaction.objectStore('heads').get(id);
        if (!head) return noSuchGame;
        const removed = await readGame(transaction, id, head);
        const note = await transaction.objectStore('owners').get(id);
        if (note?.owner) await transaction.objectStore('owners').put({ ...note, removed }, id);
        const summary = await transaction.objectStore('summaries').get(id);
        const showings = await transaction.objectStore('showings').getAll(partsOf(id));
        removedGames.set(id, {
          head: { ...head, revision: freshId() },
          moves: removed.moves,
          summary,
          showings,
        });
        return ok(await deleteGame(transaction, id));
      }),

    restore: (id) =>
      change<unknown>(id, 'saved', async (transaction) => {
        const removed = removedGames.get(id);
        if (!removed) return noSuchGame;
        // A tab that still had the game open may have saved it again, with more moves.
        if (await transaction.objectStore('heads').getKey(id)) return ok(null);
        await writeGame(transaction, id, removed.head, removed.moves, 0);
        await writeShowings(transaction, id, removed.showings);
        return ok(removed.summary && (await transaction.objectStore('summaries').put(removed.summary)));
      }),
  };
}
