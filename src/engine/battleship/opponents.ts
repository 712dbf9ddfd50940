// The computer's move, fleet and hint. Each depends only on the position and a seed, so a game replays.
import { cellName, type Cell, type CellName } from '@/lib/coordinates';
import { createRandom, mixSeed, type Random } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { OPPONENTS, type Level, type Opponent } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PastGame, Position, Rules } from '@/rules/battleship/types';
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

type Hunt = (position: Position, count: number, random: Random, meter?: Budget) => Cell[];

const WAYS_TO_HUNT: Record<Opponent['hunts'], Hunt> = {
  atRandom: (position, count, random) => cadetTargets(evidenceOf(position), count, random),
  byPattern: (position, count, random) => captainTargets(evidenceOf(position), count, random),
  byOdds(position, count, random, meter) {
    const analysis = analyse(position, meter);
    // Evidence that contradicts itself has no odds.
    return analysis
      ? admiralTargets(analysis, count, random, meter)
      : WAYS_TO_HUNT.byPattern(position, count, random);
  },
};

const WAYS_TO_HIDE: Record<
  Opponent['hides'],
  (rules: Rules, random: Random, past: readonly PastGame[]) => Result<Layout>
> = {
  atRandom: (rules, random) => randomLayout(rules, random),
  withCare: hideFleet,
};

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
  const targets = WAYS_TO_HUNT[OPPONENTS[level].hunts](position, count, randomFor(position, seed), meter);
  return targets.map((cell) => cellName(position.rules, cell));
}

/** `past` is the finished games in which this same player hunted the level's fleets. */
export function placeFleet(
  level: Level,
  rules: Rules,
  seed: number,
  past: readonly PastGame[] = [],
): Result<Layout> {
  return WAYS_TO_HIDE[OPPONENTS[level].hides](rules, createRandom(seed), past);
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
