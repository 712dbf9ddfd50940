// What Scouting counts in a fleet. The page imports this too, to check a draft at every move of a ship.
import {
  bottomOf,
  boxesOf,
  clash,
  isAcross,
  leftOf,
  lengthOf,
  rightOf,
  topOf,
  type Box,
} from '@/engine/battleship/evidence/box';
import type { Size } from '@/lib/coordinates';
import type { HabitName } from '@/rules/battleship/habits';
import type { Draft, PastGame, Rules } from '@/rules/battleship/types';

/** A habit that chance would not explain: it showed in `count` cases `of` so many, and `byChance` were to be expected. */
export interface Finding<Name extends string> {
  name: Name;
  count: number;
  of: number;
  byChance: number;
}

type Test = (box: Box, size: Size) => boolean;

/** Where a ship or a shot may lie. One that is astride the centre line is on neither side. */
export const PLACES = {
  edges: (box, { width, height }) =>
    rightOf(box) === 0 || bottomOf(box) === 0 || leftOf(box) === width - 1 || topOf(box) === height - 1,
  top: (box, { height }) => topOf(box) + bottomOf(box) < height - 1,
  bottom: (box, { height }) => topOf(box) + bottomOf(box) > height - 1,
  left: (box, { width }) => leftOf(box) + rightOf(box) < width - 1,
  right: (box, { width }) => leftOf(box) + rightOf(box) > width - 1,
} satisfies Record<string, Test>;

/** How many cells lie between the box and the nearest edge. */
export const depthOf = (box: Box, { width, height }: Size): number =>
  Math.min(leftOf(box), topOf(box), width - 1 - rightOf(box), height - 1 - bottomOf(box));

/** Says of each case in a fleet whether it shows the trait. */
type Trait = (fleet: readonly Box[], size: Size) => boolean[];

const eachShip =
  (test: Test): Trait =>
  (fleet, size) =>
    fleet.map((box) => test(box, size));

const touching = (fleet: readonly Box[]): boolean[] =>
  fleet.map((box) => fleet.some((other) => other !== box && clash(box, other, 1)));

const lyingAcross = (fleet: readonly Box[]): boolean[] =>
  fleet.filter((box) => lengthOf(box) > 1).map(isAcross);

export const TRAITS = {
  edges: eachShip(PLACES.edges),
  outward: eachShip((box, size) => depthOf(box, size) === 0),
  middle: eachShip((box, size) => depthOf(box, size) > 0),
  top: eachShip(PLACES.top),
  bottom: eachShip(PLACES.bottom),
  left: eachShip(PLACES.left),
  right: eachShip(PLACES.right),
  across: lyingAcross,
  down: (fleet) => lyingAcross(fleet).map((across) => !across),
  // The one case is the whole fleet.
  apart: (fleet) => [!touching(fleet).includes(true)],
  together: touching,
} satisfies Partial<Record<HabitName, Trait>>;

export type TraitName = keyof typeof TRAITS;
/** `again` is a ship in the very place where an earlier fleet had one. */
export type HidingHabit = Finding<TraitName | 'again'>;

export const countOf = (cases: readonly boolean[]): number => cases.filter(Boolean).length;

/** Whether most of a fleet lies just as one of the earlier ones did. */
export const isCopy = (fleet: readonly Box[], earlier: readonly Box[][], ships: number): boolean =>
  earlier.some((old) => 2 * countOf(fleet.map((box) => old.includes(box))) > ships);

/** A habit that a draft repeats. For `again`, the count is of the draft's own ships that lie in old places. */
type Warning = Omit<HidingHabit, 'byChance'>;

/** The first of the habits to which the draft is nearer than it is to chance. To copy a fleet needs no habit. */
export function warningFor(
  rules: Rules,
  past: readonly PastGame[],
  habits: readonly HidingHabit[],
  draft: Draft,
): Warning | null {
  const fleet = boxesOf(rules, draft);
  const earlier = past.map((game) => boxesOf(rules, game.fleet));
  const used = new Set(earlier.flat());
  const inOldPlaces = fleet.map((box) => used.has(box));
  const ships = rules.ships.length;

  function isRepeated({ name, count, of, byChance }: HidingHabit): boolean {
    const cases = name === 'again' ? inOldPlaces : TRAITS[name](fleet, rules);
    // A ship that is still in port counts against every habit.
    return countOf(cases) / (cases.length + ships - fleet.length) > (count + byChance) / (2 * of);
  }
  const habit = habits.find(isRepeated);
  if (habit?.name === 'again' || isCopy(fleet, earlier, ships))
    return { name: 'again', count: countOf(inOldPlaces), of: ships };
  return habit ?? null;
}
