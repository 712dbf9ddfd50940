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
import { cellNamed } from '@/lib/coordinates';
import { rulesKey } from '@/rules/battleship/fleetRules';
import type { Position } from '@/rules/battleship/types';
import { fewestBoxesFirst } from './branching';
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

function countAnew({ rules, reports }: Position, constraints: Constraints): LayoutCounter {
  const last = reports.at(-1);
  const earlier = { rules, reports: reports.slice(0, -1) };
  // Every game starts from the empty board, so that is worth counting for the next one's sake.
  const before = reports.length === 1 ? openingOf(earlier) : kept.get(keyOf(earlier));
  if (last && before) {
    const spot = boxFrom(rules, cellNamed(rules, last.cell), 1, 'h');
    return countOver(spot, before.groups, constraints).takenFrom(before.counter);
  }
  const counter = new LayoutCounter(constraints, new Budget());
  counter.add(fewestBoxesFirst([...constraints.groups]));
  return counter;
}

function openingOf(position: Position, constraints = constraintsOf(evidenceOf(position))): Opening {
  const key = keyOf(position);
  const opening = kept.get(key) ?? { groups: constraints.groups, counter: countAnew(position, constraints) };
  kept.delete(key);
  kept.set(key, opening);
  if (kept.size > MOST_KEPT) kept.delete([...kept.keys()][0]);
  return opening;
}

/**
 * For a position with no hit, and few enough layouts for a double to count. The meter is charged as for a count
 * from nothing, so that no result depends on what was asked before.
 */
export function countOpening(position: Position, constraints: Constraints, meter: Budget): LayoutCounter {
  const { counter } = openingOf(position, constraints);
  meter.spend(counter.forecast(fewestBoxesFirst([...constraints.groups]), Infinity));
  return counter;
}
