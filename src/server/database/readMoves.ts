import type { Sql } from './types';

/** A game's entries, in order, leaving out the first `after`. */
export async function readMoves<Entry>(sql: Sql, key: string, after = 0): Promise<Entry[]> {
  const rows = await sql
    .selectFrom('moves')
    .select('body')
    .where('game_key', '=', key)
    .where('number', '>', after)
    .orderBy('number')
    .execute();
  return rows.map(({ body }) => JSON.parse(body));
}
