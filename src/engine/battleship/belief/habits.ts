// The habits that a hider may have. Each gives every place of a ship a weight, and a layout the product of its
// ships' weights. Only the crowd's weights are measured. The rest are guesses at kinds of habit, in round numbers.
import { cellsOf, isAcross, lengthOf, type Box } from '@/engine/battleship/evidence/box';
import { constraintsOf, weighed, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import { cellCount, columnOf, marginsOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { meanOf, range, sum } from '@/lib/lists';
import type { PlaceHabit } from '@/rules/battleship/habits';
import type { PastGame, Rules } from '@/rules/battleship/types';
import { CROWD } from './crowd';

export type Weigh = (box: Box) => number;

/** The ships on an empty board, twins together. */
export const emptyFleetOf = (rules: Rules): ShipGroup[] =>
  constraintsOf(evidenceOf({ rules, reports: [] })).groups;

/** The same, with a weight on each place. */
export const weighedFleetOf = (rules: Rules, weigh: Weigh): ShipGroup[] =>
  emptyFleetOf(rules).map((ships) => weighed(rules, ships, weigh));

/** A long ship is weighed as one of this length, or its weight would dwarf the others'. */
const LONGEST_WEIGHED = 5;

/** The product of the cells' weights, to a power. */
export function byCells(size: Size, weights: ArrayLike<number>, power = 1): Weigh {
  const logs = Float64Array.from(weights, Math.log);
  return (box) => {
    const total = sum(cellsOf(size, box).map((cell) => logs[cell]));
    return Math.exp(power * total * Math.min(1, LONGEST_WEIGHED / lengthOf(box)));
  };
}

export function likeTheCrowd(size: Size, power = 1): Weigh {
  const weightAt = (cell: Cell): number => {
    const [across, down] = marginsOf(size, cell).map((depth) => Math.min(depth, CROWD.length - 1));
    return CROWD[across][down];
  };
  return byCells(size, range(cellCount(size)).map(weightAt), power);
}

const isOnRim = (size: Size, cell: Cell): boolean => marginsOf(size, cell).includes(0);

/** How many times likelier a place is that suits a firm habit. */
const FIRM = 15;
const firmly =
  (suits: (box: Box) => boolean): Weigh =>
  (box) =>
    suits(box) ? FIRM : 1;

/** A ship at one side of the board is about 50 times likelier than at the other. */
const LEAN = 4.4;

/** `along` says how far across the board a cell is, from 0 to 1. Its sign says which side is favoured. */
const leaning =
  (along: (size: Size, cell: Cell) => number) =>
  (size: Size): Weigh =>
  (box) =>
    Math.exp(LEAN * meanOf(cellsOf(size, box).map((cell) => along(size, cell))).mean);

export type Weighing = (rules: Rules, past: readonly PastGame[]) => Weigh;

export interface Habit {
  /** `null` is no habit at all: a random fleet. */
  name: PlaceHabit | null;
  /** How common it is taken to be, beside the others. */
  share: number;
  weighing: Weighing;
}

/** These need no earlier game. */
export const FIXED: readonly Habit[] = [
  { name: null, share: 36, weighing: () => () => 1 },
  { name: 'outward', share: 24, weighing: (rules) => likeTheCrowd(rules) },
  { name: 'outward', share: 16, weighing: (rules) => likeTheCrowd(rules, 2.2) },
  {
    name: 'edges',
    share: 10,
    weighing: (rules) => firmly((box) => cellsOf(rules, box).every((cell) => isOnRim(rules, cell))),
  },
  {
    name: 'middle',
    share: 2,
    weighing: (rules) => firmly((box) => !cellsOf(rules, box).some((cell) => isOnRim(rules, cell))),
  },
  { name: 'across', share: 1, weighing: () => firmly(isAcross) },
  { name: 'down', share: 1, weighing: () => firmly((box) => !isAcross(box)) },
  { name: 'top', share: 1, weighing: leaning((size, cell) => -rowOf(size, cell) / size.height) },
  { name: 'bottom', share: 1, weighing: leaning((size, cell) => rowOf(size, cell) / size.height) },
  { name: 'left', share: 1, weighing: leaning((size, cell) => -columnOf(size, cell) / size.width) },
  { name: 'right', share: 1, weighing: leaning((size, cell) => columnOf(size, cell) / size.width) },
];
