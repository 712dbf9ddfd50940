import { cellCount, columnOf, rowOf, type Cell, type Size } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import { addUnder, firstCellOf, lastCellOf, type Box } from '../evidence/box';
import { isFired, type Chart } from '../evidence/chart';
import { narrowed, type Squadron } from '../evidence/puzzle';
import type { Survey } from '../survey';
import { DominoCover, type Domino } from './dominoCover';

/**
 * The ships that may not have been hit yet, with their boxes that cover no hit. The shortest comes first:
 * it is the quarry, usually the last to be found. No pattern finds a one-cell ship, so those are left out.
 */
export const hiddenShips = ({ puzzle, postings: { clear } }: Survey): Squadron[] =>
  puzzle.squadrons
    .filter(({ id, length }) => length > 1 && clear[id].length > 0)
    .map((ships) => narrowed(ships, ships.count, clear[ships.id]))
    .sort((a, b) => a.length - b.length);

export const dominoesOf = (size: Size, boxes: readonly Box[]): Domino[] =>
  boxes.map((box) => [firstCellOf(size, box), lastCellOf(size, box)]);

/** The live cells that belong to some smallest set of shots that is sure to find a two-cell quarry. */
export function coverOf(size: Size, quarry: Squadron, live: readonly Cell[]): Cell[] {
  const cover = new DominoCover(cellCount(size), dominoesOf(size, quarry.boxes));
  for (const cell of live) cover.isLive[cell] = 1;
  cover.update();
  return live.filter((cell) => cover.includes(cell));
}

/** Diagonals as far apart as the quarry is long are sure to find it. Take the sets with the least left. */
export function thinnestLattices(size: Size, { boxes, length }: Squadron): Cell[] {
  const reach = new Float64Array(cellCount(size));
  for (const box of boxes) addUnder(size, reach, box, 1);
  const lattices = range(2 * length).map((): Cell[] => []);
  for (let cell = 0; cell < reach.length; cell++) {
    if (reach[cell] === 0) continue;
    const column = columnOf(size, cell);
    const row = rowOf(size, cell);
    lattices[(column + row) % length].push(cell);
    lattices[length + ((column + size.height - row) % length)].push(cell);
  }
  const fewest = Math.min(...lattices.map((cells) => cells.length));
  return [...new Set(lattices.filter((cells) => cells.length === fewest).flat())];
}

/** The cells that split a run of unfired cells so that one shot fewer will clear it, once for each such run. */
export function evenlySpaced(chart: Chart, length: number): Cell[] {
  const { width, height } = chart.rules;
  const cells: Cell[] = [];
  function scanLine(first: Cell, stride: number, count: number): void {
    for (let start = 0, end = 0; start < count; start = ++end) {
      while (end < count && !isFired(chart, first + end * stride)) end++;
      const spare = (end - start) % length;
      for (let offset = 0; offset < end - start; offset++) {
        if (offset % length >= spare) cells.push(first + (start + offset) * stride);
      }
    }
  }
  for (let row = 0; row < height; row++) scanLine(row * width, 1, width);
  for (let column = 0; column < width; column++) scanLine(column, width, height);
  return cells;
}
