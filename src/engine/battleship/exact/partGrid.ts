import type { Size } from '../../../lib/coordinates';
import { bottomOf, leftOf, rightOf, topOf, type Box } from '../evidence/box';

/** A number for each part of the board. */
export type Field = Float64Array;

/** Where one ship's boxes lie on the grid: four indexes a box, one at each corner. */
export interface Corners {
  count: number;
  indexes: Int32Array;
}

/**
 * The board's parts: its points (+), the edges between them (−) and the faces between those (+).
 * A ship is a rectangle of parts, and the signs of any rectangle add up to 1. So the signed sum of the
 * parts that two ships share is 1 if they clash and 0 if not, which makes clashes something to add up.
 *
 * Where ships may touch, the points are the cells. Where they may not, they are the cells' corners.
 */
export class PartGrid {
  readonly area: number;
  private readonly columns: number;

  constructor(
    { width, height }: Size,
    private readonly gap: number,
  ) {
    this.columns = 2 * (width + gap);
    this.area = this.columns * 2 * (height + gap);
  }

  locate(boxes: readonly Box[], corners: Corners): void {
    const { columns, gap } = this;
    const { indexes } = corners;
    corners.count = boxes.length;
    for (let box = 0; box < boxes.length; box++) {
      const left = 2 * leftOf(boxes[box]);
      const top = 2 * topOf(boxes[box]) * columns;
      const pastRight = 2 * (rightOf(boxes[box]) + gap) + 1;
      const pastBottom = (2 * (bottomOf(boxes[box]) + gap) + 1) * columns;
      indexes[4 * box] = top + left;
      indexes[4 * box + 1] = top + pastRight;
      indexes[4 * box + 2] = pastBottom + left;
      indexes[4 * box + 3] = pastBottom + pastRight;
    }
  }

  /** Turns the corner marks that `spread` made into each part's own total. */
  settle(field: Field): void {
    const { columns, area } = this;
    for (let part = 1; part < columns; part++) field[part] += field[part - 1];
    for (let row = columns; row < area; row += columns) {
      let run = 0;
      for (let part = row; part < row + columns; part++) {
        run += field[part];
        field[part] = run + field[part - columns];
      }
    }
  }

  /** Makes the table that `gather` reads: the signed sum of all that is above and left of each part. */
  accumulate(field: Field, table: Field): void {
    const { columns, area } = this;
    for (let row = 0, sign = 1; row < area - columns; row += columns, sign = -sign) {
      let run = 0;
      for (let part = row; part < row + columns - 2; part += 2) {
        run += sign * field[part];
        table[part + columns + 1] = table[part + 1] + run;
        run -= sign * field[part + 1];
        table[part + columns + 2] = table[part + 2] + run;
      }
      const last = row + columns - 2;
      table[last + columns + 1] = table[last + 1] + run + sign * field[last];
    }
  }
}

/** Adds each box's weight to all of its parts, by marking its corners. Returns the total weight. */
export function spread(field: Field, { count, indexes }: Corners, weights: Float64Array): number {
  let total = 0;
  for (let box = 0; box < count; box++) {
    const weight = weights[box];
    field[indexes[4 * box]] += weight;
    field[indexes[4 * box + 1]] -= weight;
    field[indexes[4 * box + 2]] -= weight;
    field[indexes[4 * box + 3]] += weight;
    total += weight;
  }
  return total;
}

/** The signed sum of a field over each box's parts. */
export function gather(table: Field, { count, indexes }: Corners, sums: Float64Array): void {
  for (let box = 0; box < count; box++) {
    sums[box] =
      table[indexes[4 * box]] -
      table[indexes[4 * box + 1]] -
      table[indexes[4 * box + 2]] +
      table[indexes[4 * box + 3]];
  }
}
