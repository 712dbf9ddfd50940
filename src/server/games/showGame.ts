import type { FastifyReply } from 'fastify';
import { gameSchema, type ServerGame, type ServerSummary } from '@/formats/api/games';
import { checkRecord } from '@/formats/record/checkRecord';
import type { CheckedBattleship, CheckedRecord, GameRecord } from '@/formats/record/types';
import { rowsAsText, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { NO_SHIP } from '@/rules/battleship/gameIndex';
import { enemyOf } from '@/rules/battleship/players';
import { isOver } from '@/rules/battleship/standing';
import { faceOf } from '@/rules/minesweeper/view';
import type { TaskContext } from '@/server/createServer';
import type { Sql } from '@/server/database/database';
import { readMoves } from '@/server/database/journal';
import { progressOf, visibleRecord } from './hostedGame';
import { summaryOf, type StoredGame } from './library';

const SHOT_SIGNS = { miss: 'o', hit: 'x', sunk: '#' };
const FACE_SIGNS = { covered: '.', flagged: 'F', question: '?', exploded: 'X', mine: '*', 'wrong-flag': '!' };

function waterSign({ record, game }: CheckedBattleship, cell: Cell): string {
  const { firedAt, clearedAt, occupant, wrecks } = game.waters[enemyOf(record.ownSeat ?? 0)];
  if (firedAt[cell] !== NEVER) {
    return SHOT_SIGNS[wrecks[occupant[cell]] ? 'sunk' : game.shots[firedAt[cell] - 1].outcome];
  }
  if (clearedAt[cell] !== NEVER) return '-';
  return occupant[cell] !== NO_SHIP && isOver(game) ? 'S' : '.';
}

function signAt(checked: CheckedRecord, cell: Cell): string {
  if (checked.kind === 'battleship') return waterSign(checked, cell);
  const face = faceOf(checked.game, cell);
  return typeof face === 'number' ? String(face) : FACE_SIGNS[face];
}

/** For someone who plays from a terminal. */
const boardText = (checked: CheckedRecord): string[] =>
  rowsAsText(checked.record.rules, (cell) => signAt(checked, cell));

export async function uploadedRecord(sql: Sql, row: StoredGame): Promise<GameRecord> {
  const moves = [];
  for await (const page of readMoves(sql, row.key)) moves.push(...page);
  // An upload since the row was read may have added moves that this set-up does not allow.
  return { ...JSON.parse(row.setup), moves: moves.slice(0, summaryOf(row).moveCount) };
}

/** All that the owner may know of a game. Whatever is sent of one is made from this. */
export async function readStoredGame(
  { database: { sql }, journal }: TaskContext,
  row: StoredGame,
): Promise<ServerSummary & { record: GameRecord }> {
  if (row.origin === 'device') return { ...summaryOf(row), record: await uploadedRecord(sql, row) };
  return journal.read({ key: row.key }, (state, entries) => ({
    ...summaryOf(row, entries, progressOf(state)),
    record: visibleRecord(state, JSON.parse(row.setup)),
  }));
}

export const recordJson = async (context: TaskContext, row: StoredGame): Promise<string> =>
  JSON.stringify((await readStoredGame(context, row)).record);

export const shownGame = (game: ServerSummary & { record: GameRecord }, now: number): ServerGame => ({
  ...game,
  elapsed: Math.max(0, (game.status === 'playing' ? now : game.playedAt) - game.createdAt),
  board: boardText(unwrap(checkRecord(game.record))),
});

/** The reply about one game. It goes through its schema, as every reply does. */
export const gameJson = async (context: TaskContext, row: StoredGame, now: number): Promise<string> =>
  JSON.stringify(gameSchema.parse(shownGame(await readStoredGame(context, row), now)));

export const sendJson = (reply: FastifyReply, json: string): FastifyReply =>
  reply.type('application/json; charset=utf-8').send(json);
