// Counts a position in which every shot has missed from the one before it, by taking away the layouts that used
// the last cell. Five hidden ships are the dearest count of a game, and that takes a fifth of the branches.
import { Budget } from '@/engine/battleship/budget';
import { boxFrom, clash, type Box } from '@/engine/battleship/evidence/box';
import {
  constraintsOf,
  narrowed,
  type Constraints,
  type ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { cellNamed, type CellName } from '@/lib/coordinates';
import { rulesKey } from '@/rules/battleship/fleetRules';
import type { Position } from '@/rules/battleship/types';
import { fewestBoxesFirst } from './branching';
import { MAX_CLUSTER } from './clusters';
import { LayoutCounter } from './countLayouts';

/** Enough for both sides of a duel, and for the games of a par. */
const MOST_KEPT = 32;

interface Opening {
  groups: readonly ShipGroup[];
  counter: LayoutCounter;
}

/** The one that was used longest ago comes first. */
const kept = new Map<string, Opening>();

const keyOf = ({ rules, reports }: Position): string =>
  `${rulesKey(rules)} ${reports.map(({ cell }) => cell).sort()}`;

/** The layouts with a ship on the spot. Its boxes there all clash, so no layout is counted twice. */
function countOver(spot: Box, before: readonly ShipGroup[], constraints: Constraints): LayoutCounter {
  const counter = new LayoutCounter(constraints, new Budget());
  for (const ships of before) {
    const over = ships.boxes.filter((box) => clash(box, spot, 0));
    const others = constraints.groups
      .map((other) => narrowed(other, other.count - Number(other.id === ships.id), other.boxes))
      .filter(({ count }) => count > 0);
    counter.add(fewestBoxesFirst([narrowed(ships, 1, over), ...others]));
  }
  return counter;
}

/** From the opening before the last miss, where that is known. */
function countOn(constraints: Constraints, before?: Opening, lastMiss?: CellName): LayoutCounter {
  const { rules } = constraints.evidence;
  if (before && lastMiss) {
    const spot = boxFrom(rules, cellNamed(rules, lastMiss), 1, 'h');
    return countOver(spot, before.groups, constraints).takenFrom(before.counter);
  }
  const counter = new LayoutCounter(constraints, new Budget());
  counter.add(fewestBoxesFirst([...constraints.groups]));
  return counter;
}

function countAnew({ rules, reports }: Position, constraints: Constraints): LayoutCounter {
  const earlier = { rules, reports: reports.slice(0, -1) };
  // Every game starts from the empty board, so that is worth counting for the next one's sake.
  const before = reports.length === 1 ? openingOf(earlier) : kept.get(keyOf(earlier));
  return countOn(constraints, before, reports.at(-1)?.cell);
}

function openingOf(position: Position, constraints = constraintsOf(evidenceOf(position))): Opening {
  const key = keyOf(position);
  const opening = kept.get(key) ?? { groups: constraints.groups, counter: countAnew(position, constraints) };
  kept.delete(key);
  kept.set(key, opening);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return opening;
}

/** No hit yet, too many ships for the closed form, and a board that is always counted, however many steps that takes. */
export const isOpening = ({ evidence: { hits, rules } }: Constraints, steps: number): boolean =>
  hits.length === 0 && rules.ships.length > MAX_CLUSTER && steps === Infinity;

/** The meter is charged as for a count from nothing, so that no result depends on what was asked before. */
function charged({ groups, counter }: Opening, meter: Budget): LayoutCounter {
  meter.spend(counter.forecast(fewestBoxesFirst([...groups]), Infinity));
  return counter;
}

export const countOpening = (position: Position, constraints: Constraints, meter: Budget): LayoutCounter =>
  charged(openingOf(position, constraints), meter);

/**
 * Counts the openings under one set of weights. It always works on from the empty board a miss at a time, since
 * sums of weights round, and no result may depend on what was asked before.
 */
export class WeightedOpenings {
  private readonly misses: CellName[] = [];
  /** Before each of those misses, and after the last. */
  private readonly openings: Opening[] = [];

  /** `weigh` gives a position's ships their weights. */
  constructor(private readonly weigh: (constraints: Constraints) => Constraints) {}

  count({ rules, reports }: Position, meter: Budget): LayoutCounter {
    const { misses, openings } = this;
    const parting = misses.findIndex((cell, step) => step < reports.length && cell !== reports[step].cell);
    if (parting >= 0) openings.length = 1 + (misses.length = parting);
    for (let step = openings.length; step <= reports.length; step++) {
      const constraints = this.weigh(constraintsOf(evidenceOf({ rules, reports: reports.slice(0, step) })));
      if (step > 0) misses.push(reports[step - 1].cell);
      openings.push({
        groups: constraints.groups,
        counter: countOn(constraints, openings[step - 1], misses[step - 1]),
      });
    }
    return charged(openings[reports.length], meter);
  }
}
