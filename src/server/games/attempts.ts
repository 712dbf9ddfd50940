import { attemptKey, hasBegun } from '@/formats/record/compareRecords';
import { derivedId } from '@/formats/record/record';
import type { GameRecord } from '@/formats/record/types';
import type { Sql } from '@/server/database/database';

export async function makePractice(sql: Sql, profileId: string, id: string): Promise<void> {
  const row = await sql
    .selectFrom('games')
    .select(['key', 'setup', 'revision'])
    .where('profile_id', '=', profileId)
    .where('id', '=', id)
    .executeTakeFirst();
  if (!row) return;
  const setup = JSON.stringify({ ...JSON.parse(row.setup), practice: true });
  await sql
    .updateTable('games')
    .set({ setup, revision: row.revision + 1 })
    .where('key', '=', row.key)
    .execute();
}

/**
 * Whether the profile began another game against this daily or shared fleet first. If not, this game takes
 * the place of the first attempt, and any that had it becomes practice.
 */
export async function isLaterAttempt(sql: Sql, profileId: string, record: GameRecord): Promise<boolean> {
  const key = attemptKey(record);
  if (!key || record.practice || !hasBegun(record)) return false;
  // A large fleet's key would be too long for an index.
  const place = { profile_id: profileId, fleet: derivedId(key) };
  const attempt = { game_id: record.id, started_at: record.moves.at(0)?.time ?? record.createdAt };
  const first = await sql
    .selectFrom('attempts')
    .selectAll()
    .where((eb) => eb.and(place))
    .executeTakeFirst();
  if (first?.game_id === record.id) return false;
  if (first && first.started_at <= attempt.started_at) return true;
  if (first) await makePractice(sql, profileId, first.game_id);
  await sql
    .insertInto('attempts')
    .values({ ...place, ...attempt })
    .onConflict((conflict) => conflict.columns(['profile_id', 'fleet']).doUpdateSet(attempt))
    .execute();
  return false;
}
