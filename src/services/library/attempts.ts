import { attemptKey } from '@/formats/record/attempts';
import type { GameRecord } from '@/formats/record/types';
import { isAnothers } from '@/services/ownership';
import type { AnyTransaction } from './database';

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
