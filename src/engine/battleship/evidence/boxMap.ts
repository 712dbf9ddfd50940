// A list of boxes, indexed by cell. On a large board each pass over the boxes themselves takes a millisecond,
// and a price asks about them a dozen times.
import { cellCount, type Cell, type Size } from '@/lib/coordinates';
import { addUnder, firstCellOf, isAcross, lengthOf, weightOf, type Box } from './box';
import { massOf, type ShipGroup } from './constraints';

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
  const length = boxes.length > 0 ? lengthOf(boxes[0]) : 0;
  const starts = new Uint8Array(cellCount(size));
  for (let index = 0; index < boxes.length; index++) {
    const box = boxes[index];
    starts[firstCellOf(size, box)] |= isAcross(box) ? ACROSS : DOWN;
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

/** The ships to expect on each cell, if each took one of its boxes regardless of the others. */
export function spreadShips(size: Size, groups: readonly ShipGroup[]): Float64Array {
  const expected = new Float64Array(cellCount(size));
  for (const ships of groups) {
    const { boxes, count, weights } = ships;
    const share = count / massOf(ships);
    if (count === 0 || !Number.isFinite(share)) continue;
    if (weights) for (const box of boxes) addUnder(size, expected, box, share * weightOf(weights, box));
    else {
      const { reach } = mapOf(size, boxes);
      for (let cell = 0; cell < reach.length; cell++) expected[cell] += share * reach[cell];
    }
  }
  return expected;
}

/** The boxes of a group that some imagined shots have not touched. */
export class UntouchedBoxes {
  private readonly mass: number;
  private massLeft: number;
  private readonly starts: Uint8Array;

  /** Each box that a shot touches adds its share of `amount` to the totals of the cells under it. */
  constructor(
    private readonly size: Size,
    private readonly ships: ShipGroup,
    private readonly totals: Float64Array,
    private readonly amount: number,
  ) {
    this.mass = this.massLeft = massOf(ships);
    this.starts = mapOf(size, ships.boxes).starts.slice();
  }

  /** The chance that the shots have not found a ship of the group. */
  get share(): number {
    return Math.max(0, this.massLeft) / this.mass;
  }

  fireAt(cell: Cell): void {
    this.touch(cell, ACROSS, 1);
    this.touch(cell, DOWN, this.size.width);
  }

  private touch(cell: Cell, direction: number, stride: number): void {
    const { starts, totals } = this;
    const { length, weights } = this.ships;
    const span = length * stride;
    for (let first = cell; first >= 0 && first > cell - span; first -= stride) {
      if ((starts[first] & direction) === 0) continue;
      starts[first] ^= direction;
      const weight = weights ? weights.bySlot[2 * first + (direction === DOWN ? 1 : 0)] : 1;
      const added = (this.amount * weight) / this.mass;
      this.massLeft -= weight;
      for (let under = first; under < first + span; under += stride) totals[under] += added;
    }
  }
}
