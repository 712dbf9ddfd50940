import { attemptKey, hasBegun } from '@/formats/record/compareRecords';
import type { GameRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';
import { isAnothers, type Owner } from '@/services/ownership';
import type { AnyTransaction, Transaction } from './database';

/**
 * The first attempt at a fleet or a file's board, and the key to note one under. A browser has one, unless that is
 * another profile's: then whoever is signed in has their own. Gives `null` for any other game.
 */
export async function findAttempt(
  transaction: AnyTransaction,
  record: GameRecord,
  email: string | null,
): Promise<{ key: string; first?: string } | null> {
  const key = attemptKey(record);
  if (!key) return null;
  const attempts = transaction.objectStore('attempts');
  const first = await attempts.get(key);
  if (!first || !isAnothers((await transaction.objectStore('owners').get(first))?.owner, email))
    return { key, first };
  const ownKey = `${key} ${email}`;
  return { key: ownKey, first: await attempts.get(ownKey) };
}

/** Notes a game that begins as the first attempt, unless there was one. */
export async function isRepeatedAttempt(
  transaction: Transaction,
  record: GameRecord,
  owner: Owner,
): Promise<boolean> {
  const attempt = !record.practice && hasBegun(record) && (await findAttempt(transaction, record, owner));
  if (!attempt) return false;
  const { key, first } = attempt;
  if (!first) await transaction.objectStore('attempts').put(record.id, key);
  return first !== undefined && first !== record.id;
}

/** So that the daily's address leads to the profile's first attempt, wherever that was played. */
export async function noteSyncedAttempt(
  transaction: Transaction,
  record: GameRecord,
  owner: string,
): Promise<void> {
  if (record.practice) return forfeitAttempt(transaction, record, owner);
  const attempt = await findAttempt(transaction, record, owner);
  if (attempt) await transaction.objectStore('attempts').put(record.id, attempt.key);
}

/** An id that no game has reads as a first attempt that was deleted. */
export async function forfeitAttempt(
  transaction: Transaction,
  record: GameRecord,
  owner: Owner,
): Promise<void> {
  const attempt = await findAttempt(transaction, record, owner);
  if (attempt && !attempt.first) await transaction.objectStore('attempts').put(freshId(), attempt.key);
}
