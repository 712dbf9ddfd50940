// Each cell's chance of holding a ship: counted where a budget allows, and otherwise estimated. Counting each
// ship by itself would be quicker, but is wrong wherever ships compete for room or for hits.
import { cellCount, type Cell } from '@/lib/coordinates';
import { clamp, sum } from '@/lib/lists';
import type { ToldShot } from '@/lib/problems/rules';
import { fail, ok, type Failure, type Result } from '@/lib/result';
import { totalLives } from '@/rules/battleship/fleetRules';
import type { Position, Report, Rules } from '@/rules/battleship/types';
import { beliefOf, NO_HABIT } from './belief/belief';
import { mixtureOf, type Mixture } from './belief/mixture';
import { Budget } from './budget';
import { estimateChances } from './estimate/estimateChances';
import {
  assignmentsOf,
  boxesIn,
  constraintsOf,
  type Assignments,
  type Constraints,
} from './evidence/constraints';
import { evidenceOf } from './evidence/deduce';
import { gapOf } from './evidence/evidence';
import { lacksRoom } from './exact/branching';
import { countLayouts, ordersOf, type LayoutCounter, type Tally } from './exact/countLayouts';
import { countOpening, isOpening } from './exact/openings';
import type { Odds } from './types';

const EXACT_STEPS = 150e6;
const ALWAYS_EXACT = { ships: 5, side: 12 };
const STEPS_A_CELL = 300;
const STEPS_A_BOX = 60;
/** Weights may round a chance to 0 or 1, which only the plain count can prove. */
const DOUBT = 1e-15;

/** All that the engine works out about a position. */
export interface PositionAnalysis {
  /** Under a belief, its ships have weights. */
  constraints: Constraints;
  assignments: Assignments;
  /** The count with no weights. It is `null` where the chances are estimated. */
  counter: LayoutCounter | null;
  chances: Float64Array;
  /** Absent where every layout is taken as equally likely. */
  belief?: Mixture;
}

const exactStepsFor = ({ width, height, ships }: Rules): number =>
  ships.length <= ALWAYS_EXACT.ships && Math.max(width, height) <= ALWAYS_EXACT.side ? Infinity : EXACT_STEPS;

/** Contradictions that take no search to find. */
function isPlainlyImpossible({ evidence, groups, hits }: Constraints, { startingAt }: Assignments): boolean {
  const { width, height, ships } = evidence.rules;
  const gap = gapOf(evidence.rules);
  const misses = evidence.waters.shotSteps.length - evidence.hits.length;
  const isCoverable = new Uint8Array(width * height);
  for (const assignments of startingAt.values()) {
    for (const assignment of assignments) for (const hit of assignment.hits) isCoverable[hit] = 1;
  }
  return (
    groups.some(lacksRoom) ||
    hits.some((hit) => !isCoverable[hit]) ||
    evidence.hits.length > totalLives(ships) ||
    totalLives(ships) + misses > width * height ||
    sum(ships.map(({ size }) => (size + gap) * (1 + gap))) > (width + gap) * (height + gap)
  );
}

function exactChances({ occupied, layouts }: LayoutCounter, cells: number): Float64Array {
  const chances = new Float64Array(cells);
  const total = Number(layouts);
  for (const own of occupied) for (let cell = 0; cell < cells; cell++) chances[cell] += own[cell];
  // Beyond what a double holds exactly, a certain cell's sum may be off by a rounding or two.
  const certain = Number.isSafeInteger(total) ? total : total * (1 - 1e-13);
  for (let cell = 0; cell < cells; cell++)
    chances[cell] = chances[cell] >= certain ? 1 : chances[cell] / total;
  return chances;
}

type Counted = Omit<PositionAnalysis, 'chances'>;

/** For a random fleet. It is `null` where the evidence is shown to be contradictory. */
function countPosition(position: Position, meter = new Budget()): Counted | null {
  const constraints = constraintsOf(evidenceOf(position));
  const assignments = assignmentsOf(constraints);
  meter.spend(cellCount(position.rules) * STEPS_A_CELL + boxesIn(constraints.groups) * STEPS_A_BOX);
  if (isPlainlyImpossible(constraints, assignments)) return null;
  const steps = exactStepsFor(position.rules);
  const counter = isOpening(constraints, steps)
    ? countOpening(position, constraints, meter)
    : countLayouts(constraints, assignments, steps, meter);
  return counter?.layouts === 0n ? null : { constraints, assignments, counter };
}

