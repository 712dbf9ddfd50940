import type { InsertQueryBuilder } from 'kysely';
import { inBatches } from './batches';
import { isOrphaned } from './faults';
import type { MoveRow, Sql, Tables } from './types';

type Inserted = Pick<MoveRow, 'game_key'>;

/** The table's key decides a race: of two moves with one number, the second inserts nothing. */
export const insertMoves = (sql: Sql, rows: MoveRow[]): InsertQueryBuilder<Tables, 'moves', Inserted> =>
  sql
    .insertInto('moves')
    // Every process takes its locks in one order, so none can deadlock with another.
    .values(rows.toSorted((a, b) => (a.game_key < b.game_key ? -1 : 1)))
    .onConflict((conflict) => conflict.doNothing())
    .returning('game_key');

/**
 * Commits moves together, so that they share one wait for the disk. Each is still answered only after
 * its commit. A game may have one move waiting at a time.
 */
export function groupCommit(
  insert: (rows: MoveRow[]) => Promise<Inserted[]>,
): (row: MoveRow) => Promise<boolean> {
  return inBatches<MoveRow, boolean>(async (rows) => {
    try {
      const inserted = new Set((await insert(rows)).map((row) => row.game_key));
      return rows.map((row) => inserted.has(row.game_key));
    } catch (error) {
      if (!isOrphaned(error)) throw error;
      // One deleted game must not fail the moves of the others.
      return rows.map(async (row) => (await insert([row])).length > 0);
    }
  });
}
