import { cellName, type CellName } from '../../lib/coordinates';
import { createRandom, mixSeed } from '../../lib/random';
import type { Result } from '../../lib/result';
import type { Level } from '../../rules/battleship/players';
import { randomLayout } from '../../rules/battleship/randomLayout';
import type { Layout, Position, Rules } from '../../rules/battleship/types';
import { drawChart } from './evidence/drawChart';
import { cadetTargets } from './levels/cadet';
import { captainTargets } from './levels/captain';

/**
 * The computer's next move: `count` different cells that may be fired at, or all that are left.
 * One seed will do for a whole game.
 */
export function chooseTargets(level: Level, position: Position, count: number, seed: number): CellName[] {
  const random = createRandom(mixSeed(seed, position.reports.length));
  const targets = level === 'cadet' ? cadetTargets : captainTargets;
  return targets(drawChart(position), count, random).map((cell) => cellName(position.rules, cell));
}

export function placeFleet(_level: Level, rules: Rules, seed: number): Result<Layout> {
  return randomLayout(rules, createRandom(seed));
}
