import type { ServerGame, ServerSummary } from '../../formats/api/games';
import { checkRecord } from '../../formats/record/checkRecord';
import type { CheckedBattleship, CheckedRecord, GameRecord } from '../../formats/record/types';
import { cellAt, type Cell } from '../../lib/coordinates';
import { range } from '../../lib/lists';
import { unwrap } from '../../lib/result';
import { NEVER, NO_SHIP } from '../../rules/battleship/gameIndex';
import { enemyOf } from '../../rules/battleship/players';
import { isOver } from '../../rules/battleship/standing';
import { faceOf } from '../../rules/minesweeper/view';
import { readMoves } from '../database/journal';
import type { Sql } from '../database/types';
import { progressOf, visibleRecord, type HostedJournal } from './hostedGame';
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
function boardText(checked: CheckedRecord): string[] {
  const { rules } = checked.record;
  return range(rules.height).map((row) =>
    range(rules.width)
      .map((column) => signAt(checked, cellAt(rules, column, row)))
      .join(''),
  );
}

export async function uploadedRecord(sql: Sql, row: StoredGame): Promise<GameRecord> {
  const moves = await readMoves(sql, row.key);
  // An upload since the row was read may have added moves that this set-up does not allow.
  return { ...JSON.parse(row.setup), moves: moves.slice(0, summaryOf(row).moveCount) };
}

/** All that the owner may know of a game. Whatever is sent of one is made from this. */
export async function readStoredGame(
  sql: Sql,
  journal: HostedJournal,
  row: StoredGame,
): Promise<ServerSummary & { record: GameRecord }> {
  if (row.origin === 'device') return { ...summaryOf(row), record: await uploadedRecord(sql, row) };
  return journal.read({ key: row.key }, (state, entries) => ({
    ...summaryOf(row, entries, progressOf(state)),
    record: visibleRecord(state, JSON.parse(row.setup)),
  }));
}

export async function showGame(
  sql: Sql,
  journal: HostedJournal,
  row: StoredGame,
  now: number,
): Promise<ServerGame> {
  const game = await readStoredGame(sql, journal, row);
  return {
    ...game,
    elapsed: Math.max(0, (game.status === 'playing' ? now : game.playedAt) - game.createdAt),
    board: boardText(unwrap(checkRecord(game.record))),
  };
}
