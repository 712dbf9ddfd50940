// A list of boxes, indexed by cell. On a large board each pass over the boxes themselves takes a millisecond,
// and a price asks about them a dozen times.
import { cellCount, type Cell, type Size } from '@/lib/coordinates';
import { bottomOf, cellsOf, firstCellOf, topOf, type Box } from './box';

export const ACROSS = 1;
export const DOWN = 2;

interface BoxMap {
  length: number;
  /** By cell: whether a box starts there that runs `ACROSS`, and one that runs `DOWN`, as bits. */
  starts: Uint8Array;
  /** By cell: how many boxes lie over it. */
  reach: Uint8Array;
}

function drawMap(size: Size, boxes: readonly Box[]): BoxMap {
  const { width } = size;
  const length = boxes.length > 0 ? cellsOf(size, boxes[0]).length : 0;
  const starts = new Uint8Array(cellCount(size));
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    starts[firstCellOf(size, box)] |= topOf(box) === bottomOf(box) ? ACROSS : DOWN;
  }
  // Running counts of the boxes that have started and not yet ended: one along the rows, and one a column.
  const reach = new Uint8Array(starts.length);
  const down = new Uint8Array(width);
  for (let cell = 0, across = 0; cell < starts.length;) {
    for (let column = 0; column < width; column++, cell++) {
      across += starts[cell] & ACROSS;
      if (cell >= length) across -= starts[cell - length] & ACROSS;
      down[column] += starts[cell] >> 1;
      if (cell >= length * width) down[column] -= starts[cell - length * width] >> 1;
      reach[cell] = across + down[column];
    }
  }
  return { length, starts, reach };
}

const maps = new WeakMap<readonly Box[], BoxMap>();

/** The boxes are all of one length. The map is shared, so it must not be changed. */
export function mapOf(size: Size, boxes: readonly Box[]): BoxMap {
  const map = maps.get(boxes) ?? drawMap(size, boxes);
  maps.set(boxes, map);
  return map;
}

/** The ships to expect on each cell, if so many took each list's boxes at random, regardless of each other. */
export function spreadEvenly(
  size: Size,
  lists: readonly (readonly Box[])[],
  ships: ArrayLike<number>,
): Float64Array {
  const expected = new Float64Array(cellCount(size));
  lists.forEach((boxes, list) => {
    if (boxes.length === 0 || ships[list] === 0) return;
    const share = ships[list] / boxes.length;
    const { reach } = mapOf(size, boxes);
    for (let cell = 0; cell < reach.length; cell++) expected[cell] += share * reach[cell];
  });
  return expected;
}

/** The boxes of a list that some imagined shots have not touched. */
export class UntouchedBoxes {
  count: number;
  private readonly length: number;
  private readonly starts: Uint8Array;

  /** Each box that a shot touches adds `weight` to the totals of the cells under it. */
  constructor(
    private readonly size: Size,
    boxes: readonly Box[],
    private readonly totals: Float64Array,
    private readonly weight: number,
  ) {
    const { length, starts } = mapOf(size, boxes);
    this.count = boxes.length;
    this.length = length;
    this.starts = starts.slice();
  }

  fireAt(cell: Cell): void {
    this.touch(cell, ACROSS, 1);
    this.touch(cell, DOWN, this.size.width);
  }

  private touch(cell: Cell, direction: number, stride: number): void {
    const { starts, totals, weight } = this;
    const span = this.length * stride;
    for (let first = cell; first >= 0 && first > cell - span; first -= stride) {
      if ((starts[first] & direction) === 0) continue;
      starts[first] ^= direction;
      this.count--;
      for (let under = first; under < first + span; under += stride) totals[under] += weight;
    }
  }
}
