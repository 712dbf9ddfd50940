// The computer's move, fleet and hint. Each depends only on the position and a seed, so a game replays.
import { cellName, type Cell, type CellName } from '@/lib/coordinates';
import { createRandom, mixSeed, type Random } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import type { Level } from '@/rules/battleship/players';
import { hidesWithCare, randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, Position, Rules } from '@/rules/battleship/types';
import { hideFleet } from './admiral/hideFleet';
import { admiralTargets } from './admiral/volley';
import type { Budget } from './budget';
import { evidenceOf } from './evidence/deduce';
import { sizesAfloat } from './evidence/evidence';
import { analyse, analyseChecked, oddsIn } from './odds';
import { cadetTargets, captainTargets } from './simpleLevels';
import type { Advice } from './types';

export const randomFor = ({ reports }: Position, seed: number): Random =>
  createRandom(mixSeed(seed, reports.length));

function targetsOf(level: Level, position: Position, count: number, random: Random, meter?: Budget): Cell[] {
  if (level === 'cadet') return cadetTargets(evidenceOf(position), count, random);
  // Evidence that contradicts itself has no odds, and the Admiral then plays on as the Captain would.
  const analysis = level === 'admiral' ? analyse(position, meter) : null;
  return analysis
    ? admiralTargets(analysis, count, random, meter)
    : captainTargets(evidenceOf(position), count, random);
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
  return (hidesWithCare(level) ? hideFleet : randomLayout)(rules, createRandom(seed));
}

/** The odds, and the Admiral's move of `count` shots. It fails with `fleet-sunk` when none is needed. */
export function adviseShot(position: Position, seed: number, count = 1): Result<Advice> {
  const analysis = analyseChecked(position);
  if (!analysis.ok) return analysis;
  if (sizesAfloat(analysis.value.constraints.evidence).length === 0)
    return fail({ code: 'fleet-sunk', why: 'noShot' });
  const targets = admiralTargets(analysis.value, count, randomFor(position, seed));
  const cells = targets.map((cell) => cellName(position.rules, cell));
  return ok({ odds: oddsIn(analysis.value), cell: cells[0], cells });
}
