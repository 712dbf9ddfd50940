import { openDB, type DBSchema, type IDBPDatabase, type IDBPTransaction, type StoreNames } from 'idb';
import { checkRecord } from '@/formats/record/checkRecord';
import { showingsOf, type Showing } from '@/formats/record/hiders';
import { upgradeSummary, type WordedSummary } from '@/formats/record/oldSummaries';
import type { Names } from '@/formats/record/record';
import type { GameSummary } from '@/formats/record/types';
import { fail, ok, type Failure, type Result } from '@/lib/result';
import { noteUpdate } from '@/services/offline';
import type { Owner } from '@/services/ownership';
import type { ListedGame, ReviewNotes } from './types';

/** A record without its moves. */
export interface Head {
  fields: object;
  /** New at every write, so that a tab can tell whether what it remembers is still what is stored. */
  revision: string;
  /** Present only until the first move. */
  untouchedSince?: number;
}

export interface StoredSummary extends GameSummary {
  review?: ReviewNotes;
  /** All that version 1 kept of a review. */
  accuracy?: number | null;
}

/** Version 1 scored Battleship by a ratio of chances, which is another scale, so such a game is unreviewed. */
export function listedGameOf({ review, accuracy, ...summary }: StoredSummary): ListedGame {
  const stillHolds = summary.kind === 'minesweeper' && accuracy !== undefined;
  return { ...summary, ...(review ?? (stillHolds && { accuracy })) };
}

/** Whose a game is, and what this browser last knew of that profile's copy. It outlasts the game. */
export interface OwnerNote {
  owner: Owner;
  /** The game's id in the profile, where that is not its id here. */
  serverId?: string;
  /** The names as they last were on both sides. One that is missing has to be sent. */
  names?: Partial<Names>;
  /** When the two were last in step: the server's version, the head's revision, and how far play had got. */
  agreed?: { version: string; stamp: string; length: number };
  /** The game as it was deleted, until the server has heard. Version 1 kept only the fact, as `true`. */
  removed?: unknown;
}

interface Schema extends DBSchema {
  heads: { key: string; value: Head; indexes: { untouchedSince: number } };
  /** Moves in runs, so that one more move rewrites only the last run. */
  moves: { key: [id: string, run: number]; value: unknown[] };
  summaries: { key: string; value: StoredSummary; indexes: { latest: [playedAt: number, id: string] } };
  /** From a daily or shared fleet to the first game against it. */
  attempts: { key: string; value: string };
  owners: { key: string; value: OwnerNote };
  /** Made from the finished games, as summaries are. */
  showings: {
    key: [id: string, seat: number];
    value: Showing;
    indexes: { series: [string, endedAt: number] };
  };
}

const STORES = ['heads', 'moves', 'summaries', 'attempts', 'owners', 'showings'] as const;

export type Transaction<Mode extends IDBTransactionMode = 'readwrite'> = IDBPTransaction<
  Schema,
  typeof STORES,
  Mode
>;

/** For work that only reads, and so may be part of any transaction. */
export type AnyTransaction = Transaction<'readonly'> | Transaction;

type Transact = <Mode extends 'readonly' | 'readwrite', T>(
  mode: Mode,
  work: (transaction: Transaction<Mode>) => Promise<Result<T>>,
) => Promise<Result<T>>;

function createStores(database: IDBPDatabase<Schema>, oldVersion: number): void {
  if (oldVersion < 4)
    database
      .createObjectStore('showings', { keyPath: ['gameId', 'seat'] })
      .createIndex('series', ['series', 'endedAt']);
  if (oldVersion < 2) database.createObjectStore('owners');
  if (oldVersion > 0) return;
  database.createObjectStore('heads').createIndex('untouchedSince', 'untouchedSince');
  database.createObjectStore('moves');
  database.createObjectStore('summaries', { keyPath: 'id' }).createIndex('latest', ['playedAt', 'id']);
  database.createObjectStore('attempts');
}

type Upgrading = IDBPTransaction<Schema, StoreNames<Schema>[], 'versionchange'>;

async function upgradeSummaries(upgrading: Upgrading): Promise<void> {
  const summaries = upgrading.objectStore('summaries');
  const heads = await byId<Head>(upgrading.objectStore('heads'));
  const stored = (await summaries.getAll()) as unknown as WordedSummary[];
  await Promise.all(stored.map((old) => summaries.put(upgradeSummary(old, heads.get(old.id)?.fields))));
}

/** Before version 4 every fleet was reviewed as a random one. Without its notes, a game is reviewed again. */
async function upgradeBattles(upgrading: Upgrading): Promise<void> {
  const summaries = upgrading.objectStore('summaries');
  const heads = await byId<Head>(upgrading.objectStore('heads'));
  async function upgrade({ review, accuracy, ...summary }: StoredSummary): Promise<void> {
    if (summary.kind !== 'battleship' || summary.status === 'playing') return;
    await summaries.put(summary);
    const runs = await upgrading.objectStore('moves').getAll(partsOf(summary.id));
    const checked = checkRecord({ ...heads.get(summary.id)?.fields, moves: runs.flat() });
    for (const showing of checked.ok ? showingsOf(checked.value) : [])
      await upgrading.objectStore('showings').put(showing);
  }
  await Promise.all((await summaries.getAll()).map(upgrade));
}

