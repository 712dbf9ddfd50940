import { pointNamed } from '../../lib/coordinates';
import { range } from '../../lib/lists';
import { fail, type Result } from '../../lib/result';
import { isolated } from '../../lib/words';
import { checkPlacement, slideOntoBoard } from './placement';
import type { Draft, Placement, Rules } from './types';

/** Turns a ship about its first cell, sliding it back along its new line as far as it must to fit. */
export function rotateShip(
  rules: Rules,
  draft: Draft,
  ship: number,
  { at, direction }: Placement,
): Result<Placement> {
  const { name, size } = rules.ships[ship];
  const turned = direction === 'h' ? 'v' : 'h';
  if (size > (turned === 'h' ? rules.width : rules.height)) {
    return fail('off-board', `Turned, the ${isolated(name)} would be off the board.`);
  }
  const [column, row] = pointNamed(at);
  const attempts = range(size).map((back) => {
    const placement = slideOntoBoard(
      rules,
      ship,
      turned === 'h' ? column - back : column,
      turned === 'v' ? row - back : row,
      turned,
    );
    return checkPlacement(rules, draft, ship, placement);
  });
  return attempts.find((attempt) => attempt.ok) ?? attempts[0];
}
