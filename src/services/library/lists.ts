import { ok, type Result } from '@/lib/result';
import { isAnothers, isWithheld, type Owner } from '@/services/ownership';
import { byId, listedGameOf, type OwnerNote, type StoredSummary, type Transaction } from './database';
import type { Bookmark, GamesPage, ListedGame } from './types';

// Lists are read from the summaries and the owners alone, so no game is opened for one.

const listGame = (summary: StoredSummary, note: OwnerNote | undefined, email: Owner): ListedGame => ({
  ...listedGameOf(summary),
  ...(isAnothers(note?.owner, email) && { anothers: true }),
});

export async function readPage(
  transaction: Transaction<'readonly'>,
  email: Owner,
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

export async function readList(
  transaction: Transaction<'readonly'>,
  email: Owner,
): Promise<Result<ListedGame[]>> {
  const summaries = await transaction.objectStore('summaries').index('latest').getAll();
  const notes = email ? await byId<OwnerNote>(transaction.objectStore('owners')) : undefined;
  return ok(summaries.reverse().map((summary) => listGame(summary, notes?.get(summary.id), email)));
}

export async function readWithheldIds(
  transaction: Transaction<'readonly'>,
  email: Owner,
): Promise<Result<Set<string>>> {
  const notes = await byId<OwnerNote>(transaction.objectStore('owners'));
  return ok(new Set([...notes].filter(([, { owner }]) => isWithheld(owner, email)).map(([id]) => id)));
}