async function upgradeGames(upgrading: Upgrading, oldVersion: number): Promise<void> {
  if (oldVersion < 3) await upgradeSummaries(upgrading);
  if (oldVersion < 4) await upgradeBattles(upgrading);
}

function storageFailure(error: unknown): Failure {
  switch ((error as Error | undefined)?.name) {
    case 'QuotaExceededError':
      return fail({ code: 'storage-full' });
    case 'VersionError':
      noteUpdate();
      return fail({ code: 'storage-newer' });
    default:
      return fail({ code: 'storage-blocked' });
  }
}

/** Gives a function that runs work in one transaction: all of it is stored, or none. */
export function connect(): Transact {
  let connection: Promise<IDBPDatabase<Schema>> | undefined;

  function disconnect(): void {
    connection?.then((database) => database.close()).catch(ok);
    connection = undefined;
  }

  // Safari freezes a page that is left, and its open transactions then hold up every other page for good.
  // So they are undone as it leaves, and run again if Back returns to it.
  const running = new Set<{ abort(): void }>();
  let pageBack: Promise<unknown> | undefined;
  globalThis.addEventListener?.('pagehide', ({ persisted }) => {
    if (!persisted) return;
    pageBack = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
    running.forEach(abandon);
    running.clear();
  });

  const transact: Transact = async (mode, work) => {
    let transaction: Transaction<typeof mode> | undefined;
    if (pageBack) await pageBack;
    try {
      // An open connection would hold up the upgrade in a tab with a newer version.
      connection ??= openDB<Schema>('hindsight', 4, {
        upgrade(database, oldVersion, _, upgrading) {
          createStores(database, oldVersion);
          // If this fails the database stays as it was, and opening it reports why.
          upgradeGames(upgrading, oldVersion).catch(() => abandon(upgrading));
        },
        blocking: disconnect,
        terminated: disconnect,
      });
      transaction = (await connection).transaction(STORES, mode);
      running.add(transaction);
      const [result] = await Promise.all([work(transaction), transaction.done]);
      return result;
    } catch (error) {
      if (transaction && !running.has(transaction)) return transact(mode, work);
      abandon(transaction);
      disconnect();
      return storageFailure(transaction?.error ?? error);
    } finally {
      if (transaction) running.delete(transaction);
    }
  };
  return transact;
}

/** A request that throws at once does not abort its transaction by itself. */
function abandon(transaction?: { abort(): void }): void {
  try {
    transaction?.abort();
  } catch {
    // It had ended already.
  }
}

const RUN_LENGTH = 100;

/** Enough for a few tabs that are each still placing a fleet. */
const UNTOUCHED_GAMES_KEPT = 5;

/** A game's runs of moves, or its showings. */
export const partsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

/** A whole store in two requests, which is far quicker than one for each key. */
export async function byId<T>(store: {
  getAllKeys(): Promise<string[]>;
  getAll(): Promise<T[]>;
}): Promise<Map<string, T>> {
  const [ids, values] = await Promise.all([store.getAllKeys(), store.getAll()]);
  return new Map(ids.map((id, index) => [id, values[index]]));
}

export async function readGame(
  transaction: AnyTransaction,
  id: string,
  head: Head,
): Promise<{ moves: unknown[] }> {
  const runs = await transaction.objectStore('moves').getAll(partsOf(id));
  return { ...head.fields, moves: runs.flat() };
}

/** Writes the head, and the moves from `firstNew` on. */
export async function writeGame(
  transaction: Transaction,
  id: string,
  head: Head,
  moves: readonly unknown[],
  firstNew: number,
): Promise<void> {
  await transaction.objectStore('heads').put(head, id);
  if (firstNew >= moves.length) return;
  for (let run = Math.floor(firstNew / RUN_LENGTH); run * RUN_LENGTH < moves.length; run++) {
    await transaction
      .objectStore('moves')
      .put(moves.slice(run * RUN_LENGTH, (run + 1) * RUN_LENGTH), [id, run]);
  }
}

export async function writeShowings(
  transaction: Transaction,
  id: string,
  showings: Showing[],
): Promise<void> {
  await transaction.objectStore('showings').delete(partsOf(id));
  for (const showing of showings) await transaction.objectStore('showings').put(showing);
}

export async function deleteGame(transaction: Transaction, id: string): Promise<void> {
  await transaction.objectStore('heads').delete(id);
  await transaction.objectStore('moves').delete(partsOf(id));
  await transaction.objectStore('showings').delete(partsOf(id));
  await transaction.objectStore('summaries').delete(id);
}

export async function dropOldUntouchedGames(transaction: Transaction): Promise<void> {
  const oldestFirst = await transaction.objectStore('heads').index('untouchedSince').getAllKeys();
  for (const id of oldestFirst.slice(0, -UNTOUCHED_GAMES_KEPT)) await deleteGame(transaction, id);
}
