import { cellName } from '@/lib/coordinates';
import { unwrap } from '@/lib/result';
import { checkMove, resolveFire } from '@/rules/battleship/fire';
import { checkRules } from '@/rules/battleship/fleetRules';
import { appendShots, type RunningGame } from '@/rules/battleship/history';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, Move, Rules, Shot } from '@/rules/battleship/types';
import { orRefuse, Refusal } from '@/server/refusal';
import { secretRandom } from '@/server/secrets';

// What solo games and matches have in common.

/** A move names the move count that it follows, so that one sent twice is played once. */
export function refuseStale(after: number, moveCount: number): void {
  if (after === moveCount) return;
  throw new Refusal({ code: 'stale-move', why: 'moveCount', actual: moveCount, expected: after });
}

export const gameOver = (): Refusal => new Refusal({ code: 'game-over' });

/** Refuses rules that are past the limits, or whose fleet does not fit. */
export const placeFleetAtRandom = (rules: Rules): Layout =>
  orRefuse(randomLayout(orRefuse(checkRules(rules)), secretRandom));

/** The move with its cells in standard form, if it is legal. */
export const legalVolley = (game: RunningGame, move: Move): Move => ({
  ...move,
  cells: orRefuse(checkMove(game, move)).map((cell) => cellName(game.rules, cell)),
});

export function fireVolley(game: RunningGame, move: Move): Shot[] {
  const shots = unwrap(resolveFire(game, move));
  appendShots(game, shots);
  return shots;
}
