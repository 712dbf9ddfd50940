import { cellName, type Cell, type CellName } from '../../lib/coordinates';
import { createRandom, mixSeed, type Random } from '../../lib/random';
import type { Result } from '../../lib/result';
import type { Level } from '../../rules/battleship/players';
import { randomLayout } from '../../rules/battleship/randomLayout';
import type { Layout, Position, Rules } from '../../rules/battleship/types';
import { admiralTargets } from './admiral/admiral';
import { hideFleet } from './admiral/hideFleet';
import type { Budget } from './budget';
import { drawChart } from './evidence/drawChart';
import { cadetTargets } from './levels/cadet';
import { captainTargets } from './levels/captain';
import { surveyOf } from './survey';

export const randomFor = ({ reports }: Position, seed: number): Random =>
  createRandom(mixSeed(seed, reports.length));

function targetsOf(level: Level, position: Position, count: number, random: Random, meter?: Budget): Cell[] {
  if (level === 'cadet') return cadetTargets(drawChart(position), count, random);
  // Evidence that contradicts itself has no odds, and the Admiral then plays on as the Captain would.
  const survey = level === 'admiral' ? surveyOf(position, meter) : null;
  return survey
    ? admiralTargets(survey, count, random, meter)
    : captainTargets(drawChart(position), count, random);
}

/**
 * The computer's next move: `count` different cells that may be fired at, or all that are left.
 * One seed will do for a whole game. The meter, if any, is charged with the Admiral's work.
 */
export function chooseTargets(
  level: Level,
  position: Position,
  count: number,
  seed: number,
  meter?: Budget,
): CellName[] {
  const targets = targetsOf(level, position, count, randomFor(position, seed), meter);
  return targets.map((cell) => cellName(position.rules, cell));
}

export function placeFleet(level: Level, rules: Rules, seed: number): Result<Layout> {
  return (level === 'admiral' ? hideFleet : randomLayout)(rules, createRandom(seed));
}
