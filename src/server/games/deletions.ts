import type { TaskContext } from '@/server/context';
import { noSuchGame } from '@/server/database/journal';
import type { Sql } from '@/server/database/types';
import { Refusal } from '@/server/refusal';
import { changeLibrary, findGame, summaryOf } from './library';

export const findDeletion = (
  sql: Sql,
  profileId: string,
  id: string,
): Promise<{ revision: number } | undefined> =>
  sql
    .selectFrom('deletions')
    .select('revision')
    .where('profile_id', '=', profileId)
    .where('game_id', '=', id)
    .executeTakeFirst();

/** A profile remembers as many deletions as it may hold games. */
export const deleteFromProfile = (
  { database, settings }: TaskContext,
  profileId: string,
  id: string,
  now: number,
  expected?: number,
): Promise<void> =>
  changeLibrary(database.sql, profileId, async (sql) => {
    const row = await findGame(sql, profileId, id);
    if (!row) throw noSuchGame();
    const { revision } = summaryOf(row, row.origin === 'server' ? (row.entries ?? 0) : 0);
    if (expected !== undefined && expected !== revision) {
      throw new Refusal(
        'stale-move',
        `The revision is ${revision}, not ${expected}. Fetch the game to catch up.`,
      );
    }
    await sql.deleteFrom('games').where('key', '=', row.key).execute();
    const oldestKept = sql
      .selectFrom('deletions')
      .select('deleted_at')
      .where('profile_id', '=', profileId)
      .orderBy('deleted_at', 'desc')
      .limit(1)
      .offset(settings.maxGames - 1);
    await sql
      .insertInto('deletions')
      .values({ profile_id: profileId, game_id: id, revision, deleted_at: now })
      .execute();
    await sql
      .deleteFrom('deletions')
      .where('profile_id', '=', profileId)
      .where('deleted_at', '<', oldestKept)
      .execute();
  });
