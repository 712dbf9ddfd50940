import type { CellName } from '../../lib/coordinates';
import { unwrap } from '../../lib/result';
import { resolveFire } from '../../rules/battleship/fire';
import { appendShots, reportOf, startGame } from '../../rules/battleship/history';
import { isOver, volleySize } from '../../rules/battleship/standing';
import type { Layout, Position, Report, Rules } from '../../rules/battleship/types';

/** Names `count` cells, or none to give up. */
export type Shooter = (position: Position, count: number) => CellName[];

/**
 * Lets a shooter play a solo game, and returns all that it was told. The layout goes only to the rules,
 * which referee each move. `null` if the shooter gave up.
 */
export function playSolo(rules: Rules, layout: Layout, shooter: Shooter): Report[] | null {
  const game = startGame({ rules, solo: true, firstSeat: 0, layouts: [null, layout], deployed: true });
  const reports: Report[] = [];
  while (!isOver(game)) {
    const cells = shooter({ rules, reports }, volleySize(game, 0));
    if (cells.length === 0) return null;
    const shots = unwrap(resolveFire(game, { seat: 0, cells, time: 0 }));
    appendShots(game, shots);
    reports.push(...shots.map(reportOf));
  }
  return reports;
}