function weightedChances({ occupied }: Tally, plain: Float64Array): Float64Array {
  return plain.map((chance, cell) =>
    chance === 0 || chance === 1 ? chance : clamp(sum(occupied.map((own) => own[cell])), DOUBT, 1 - DOUBT),
  );
}

/** Gives the ships the weights of what is believed of their hider, and of the position itself. */
function withBelief(position: Position, plain: Counted, meter: Budget): Counted {
  const ways = beliefOf(position.rules, position.hider) ?? (position.weights && NO_HABIT);
  if (!ways) return plain;
  const belief = mixtureOf(
    ways,
    position,
    plain.constraints,
    plain.counter,
    exactStepsFor(position.rules),
    meter,
  );
  if (!belief) return plain;
  const constraints = { ...plain.constraints, groups: belief.groups };
  return {
    constraints,
    assignments: assignmentsOf(constraints),
    counter: belief.tally && plain.counter,
    belief,
  };
}

/** The meter is charged with the work done. */
export function analyse(position: Position, meter = new Budget()): PositionAnalysis | null {
  const plain = countPosition(position, meter);
  if (!plain) return null;
  const counted = withBelief(position, plain, meter);
  const { constraints, assignments, counter, belief } = counted;
  const found = counter
    ? exactChances(counter, cellCount(position.rules))
    : estimateChances(constraints, assignments, meter);
  const chances = belief?.tally ? weightedChances(belief.tally, found) : found;
  for (const hit of constraints.evidence.hits) chances[hit] = 1;
  return { ...counted, chances };
}

function toldShot({ ships }: Rules, { cell, outcome, ship }: Report, index: number): ToldShot {
  const shot = { shot: index + 1, cell };
  return ship === undefined
    ? { ...shot, told: outcome }
    : { ...shot, told: `${outcome}Ship`, ship: ships[ship].name };
}

/** A cell fired at twice, or a ship sunk twice. */
function findRepeat({ rules, reports }: Position): Failure | null {
  const firedAt = new Map<string, number>();
  const sunkAt = new Map<number | undefined, number>();
  const repeats = (index: number, why: 'sameCell' | 'sameSinking', earlier: number): Failure =>
    fail({ code: 'contradiction', why, earlier: earlier + 1, ...toldShot(rules, reports[index], index) });
  for (let index = 0; index < reports.length; index++) {
    const report = reports[index];
    const fired = firedAt.get(report.cell);
    if (fired !== undefined) return repeats(index, 'sameCell', fired);
    firedAt.set(report.cell, index);
    if (report.outcome !== 'sunk') continue;
    const sunk = sunkAt.get(report.ship);
    if (sunk !== undefined) return repeats(index, 'sameSinking', sunk);
    sunkAt.set(report.ship, index);
  }
  return null;
}

/** Names the first shot that no layout allows. Evidence only ever rules layouts out, so halving finds it. */
function blame({ rules, reports }: Position): Failure {
  let possible = -1;
  let impossible = reports.length;
  while (impossible - possible > 1) {
    const middle = (possible + impossible) >> 1;
    if (countPosition({ rules, reports: reports.slice(0, middle) })) possible = middle;
    else impossible = middle;
  }
  if (impossible === 0) {
    return fail({ code: 'fleet-does-not-fit', why: 'position', width: rules.width, height: rules.height });
  }
  const why = possible > 0 ? 'laterShot' : 'firstShot';
  return fail({ code: 'contradiction', why, ...toldShot(rules, reports[possible], possible) });
}

/** For evidence that a person may have entered, and that may contradict itself. */
export function analyseChecked(position: Position): Result<PositionAnalysis> {
  const repeat = findRepeat(position);
  if (repeat) return repeat;
  const analysis = analyse(position);
  return analysis ? ok(analysis) : blame(position);
}

/** By group: the chance that one of its ships is on the cell, where the layouts were counted. */
export function chancesByGroup({ counter, belief }: PositionAnalysis, cell: Cell): number[] | undefined {
  const tally = belief ? belief.tally : counter;
  return tally?.occupied.map((own) => own[cell] / tally.total);
}

export function oddsIn({ constraints, counter, chances }: PositionAnalysis): Odds {
  if (!counter) return { exact: false, chances: Array.from(chances) };
  const layouts = String(counter.layouts * ordersOf(constraints.groups));
  return { exact: true, layouts, chances: Array.from(chances) };
}

/** Each cell's chance of holding a ship, by what the position says of its hider. */
export function oddsOf(position: Position): Result<Odds> {
  const analysis = analyseChecked(position);
  return analysis.ok ? ok(oddsIn(analysis.value)) : analysis;
}
