// The board's parts: its points (+), the edges between them (−) and the faces between those (+).
// A ship is a rectangle of parts, and the signs of any rectangle add up to 1. So the signed sum of the
// parts that two ships share is 1 if they clash and 0 if not, which makes clashes something to add up.
//
// Where ships may touch, the points are the cells. Where they may not, they are the cells' corners.
import { bottomOf, leftOf, topOf, weightOf } from '@/engine/battleship/evidence/box';
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import type { Size } from '@/lib/coordinates';

/** A number for each part of the board. Without weights it is a whole one, which a double holds exactly. */
export type PartValues = Float64Array;

/** Where one ship's boxes lie on the grid. Those that run across come first, as in every list of boxes. */
export interface GridBoxes {
  /** Each box's top-left part. */
  corners: Int32Array;
  weights: Float64Array;
  acrossCount: number;
  count: number;
  /** A box's length, in parts. */
  long: number;
}

export class PartGrid {
  readonly area: number;
  readonly columns: number;
  /** A box's thickness, in parts. */
  readonly thick: number;
  private readonly table: PartValues;

  constructor(
    { width, height }: Size,
    readonly gap: number,
  ) {
    this.columns = 2 * (width + gap);
    this.area = this.columns * 2 * (height + gap);
    this.thick = 2 * gap + 1;
    this.table = new Float64Array(this.area + 1);
  }

  locate({ boxes, length, weights }: ShipGroup, gridBoxes: GridBoxes): void {
    const { columns } = this;
    const { corners } = gridBoxes;
    let acrossCount = 0;
    for (let index = 0; index < boxes.length; index++) {
      const box = boxes[index];
      corners[index] = 2 * (topOf(box) * columns + leftOf(box));
      gridBoxes.weights[index] = weightOf(weights, box);
      if (topOf(box) === bottomOf(box)) acrossCount++;
    }
    gridBoxes.acrossCount = acrossCount;
    gridBoxes.count = boxes.length;
    gridBoxes.long = 2 * (length + this.gap) - 1;
  }

  /** Adds each box's weight to all of its parts, once `settle` has run. Returns the total weight. */
  spread(field: PartValues, { corners, acrossCount, count, long }: GridBoxes, weights: Float64Array): number {
    const { columns, thick } = this;
    return (
      markCorners(field, corners, weights, 0, acrossCount, long, thick * columns) +
      markCorners(field, corners, weights, acrossCount, count, thick, long * columns)
    );
  }

  settle(field: PartValues): void {
    const { columns, area } = this;
    let run = 0;
    for (let part = 0; part < columns; part++) field[part] = run += field[part];
    for (let part = columns; part < area; part++) {
      run += field[part];
      field[part] = run + field[part - columns];
    }
  }

  /** Readies `gather` for this field: a summed-area table, with the signs alternating. */
  accumulate(field: PartValues): void {
    const { columns, area, table } = this;
    let run = 0;
    for (let part = 0; part < area - columns; part++) {
      run = field[part] - run;
      table[part + columns + 1] = run - table[part + 1];
    }
  }

  /** The signed sum of the field over each box's parts. */
  gather({ corners, acrossCount, count, long }: GridBoxes, sums: Float64Array): void {
    const { columns, thick, table } = this;
    sumCorners(table, corners, sums, 0, acrossCount, long, thick * columns);
    sumCorners(table, corners, sums, acrossCount, count, thick, long * columns);
  }
}

function markCorners(
  field: PartValues,
  corners: Int32Array,
  weights: Float64Array,
  from: number,
  to: number,
  right: number,
  down: number,
): number {
  let total = 0;
  for (let box = from; box < to; box++) {
    const corner = corners[box];
    const weight = weights[box];
    field[corner] += weight;
    field[corner + right] -= weight;
    field[corner + down] -= weight;
    field[corner + right + down] += weight;
    total += weight;
  }
  return total;
}

function sumCorners(
  table: PartValues,
  corners: Int32Array,
  sums: Float64Array,
  from: number,
  to: number,
  right: number,
  down: number,
): void {
  for (let box = from; box < to; box++) {
    const corner = corners[box];
    sums[box] = table[corner] + table[corner + right] + table[corner + down] + table[corner + right + down];
  }
}
