// The habits that a hider may have. Each gives every place of a ship a weight, and a layout the product of its
// ships' weights. Only the crowd's weights are measured. The rest are guesses at kinds of habit, in round numbers.
import {
  bottomOf,
  boxFrom,
  cellsOf,
  lengthOf,
  leftOf,
  rightOf,
  topOf,
  type Box,
} from '@/engine/battleship/evidence/box';
import { spreadShips } from '@/engine/battleship/evidence/boxMap';
import { constraintsOf, massOf, weighed, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import { evidenceOf } from '@/engine/battleship/evidence/deduce';
import {
  cellAt,
  cellCount,
  cellNamed,
  columnOf,
  neighbours,
  rowOf,
  type Cell,
  type Size,
} from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import type { PlaceHabit } from '@/rules/battleship/habits';
import type { Layout, PastGame, Rules } from '@/rules/battleship/types';
import { CROWD } from './crowd';

export type Weigh = (box: Box) => number;

/** The ships on an empty board, twins together. */
export const emptyFleetOf = (rules: Rules): ShipGroup[] =>
  constraintsOf(evidenceOf({ rules, reports: [] })).groups;

export const boxesOf = (rules: Rules, layout: Layout): Box[] =>
  layout.map(({ at, direction }, ship) =>
    boxFrom(rules, cellNamed(rules, at), rules.ships[ship].size, direction),
  );

/** How many cells lie between this one and the nearer side, and the nearer of the top and bottom. */
export function depthsOf(size: Size, cell: Cell): [number, number] {
  const [column, row] = [columnOf(size, cell), rowOf(size, cell)];
  return [Math.min(column, size.width - 1 - column), Math.min(row, size.height - 1 - row)];
}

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
    const [across, down] = depthsOf(size, cell).map((depth) => Math.min(depth, CROWD.length - 1));
    return CROWD[across][down];
  };
  return byCells(size, range(cellCount(size)).map(weightAt), power);
}

const isOnRim = (size: Size, cell: Cell): boolean => depthsOf(size, cell).includes(0);
const isAcross = (box: Box): boolean => topOf(box) === bottomOf(box);

/** How many times likelier a place is that suits a firm habit. */
const FIRM = 15;
const firmly =
  (suits: (box: Box) => boolean): Weigh =>
  (box) =>
    suits(box) ? FIRM : 1;

/** The far side of the board is about 50 times less likely than the near one. */
const leaning = (ends: number, cells: number, way: 1 | -1): number => Math.exp((2.2 * way * ends) / cells);

type Weighing = (rules: Rules, past: readonly PastGame[]) => Weigh;

/** Each game counts `fading` times as much as the one after it, and all add up to 1. */
function recencies(games: number, fading: number): number[] {
  const counts = range(games).map((game) => fading ** (games - 1 - game));
  return counts.map((count) => count / sum(counts));
}

/** The board's mirror images and turns, as moves of a cell. The first leaves it where it is. */
function symmetriesOf(size: Size): ((cell: Cell) => Cell)[] {
  const { width, height } = size;
  return range(width === height ? 8 : 4).map((way) => (cell) => {
    const column = way & 1 ? width - 1 - columnOf(size, cell) : columnOf(size, cell);
    const row = way & 2 ? height - 1 - rowOf(size, cell) : rowOf(size, cell);
    return way & 4 ? cellAt(size, row, column) : cellAt(size, column, row);
  });
}

export function imagesOf(size: Size, box: Box): Box[] {
  return symmetriesOf(size).map((move) => {
    const cells = cellsOf(size, box).map(move);
    const direction = rowOf(size, cells[0]) === rowOf(size, cells[cells.length - 1]) ? 'h' : 'v';
    return boxFrom(size, Math.min(...cells), cells.length, direction);
  });
}

/** With the chance `loyalty`, a ship goes where one of its length lay before, or to a mirror image of that. */
const oldPlaces =
  (loyalty: number, fading: number, mirrored = false): Weighing =>
  (rules, past) => {
    const used = new Map<Box, number>();
    recencies(past.length, fading).forEach((recency, game) => {
      for (const box of boxesOf(rules, past[game].fleet)) {
        const images = mirrored ? imagesOf(rules, box) : [box];
        for (const image of images) used.set(image, (used.get(image) ?? 0) + recency / images.length);
      }
    });
    const otherwise = likeTheCrowd(rules, 0.5);
    const byLength = new Map(
      emptyFleetOf(rules).map((ships) => [
        ships.length,
        massOf(weighed(rules, ships, otherwise)) / ships.count,
      ]),
    );
    return (box) =>
      loyalty * (used.get(box) ?? 0) + ((1 - loyalty) * otherwise(box)) / byLength.get(lengthOf(box))!;
  };

