import type { ServerGame, ServerSummary } from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import type { GameRecord } from '../../formats/record/types';
import { unwrap } from '../../lib/result';
import { readMoves } from '../database/readMoves';
import type { Sql } from '../database/types';
import { boardText } from './boardText';
import { progressOf, visibleRecord, type DrawnJournal } from './drawnGame';
import { summaryOf, type GameRow } from './shelf';

export async function uploadedRecord(sql: Sql, row: GameRow): Promise<GameRecord> {
  const moves = await readMoves(sql, row.key);
  // An upload since the row was read may have added moves that this set-up does not allow.
  return { ...JSON.parse(row.setup), moves: moves.slice(0, summaryOf(row).moveCount) };
}

/** All that the owner may know of a game. Whatever is sent of one is made from this. */
export async function readGame(
  sql: Sql,
  journal: DrawnJournal,
  row: GameRow,
): Promise<ServerSummary & { record: GameRecord }> {
  if (row.origin === 'device') return { ...summaryOf(row), record: await uploadedRecord(sql, row) };
  return journal.read({ key: row.key }, (state, entries) => ({
    ...summaryOf(row, entries, progressOf(state)),
    record: visibleRecord(state, JSON.parse(row.setup)),
  }));
}

export async function showGame(
  sql: Sql,
  journal: DrawnJournal,
  row: GameRow,
  now: number,
): Promise<ServerGame> {
  const game = await readGame(sql, journal, row);
  return {
    ...game,
    elapsed: Math.max(0, (game.status === 'playing' ? now : game.playedAt) - game.createdAt),
    board: boardText(unwrap(checkRecord(game.record))),
  };
}
