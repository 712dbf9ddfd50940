import { attemptKey } from '../../formats/record/attempts';
import type { GameRecord } from '../../formats/record/types';
import type { Transaction } from './database';

type Reading = Transaction<'readonly'> | Transaction;

/** Whether a game belongs to a profile other than the one that is signed in. */
export async function isAnothersGame(
  transaction: Reading,
  id: string,
  email: string | null,
): Promise<boolean> {
  const owner = email && (await transaction.objectStore('owners').get(id))?.owner;
  return Boolean(owner && owner !== email);
}

/**
 * The first attempt at a fleet or a file's board, and the key to note one under. A browser has one, unless that is
 * another profile's: then whoever is signed in has their own. Gives `null` for any other game.
 */
export async function findAttempt(
  transaction: Reading,
  record: GameRecord,
  email: string | null,
): Promise<{ key: string; first?: string } | null> {
  const key = attemptKey(record);
  if (!key) return null;
  const attempts = transaction.objectStore('attempts');
  const first = await attempts.get(key);
  if (!first || !(await isAnothersGame(transaction, first, email))) return { key, first };
  const ownKey = `${key} ${email}`;
  return { key: ownKey, first: await attempts.get(ownKey) };
}
