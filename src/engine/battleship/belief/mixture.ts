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
import { countLayouts, type LayoutCounter, type Tally } from '@/engine/battleship/exact/countLayouts';
import { isOpening, WeightedOpenings } from '@/engine/battleship/exact/openings';
import { sum } from '@/lib/lists';
import type { PlaceHabit, SpacingHabit } from '@/rules/battleship/habits';
import type { Position } from '@/rules/battleship/types';
import {
  logTotalOf,
  logWeightOf,
  meanTouchFactorOf,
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

function countWay(
  way: Way,
  position: Position,
  own: Constraints,
  steps: number,
  meter: Budget,
): Tally | null {
  if (position.weights || !isOpening(own, steps))
    return countLayouts(own, assignmentsOf(own), steps * EXTRA_STEPS, meter);
  const kept = openings[way.spacing === 'apart' ? 'apart' : 'any'];
  const counts =
    kept.get(way.places) ?? new WeightedOpenings((plain) => constraintsUnder(way, position, plain));
  kept.set(way.places, counts);
  return counts.count(position, meter);
}

/** The logarithm of the weight of the ships afloat, with what a count leaves out, or an estimate, put in by pairs. */
function logWeightAfloat(way: Way, { groups }: Constraints, tally: Tally | undefined): number {
  const pairs = pairsOf(shipsIn(groups));
  if (tally)
    return (
      Math.log(Math.max(0, tally.total)) +
      (way.spacing === 'together' ? pairs * Math.log(meanTouchFactorOf(way)) : 0)
    );
  const alone = sum(groups.map((ships) => ships.count * Math.log(massOf(ships))));
  return alone + pairs * Math.log(way.places.fit * meanTouchFactorOf(way));
}

/** Adds up lists by cell, each times its own factor. */
function blend(lists: readonly Float64Array[], factors: readonly number[], length: number): Float64Array {
  const blended = new Float64Array(length);
  lists.forEach((list, index) => {
    for (let cell = 0; cell < length; cell++) blended[cell] += factors[index] * list[cell];
  });
  return blended;
}

/** `counter` has the plain count of the constraints, if that could be made in so many steps. */
export function mixtureOf(
  belief: Belief,
  position: Position,
  plain: Constraints,
  counter: LayoutCounter | null,
  steps: number,
  meter: Budget,
): Mixture {
  const { rules } = position;
  const cells = rules.width * rules.height;
  const possible = belief
    .map((way) => ({
      way,
      logWrecks: logWeightOf(way, plain.wrecks),
      own: constraintsUnder(way, position, plain),
    }))
    .filter(({ logWrecks }) => logWrecks > -Infinity);

  const tallies: Tally[] = [];
  for (const { way, own } of counter ? possible : []) {
    const twin = possible.findIndex((other) => isSameCount(other.own, own));
    const tally =
      tallies[twin] ?? (isSameCount(plain, own) ? counter : countWay(way, position, own, steps, meter));
    if (!tally) break;
    tallies.push(tally);
  }
  const isExact = tallies.length === possible.length;
  if (!isExact) tallies.length = 0;

  const shares = sharesFrom(
    possible.map(
      ({ way, own, logWrecks }, index) =>
        Math.log(way.share) - logTotalOf(way) + logWrecks + logWeightAfloat(way, own, tallies[index]),
    ),
  );
  const left = possible
    .map((one, index) => ({ ...one, share: shares[index], tally: tallies.at(index) }))
    .filter(({ share }) => share > 0);
  const perWeight = left.map(({ share, tally }) => share / (tally?.total ?? 1));

  return {
    readings: left.map(({ way, own, share, tally }) => ({
      place: way.places.name,
      spacing: way.spacing,
      share,
      chances: tally
        ? blend(
            tally.occupied,
            own.groups.map(() => 1 / tally.total),
            cells,
          )
        : spreadShips(rules, own.groups),
    })),
    groups: plain.groups.map((ships) => {
      const parts = left.map(({ own, share }) => ({
        ...own.groups[ships.id],
        unit: share / massOf(own.groups[ships.id]),
      }));
      return weighed(rules, ships, (box) =>
        parts.reduce((all, { weights, unit }) => all + unit * weightOf(weights, box), 0),
      );
    }),
    tally: isExact
      ? {
          total: 1,
          occupied: plain.groups.map(({ id }) =>
            blend(
              left.map(({ tally }) => tally!.occupied[id]),
              perWeight,
              cells,
            ),
          ),
        }
      : null,
    chanceOf: (groups, boxes) =>
      sum(
        left.map(({ way, own }, index) =>
          way.spacing === 'apart' && boxes.some((box, ship) => touchesAmong(box, boxes.slice(0, ship)) > 0)
            ? 0
            : boxes.reduce(
                (chance, box, ship) => chance * weightOf(own.groups[groups[ship]].weights, box),
                perWeight[index],
              ),
        ),
      ),
  };
}

const isSameCount = (a: Constraints, b: Constraints): boolean =>
  a.evidence.rules.touching === b.evidence.rules.touching &&
  a.groups.every(({ id, weights }) => weights === b.groups[id].weights);
