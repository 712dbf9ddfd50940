import type { InsertQueryBuilder } from 'kysely';
import { isOrphaned } from './faults';
import type { MoveRow, Sql, Tables } from './types';

type Inserted = Pick<MoveRow, 'game_key'>;

interface Waiting {
  row: MoveRow;
  resolve(inserted: boolean): void;
  reject(error: unknown): void;
}

/** Well inside both databases' limits on a statement's parameters. */
export const ROWS_AT_ONCE = 500;

/** The table's key decides a race: of two moves with one number, the second inserts nothing. */
export const insertMoves = (sql: Sql, rows: MoveRow[]): InsertQueryBuilder<Tables, 'moves', Inserted> =>
  sql
    .insertInto('moves')
    .values(rows)
    .onConflict((conflict) => conflict.doNothing())
    .returning('game_key');

/**
 * Commits together the moves that arrive in one turn of the event loop, so that they share one wait for
 * the disk. Each is still answered only after its commit. A game may have one move waiting at a time.
 */
export function groupCommit(
  insert: (rows: MoveRow[]) => Promise<Inserted[]>,
): (row: MoveRow) => Promise<boolean> {
  const waiting: Waiting[] = [];

  async function commit(group: Waiting[]): Promise<void> {
    try {
      const inserted = new Set((await insert(group.map(({ row }) => row))).map((row) => row.game_key));
      for (const { row, resolve } of group) resolve(inserted.has(row.game_key));
    } catch (error) {
      // One deleted game must not fail the moves of the others.
      if (group.length > 1 && isOrphaned(error)) group.forEach((one) => void commit([one]));
      else group.forEach(({ reject }) => reject(error));
    }
  }

  function flush(): void {
    // Every process takes its locks in one order, so none can deadlock with another.
    waiting.sort((a, b) => (a.row.game_key < b.row.game_key ? -1 : 1));
    while (waiting.length > 0) void commit(waiting.splice(0, ROWS_AT_ONCE));
  }

  return (row) =>
    new Promise((resolve, reject) => {
      if (waiting.push({ row, resolve, reject }) === 1) setImmediate(flush);
    });
}
