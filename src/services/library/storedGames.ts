import { rulesKey } from '../../formats/record/compareRecords';
import type { GameRecord } from '../../formats/record/types';
import type { Head, Transaction } from './database';

const RUN_LENGTH = 100;

/** Enough for a few tabs that are each still placing a fleet. */
const UNTOUCHED_GAMES_KEPT = 5;

const runsOf = (id: string): IDBKeyRange => IDBKeyRange.bound([id, 0], [id, Infinity]);

export async function readGame(
  transaction: Transaction<'readonly'> | Transaction,
  id: string,
  head: Head,
): Promise<{ moves: unknown[] }> {
  const runs = await transaction.objectStore('moves').getAll(runsOf(id));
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

export async function deleteGame(transaction: Transaction, id: string): Promise<void> {
  await transaction.objectStore('heads').delete(id);
  await transaction.objectStore('moves').delete(runsOf(id));
  await transaction.objectStore('summaries').delete(id);
}

export async function dropOldUntouchedGames(transaction: Transaction): Promise<void> {
  const oldestFirst = await transaction.objectStore('heads').index('untouchedSince').getAllKeys();
  for (const id of oldestFirst.slice(0, -UNTOUCHED_GAMES_KEPT)) await deleteGame(transaction, id);
}

/** Names a fleet that can be met more than once, though only the first try is a fair one. */
export function attemptKey(record: GameRecord): string | null {
  if (record.kind !== 'battleship') return null;
  if (record.daily) return `daily ${record.daily}`;
  const fleet = record.seats[1].layout?.map(({ at, direction }) => at + direction);
  return record.challenge ? `fleet ${rulesKey(record.rules)} ${fleet}` : null;
}
