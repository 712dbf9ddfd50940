// The computer's move, fleet and hint. Each depends only on the position and a seed, so a game replays.
import { cellName, type Cell, type CellName } from '@/lib/coordinates';
import { createRandom, mixSeed, type Random } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { OPPONENTS, type Opponent, type OpponentId } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import type { Layout, PastGame, Position, Rules } from '@/rules/battleship/types';
import { hideFleet } from './admiral/hideFleet';
import { admiralTargets } from './admiral/volley';
import type { Budget } from './budget';
import { evidenceOf } from './evidence/deduce';
import { sizesAfloat } from './evidence/evidence';
import { hideByHabit, leanOf } from './firmHabits';
import { analyse, analyseChecked, oddsIn } from './odds';
import { cadetTargets, captainTargets, dozingTargets, type Lean } from './simpleLevels';
import type { Advice } from './types';

export const randomFor = ({ reports }: Position, seed: number): Random =>
  createRandom(mixSeed(seed, reports.length));

/** How many times likelier a hunter by odds takes a ship to be in the cells that it leans to most. */
const LEANING_WEIGHT = 1.5;

type Hunt = (position: Position, count: number, random: Random, lean?: Lean, meter?: Budget) => Cell[];

const WAYS_TO_HUNT: Record<Opponent['hunts'], Hunt> = {
  atRandom: (position, count, random, lean) => cadetTargets(evidenceOf(position), count, random, lean),
  byPattern: (position, count, random, lean) => captainTargets(evidenceOf(position), count, random, lean),
  byOdds(position, count, random, lean, meter) {
    // A lean takes the place of all that could be learned of the hider.
    const weights = lean && Array.from(lean, (pull) => LEANING_WEIGHT ** pull);
    const analysis = analyse(weights ? { ...position, hider: undefined, weights } : position, meter);
    // Evidence that contradicts itself has no odds.
    return analysis
      ? admiralTargets(analysis, count, random, meter)
      : WAYS_TO_HUNT.byPattern(position, count, random, lean);
  },
};

/**
 * The computer's next move: `count` different cells that may be fired at, or all that are left.
 * One seed will do for a whole game. The meter, if any, is charged with the Admiral's work.
 */
export function chooseTargets(
  id: OpponentId,
  position: Position,
  count: number,
  seed: number,
  meter?: Budget,
): CellName[] {
  const { hunts, looksFirst, dozes } = OPPONENTS[id];
  const random = randomFor(position, seed);
  const lean = looksFirst && leanOf(position.rules, looksFirst, position.hider?.past ?? []);
  const targets =
    dozes && random() < dozes
      ? dozingTargets(evidenceOf(position), count, random, lean)
      : WAYS_TO_HUNT[hunts](position, count, random, lean, meter);
  return targets.map((cell) => cellName(position.rules, cell));
}

/** `past` is the finished games in which this same player hunted the opponent's fleets. */
export function placeFleet(
  id: OpponentId,
  rules: Rules,
  seed: number | Random,
  past: readonly PastGame[] = [],
): Result<Layout> {
  const { hides } = OPPONENTS[id];
  const random = typeof seed === 'number' ? createRandom(seed) : seed;
  if (hides === 'atRandom') return randomLayout(rules, random);
  return hides === 'withCare' ? hideFleet(rules, random, past) : hideByHabit(rules, hides, random, past);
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
