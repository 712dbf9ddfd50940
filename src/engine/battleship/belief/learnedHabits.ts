// The habits that take their weights from earlier games: from the hider's fleets, or from how those were hunted.
import { boxesOf, boxFrom, cellsOf, lengthOf, type Box } from '@/engine/battleship/evidence/box';
import { spreadShips } from '@/engine/battleship/evidence/boxMap';
import { massOf, weighed } from '@/engine/battleship/evidence/constraints';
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
import type { PastGame, Rules } from '@/rules/battleship/types';
import { byCells, emptyFleetOf, FIXED, likeTheCrowd, type Habit, type Weigh, type Weighing } from './habits';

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
function timesUsed(rules: Rules, past: readonly PastGame[], fading: number): Float64Array {
  const use = new Float64Array(cellCount(rules));
  recencies(past.length, fading).forEach((recency, game) => {
    for (const box of boxesOf(rules, past[game].fleet))
      for (const cell of cellsOf(rules, box)) use[cell] += recency;
  });
  return use;
}

/**
 * Cells that were used more than chance would have it. Few fleets are seen, so each cell is pooled with its `kin`,
 * and the fleets with `doubt` random ones.
 */
const oldWaters =
  (kinOf: (size: Size, cell: Cell) => Cell[], doubt: number): Weighing =>
  (rules, past) => {
    const seen = timesUsed(rules, past, 0.9);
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

/** A cell that every recent fleet used is a quarter as likely. */
const elsewhere: Weighing = (rules, past) =>
  byCells(
    rules,
    timesUsed(rules, past, 0.5).map((use) => 0.25 ** use),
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

const LEARNED: readonly Habit[] = [
  // The last fleet as it was, the last fleet with some ships moved, and a few fleets in turn.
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

/** Every habit that these games allow. Those that learn come last. */
export const habitsAfter = (past: readonly PastGame[]): readonly Habit[] =>
  past.length > 0 ? [...FIXED, ...LEARNED] : FIXED;