/** By cell: the share of the games, by recency, in which a ship lay there. */
function useOfCells(rules: Rules, past: readonly PastGame[], fading: number): Float64Array {
  const use = new Float64Array(cellCount(rules));
  recencies(past.length, fading).forEach((recency, game) => {
    for (const box of boxesOf(rules, past[game].fleet))
      for (const cell of cellsOf(rules, box)) use[cell] += recency;
  });
  return use;
}

/** Cells that were used more than chance would have it. Each is pooled with its `kin`, since few fleets are seen. */
const oldWaters =
  (kinOf: (size: Size, cell: Cell) => Cell[], doubt: number): Weighing =>
  (rules, past) => {
    const seen = useOfCells(rules, past, 0.9);
    const byChance = spreadShips(rules, emptyFleetOf(rules));
    const ratios = byChance.map((_, cell) => {
      const kin = kinOf(rules, cell);
      const ratio = sum(kin.map((other) => seen[other])) / sum(kin.map((other) => byChance[other]));
      return (past.length * ratio + doubt) / (past.length + doubt);
    });
    return (box) => (sum(cellsOf(rules, box).map((cell) => ratios[cell])) / lengthOf(box)) ** 2.2;
  };

const nearby = (size: Size, cell: Cell): Cell[] =>
  [cell, ...neighbours(size, cell)].flatMap((near) => [near, ...neighbours(size, near)]);

const mirrorImages = (size: Size, cell: Cell): Cell[] => symmetriesOf(size).map((move) => move(cell));

const elsewhere: Weighing = (rules, past) =>
  byCells(
    rules,
    useOfCells(rules, past, 0.5).map((use) => 0.25 ** use),
  );

/** How far into this hunter's games the first shot at a place usually came, as a share of the board's cells. */
export function usualLateness(rules: Rules, past: readonly PastGame[]): Weigh {
  const cells = cellCount(rules);
  const hunts = recencies(past.length, 0.8).map((recency, game) => {
    const { hunt } = past[game];
    // A cell that was never fired at would have come a third of the way through the rest.
    const times = new Float64Array(cells).fill(hunt.length + (cells - hunt.length) / 3);
    hunt.forEach((name, time) => (times[cellNamed(rules, name)] = time));
    return times.map((time) => (recency * time) / cells);
  });
  return (box) => {
    const under = cellsOf(rules, box);
    return sum(hunts.map((times) => under.reduce((first, cell) => Math.min(first, times[cell]), 1)));
  };
}

const whereHuntsCameLate =
  (boldness: number): Weighing =>
  (rules, past) => {
    const lateness = usualLateness(rules, past);
    return (box) => Math.exp(boldness * lateness(box));
  };

export interface Habit {
  /** `null` is no habit at all: a random fleet. */
  name: PlaceHabit | null;
  /** How common it is taken to be, beside the others. */
  share: number;
  weighing: Weighing;
}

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
  {
    name: 'top',
    share: 1,
    weighing:
      ({ height }) =>
      (box) =>
        leaning(topOf(box) + bottomOf(box), height, -1),
  },
  {
    name: 'bottom',
    share: 1,
    weighing:
      ({ height }) =>
      (box) =>
        leaning(topOf(box) + bottomOf(box), height, 1),
  },
  {
    name: 'left',
    share: 1,
    weighing:
      ({ width }) =>
      (box) =>
        leaning(leftOf(box) + rightOf(box), width, -1),
  },
  {
    name: 'right',
    share: 1,
    weighing:
      ({ width }) =>
      (box) =>
        leaning(leftOf(box) + rightOf(box), width, 1),
  },
];

/** These need at least one earlier game. */
export const LEARNED: readonly Habit[] = [
  { name: 'again', share: 6, weighing: oldPlaces(0.98, 0) },
  { name: 'again', share: 4, weighing: oldPlaces(0.62, 0.1) },
  { name: 'again', share: 3, weighing: oldPlaces(0.8, 0.9) },
  { name: 'favourite', share: 1, weighing: oldPlaces(0.8, 0.8, true) },
  { name: 'favourite', share: 3, weighing: oldWaters(nearby, 0.7) },
  { name: 'favourite', share: 3, weighing: oldWaters(mirrorImages, 1) },
  { name: 'elsewhere', share: 3, weighing: elsewhere },
  { name: 'late', share: 3, weighing: whereHuntsCameLate(6) },
  { name: 'late', share: 3, weighing: whereHuntsCameLate(14) },
];
