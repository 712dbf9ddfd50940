// Brings a belief up to date with this game's shots, by Bayes' rule: each way of hiding is counted by itself, and
// its share is multiplied by the part of its weight that the shots have left.
import type { Budget } from '@/engine/battleship/budget';
import { cellsOf, weightOf, type Box } from '@/engine/battleship/evidence/box';
import { spreadShips } from '@/engine/battleship/evidence/boxMap';
import {
  assignmentsOf,
  massOf,
  shipsIn,
  weighed,
  type Constraints,
  type ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { countLayouts, type Tally } from '@/engine/battleship/exact/countLayouts';
import { isOpening, WeightedOpenings } from '@/engine/battleship/exact/openings';
import { cellCount } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import type { PlaceHabit, SpacingHabit } from '@/rules/battleship/habits';
import type { Position } from '@/rules/battleship/types';
import {
  logTotalOf,
  logWeightOf,
  meanTouchFactorOf,
  NO_HABIT,
  pairsOf,
  sharesFrom,
  type Belief,
  type Places,
  type Way,
} from './belief';
import { touchesAmong, touchFactorOf } from './drawFleet';

/** One way of hiding, as the shots so far leave it. */
export interface Reading {
  place: PlaceHabit | null;
  spacing: SpacingHabit | null;
  share: number;
  /** By cell, if this were the hider's way. Where the odds are estimated, each ship is taken by itself. */
  chances: Float64Array;
}

export interface Mixture {
  readings: Reading[];
  /** The ships afloat, with the weights of all the ways merged by their shares. */
  groups: ShipGroup[];
  /** `null` where a count would cost too much. */
  tally: Tally | null;
  /** The chance of one counted layout, given as each ship's group and box. */
  chanceOf(groups: readonly number[], boxes: readonly Box[]): number;
}

/** One way, with this position's ships under its weights. */
interface Part {
  way: Way;
  own: Constraints;
  tally?: Tally;
}

/** Five ships of this weight still have a product that a double can hold. */
const LEAST_WEIGHT = 1e-60;
/** Weights and spacing make a count dearer, and what is counted for a random fleet should be counted for any. */
const EXTRA_STEPS = 4;

/** The position's own weights, scaled so that the group's heaviest box has 1. */
function ownWeights({ rules, weights }: Position, { boxes }: ShipGroup): (box: Box) => number {
  if (!weights) return () => 1;
  const logOf = (box: Box): number => sum(cellsOf(rules, box).map((cell) => Math.log(weights[cell])));
  const most = boxes.reduce((highest, box) => Math.max(highest, logOf(box)), -Infinity);
  return (box) => Math.max(LEAST_WEIGHT, Math.exp(logOf(box) - most));
}

/**
 * Ships that keep apart are counted as under the rule against touching. No count can favour touching, so ships
 * that keep together are drawn only to the wrecks.
 */
function constraintsUnder({ places, spacing }: Way, position: Position, plain: Constraints): Constraints {
  const { evidence, wrecks } = plain;
  const factor = touchFactorOf(spacing);
  const groups = plain.groups.map((ships) => {
    const habit = places.groups.find(({ length }) => length === ships.length)?.weights;
    if (!position.weights && (factor === 1 || wrecks.length === 0)) return { ...ships, weights: habit };
    const own = ownWeights(position, ships);
    return weighed(
      evidence.rules,
      ships,
      (box) => own(box) * weightOf(habit, box) * factor ** touchesAmong(box, wrecks),
    );
  });
  const rules = spacing === 'apart' ? { ...evidence.rules, touching: false } : evidence.rules;
  return { ...plain, groups, evidence: { ...evidence, rules } };
}

/** With no wreck yet, keeping together is counted just as no spacing is. */
const openings = {
  apart: new WeakMap<Places, WeightedOpenings>(),
  any: new WeakMap<Places, WeightedOpenings>(),
};

function countPart({ way, own }: Part, position: Position, steps: number, meter: Budget): Tally | null {
  if (position.weights || !isOpening(own, steps))
    return countLayouts(own, assignmentsOf(own), steps * EXTRA_STEPS, meter);
  const kept = openings[way.spacing === 'apart' ? 'apart' : 'any'];
  const counts =
    kept.get(way.places) ?? new WeightedOpenings((plain) => constraintsUnder(way, position, plain));
  kept.set(way.places, counts);
  return counts.count(position, meter);
}

const isSameCount = (a: Constraints, b: Constraints): boolean =>
  a.evidence.rules.touching === b.evidence.rules.touching &&
  a.groups.every(({ id, weights }) => weights === b.groups[id].weights);

/** Counts every part, or none. `random` is the count that has been made already. */
function countParts(parts: Part[], random: Required<Part>, count: (part: Part) => Tally | null): Part[] {
  const counted = [random];
  for (const part of parts) {
    const tally = counted.find(({ own }) => isSameCount(own, part.own))?.tally ?? count(part);
    if (!tally) return parts;
    counted.push({ ...part, tally });
  }
  return counted.slice(1);
}

/** The logarithm of the way's share before the game, times the chance that it gives to all that has been seen. */
function logChanceOf({ way, own: { groups, wrecks }, tally }: Part): number {
  const pairs = pairsOf(shipsIn(groups));
  const logTouching = pairs * Math.log(meanTouchFactorOf(way));
  const logAlone = sum(groups.map((ships) => ships.count * Math.log(massOf(ships))));
  const logAfloat = tally
    ? Math.log(Math.max(0, tally.total)) + (way.spacing === 'together' ? logTouching : 0)
    : logAlone + pairs * Math.log(way.places.fit) + logTouching;
  return Math.log(way.share) + logWeightOf(way, wrecks) + logAfloat - logTotalOf(way);
}

/** Adds up lists, place by place, each times its own factor. */
function blend(
  length: number,
  lists: readonly Float64Array[],
  factorOf: (list: number) => number,
): Float64Array {
  const blended = new Float64Array(length);
  lists.forEach((list, index) => {
    const factor = factorOf(index);
    for (let place = 0; place < length; place++) blended[place] += factor * list[place];
  });
  return blended;
}

const hasTouching = (boxes: readonly Box[]): boolean =>
  boxes.some((box, ship) => touchesAmong(box, boxes.slice(0, ship)) > 0);

function mix(plain: Constraints, parts: readonly (Part & { share: number })[]): Mixture {
  const { rules } = plain.evidence;
  const cells = cellCount(rules);
  const tallies = parts.flatMap(({ tally }) => tally ?? []);
  /** Turns a weight in a part's count into a chance. */
  const unitOf = (part: number): number => parts[part].share / tallies[part].total;

  function merged(ships: ShipGroup): ShipGroup {
    const own = parts.map((part) => part.own.groups[ships.id]);
    const units = own.map((group, part) => parts[part].share / massOf(group));
    return weighed(rules, ships, (box) =>
      own.reduce((all, { weights }, part) => all + units[part] * weightOf(weights, box), 0),
    );
  }

  function chanceIn(part: number, groups: readonly number[], boxes: readonly Box[]): number {
    const { way, own } = parts[part];
    if (way.spacing === 'apart' && hasTouching(boxes)) return 0;
    return boxes.reduce(
      (chance, box, ship) => chance * weightOf(own.groups[groups[ship]].weights, box),
      unitOf(part),
    );
  }

  const occupiedBy = ({ id }: ShipGroup): Float64Array =>
    blend(
      cells,
      tallies.map(({ occupied }) => occupied[id]),
      unitOf,
    );

  return {
    readings: parts.map(({ way: { places, spacing }, own, share, tally }) => ({
      place: places.name,
      spacing,
      share,
      chances: tally ? blend(cells, tally.occupied, () => 1 / tally.total) : spreadShips(rules, own.groups),
    })),
    groups: plain.groups.map(merged),
    tally: tallies.length > 0 ? { total: 1, occupied: plain.groups.map(occupiedBy) } : null,
    chanceOf: (groups, boxes) => sum(parts.map((_, part) => chanceIn(part, groups, boxes))),
  };
}

/**
 * `counter` has the plain count of the constraints, if that could be made in so many steps. It gives `null` where
 * the weights of a very large fleet pass what a double can hold.
 */
export function mixtureOf(
  belief: Belief,
  position: Position,
  plain: Constraints,
  counter: Tally | null,
  steps: number,
  meter: Budget,
): Mixture | null {
  const possible = belief
    .filter((way) => logWeightOf(way, plain.wrecks) > -Infinity)
    .map((way): Part => ({ way, own: constraintsUnder(way, position, plain) }));
  const random = counter && { way: NO_HABIT[0], own: plain, tally: counter };
  const parts = random
    ? countParts(possible, random, (part) => countPart(part, position, steps, meter))
    : possible;
  const shares = sharesFrom(parts.map(logChanceOf));
  const left = parts
    .map((part, index) => ({ ...part, share: shares[index] }))
    .filter(({ share }) => share > 0);
  return left.length > 0 ? mix(plain, left) : null;
}
