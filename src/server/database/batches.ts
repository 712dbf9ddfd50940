import type { InsertQueryBuilder } from 'kysely';
import { isParentDeleted, type MoveRow, type Sql, type Tables } from './database';

/** Well inside both databases' limits on a statement's parameters. */
export const ROWS_AT_ONCE = 500;

/**
 * Lets calls that arrive together, or while the last batch is with the database, share one statement.
 * A lone call waits for nothing. `run` gives an answer for each item, in order.
 */
export function inBatches<Item, Answer>(
  run: (items: Item[]) => Promise<(Answer | Promise<Answer>)[]>,
): (item: Item) => Promise<Answer> {
  const waiting: {
    item: Item;
    resolve(answer: Answer | Promise<Answer>): void;
    reject(error: unknown): void;
  }[] = [];
  let busy = false;

  async function runNext(): Promise<void> {
    const batch = waiting.splice(0, ROWS_AT_ONCE);
    try {
      const answers = await run(batch.map(({ item }) => item));
      batch.forEach(({ resolve }, index) => resolve(answers[index]));
    } catch (error) {
      for (const { reject } of batch) reject(error);
    }
    busy = waiting.length > 0;
    if (busy) setImmediate(runNext);
  }

  return (item) =>
    new Promise((resolve, reject) => {
      waiting.push({ item, resolve, reject });
      if (!busy) setImmediate(runNext);
      busy = true;
    });
}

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
      if (!isParentDeleted(error)) throw error;
      // One deleted game must not fail the moves of the others.
      return rows.map(async (row) => (await insert([row])).length > 0);
    }
  });
}
