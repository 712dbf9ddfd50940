import type { MoveRequest, Progress } from '@/formats/api/games';
import type { Envelope, MinesweeperRecord } from '@/formats/record/types';
import { cellName } from '@/lib/coordinates';
import { unwrap } from '@/lib/result';
import { setLayout, type RunningField } from '@/rules/minesweeper/gameIndex';
import { checkFieldRules } from '@/rules/minesweeper/layout';
import { checkFieldMove, layoutFor, playMove } from '@/rules/minesweeper/move';
import { statusOf } from '@/rules/minesweeper/standing';
import { ACTIONS, type FieldMove, type FieldRules, type MineLayout } from '@/rules/minesweeper/types';
import { orRefuse, Refusal } from '@/server/refusal';
import { secretRandom } from '@/server/secrets';
import { refuseStale } from './turns';

export interface HostedMinesweeper {
  kind: 'minesweeper';
  game: RunningField;
  playedAt: number;
}

/** The mines are laid around the first opening, and stored with it. */
export interface MinesweeperEntry extends FieldMove {
  layout?: MineLayout;
}

export const newMinesweeper = (envelope: Envelope, rules: FieldRules): MinesweeperRecord => ({
  ...envelope,
  kind: 'minesweeper',
  rules: orRefuse(checkFieldRules(rules)),
  dealer: 'server',
  layout: null,
  startedAt: envelope.createdAt,
  moves: [],
});

export function decideMinesweeper(
  { game }: HostedMinesweeper,
  { after, action, cells }: MoveRequest,
  time: number,
): MinesweeperEntry {
  refuseStale(after, game.moves.length);
  if (action === 'fire' || action === 'resign') {
    throw new Refusal({ code: 'wrong-action', why: 'minesweeper', action, choices: [...ACTIONS] });
  }
  if (cells.length !== 1) throw new Refusal({ code: 'wrong-cell-count', count: cells.length });

  const target = orRefuse(checkFieldMove(game, { action, cell: cells[0] }));
  const move = { action, cell: cellName(game.rules, target), time };
  const layout = layoutFor(game, move, secretRandom);
  return layout ? { ...move, layout } : move;
}

export function applyMinesweeper(state: HostedMinesweeper, { layout, ...move }: MinesweeperEntry): void {
  if (layout) setLayout(state.game, layout);
  unwrap(playMove(state.game, move));
  state.playedAt = move.time;
}

export const minesweeperProgress = ({ game, playedAt }: HostedMinesweeper): Progress => ({
  status: statusOf(game),
  moveCount: game.moves.length,
  playedAt,
});
