import type { InsertQueryBuilder, InsertResult } from 'kysely';
import type { MoveRow, Sql, Tables } from './types';

/** The table's key decides a race: of two moves with one number, the second inserts nothing. */
export const insertMoveQuery = (sql: Sql, row: MoveRow): InsertQueryBuilder<Tables, 'moves', InsertResult> =>
  sql
    .insertInto('moves')
    .values(row)
    .onConflict((conflict) => conflict.doNothing());
