import { hasBegun } from '@/formats/record/compareRecords';
import type { Showing } from '@/formats/record/hiders';
import { derivedId, withChanges } from '@/formats/record/record';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import type { LocalValues } from '@/services/localValues';
import {
  currentOwner,
  isAnothers,
  isWithheld,
  noteSaved,
  noteUnsaved,
  ownerOfGame,
  type Owner,
} from '@/services/ownership';
import { appendGame, findAttempt, keepGuess, putGame, readChecked, type Memory } from './appendGame';
import {
  byId,
  connect,
  deleteGame,
  listedGameOf,
  partsOf,
  readGame,
  writeGame,
  writeShowings,
  type Head,
  type OwnerNote,
  type AnyTransaction,
  type StoredSummary,
  type Transaction,
} from './database';
import { askToKeepStorage } from './keepStorage';
import { markForgotten, readPast, readShowings } from './showings';
import type { Adoption, Bookmark, GamesPage, Library, LibraryChange, ListedGame, Tell } from './types';

const missing = fail({ code: 'no-such-game' });

async function readUnchecked(transaction: Transaction<'readonly'>, id: string): Promise<Result<unknown>> {
  const head = await transaction.objectStore('heads').get(id);
  return head ? ok(await readGame(transaction, id, head)) : missing;
}

async function loadGame(
  transaction: AnyTransaction,
  memory: Memory,
  id: string,
): Promise<Result<CheckedRecord>> {
  const head = await transaction.objectStore('heads').get(id);
  return head ? readChecked(transaction, memory, id, head) : missing;
}

const listGame = (summary: StoredSummary, note: OwnerNote | undefined, email: string | null): ListedGame => ({
  ...listedGameOf(summary),
  ...(isAnothers(note?.owner, email) && { anothers: true }),
});

async function readPage(
  transaction: Transaction<'readonly'>,
  email: string | null,
  limit: number,
  after?: Bookmark,
  withAbandoned?: boolean,
): Promise<Result<GamesPage>> {
  const older = after && IDBKeyRange.upperBound([after.playedAt, after.id], true);
  const games: ListedGame[] = [];
  const owners = transaction.objectStore('owners');
  let cursor = await transaction.objectStore('summaries').index('latest').openCursor(older, 'prev');
  let hidesAbandoned = false;
  for (; cursor; cursor = await cursor.continue()) {
    if (cursor.value.abandoned && !withAbandoned) hidesAbandoned = true;
    else if (games.length === limit) break;
    else games.push(listGame(cursor.value, email ? await owners.get(cursor.value.id) : undefined, email));
  }
  return ok({ games, hasMore: cursor !== null, hidesAbandoned });
}

/** The same copy always forks to the same id, so taking it in again finds it there. */
async function adoptGame(
  transaction: Transaction,
  checked: CheckedRecord,
  owner: Owner,
  forked = false,
): Promise<Adoption> {
  const { id } = checked.record;
  const appended = await appendGame(transaction, {}, checked, 'copy', owner);
  if (!appended.ok || appended.value === 'diverges') {
    // Another line of a game has the same owner. The other seat of a match need not.
    const line = 'ownSeat' in checked.record ? undefined : await transaction.objectStore('owners').get(id);
    return adoptGame(
      transaction,
      withChanges(checked, { id: derivedId(id) }),
      line ? line.owner : owner,
      true,
    );
  }
  if (appended.value === 'precedes') return { id, outcome: 'unchanged' };
  return { id, outcome: forked && appended.value === 'added' ? 'forked' : appended.value };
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
    transact('readonly', async (transaction) => {
      const signedIn = email();
      const summaries = await transaction.objectStore('summaries').index('latest').getAll();
      const notes = signedIn ? await byId<OwnerNote>(transaction.objectStore('owners')) : undefined;
      return ok(summaries.reverse().map((summary) => listGame(summary, notes?.get(summary.id), signedIn)));
    });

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
    load: (id) => transact('readonly', (transaction) => loadGame(transaction, memory, id)),
    loadUnchecked: (id) => transact('readonly', (transaction) => readUnchecked(transaction, id)),
    list: (...page) => transact('readonly', (transaction) => readPage(transaction, email(), ...page)),
    listAll,
    async listOwn() {
      const games = await listAll();
      return games.ok ? ok(games.value.filter(({ anothers, shared }) => !anothers && !shared)) : games;
    },
    withheldIds: () =>
      transact('readonly', async (transaction) => {
        const signedIn = email();
        const notes = await byId<OwnerNote>(transaction.objectStore('owners'));
        return ok(
          new Set([...notes].filter(([, { owner }]) => isWithheld(owner, signedIn)).map(([id]) => id)),
        );
      }),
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
      transact('readwrite', async (transaction) => {
        const attempt = await findAttempt(transaction, record, email());
        // An id that no game has reads as a first attempt that was deleted.
        return ok(
          attempt &&
            !attempt.first &&
            (await transaction.objectStore('attempts').put(freshId(), attempt.key)),
        );
      }),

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
        const stored = await loadGame(transaction, {}, id);
        return stored.ok
          ? ok(await putGame(transaction, {}, withChanges(stored.value, { title }), Infinity))
          : stored;
      }),

    noteGuess: (id, guess) =>
      edit(async (transaction, tell) => {
        const stored = await loadGame(transaction, {}, id);
        if (stored.ok && (await keepGuess(transaction, stored.value.record, guess))) tell(id, 'saved');
        return stored.ok ? ok(null) : stored;
      }),

    noteReview: (id, review) =>
      change(id, 'reviewed', async (transaction) => {
        const summaries = transaction.objectStore('summaries');
        const summary = await summaries.get(id);
        return summary ? ok(await summaries.put({ ...summary, review })) : missing;
      }),

    remove: (id) =>
      change(id, 'removed', async (transaction) => {
        const head = await transaction.objectStore('heads').get(id);
        if (!head) return missing;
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
        if (!removed) return missing;
        // A tab that still had the game open may have saved it again, with more moves.
        if (await transaction.objectStore('heads').getKey(id)) return ok(null);
        await writeGame(transaction, id, removed.head, removed.moves, 0);
        await writeShowings(transaction, id, removed.showings);
        return ok(removed.summary && (await transaction.objectStore('summaries').put(removed.summary)));
      }),
  };
}
