import { pointName } from '../../lib/coordinates';
import { extentOf, footprintOf, type Footprint } from './placement';
import type { Direction, Draft, Placement, Rules } from './types';

export interface Berth extends Footprint {
  direction: Direction;
}

/**
 * Scratch space for laying out a fleet. Where ships may not touch, the board and every ship grow by one
 * row and one column, so that under either rule a layout is legal when no two rectangles overlap.
 */
export class Harbour {
  readonly width: number;
  readonly height: number;
  /** Cells looked at so far. Budgets count these and not time, so that a seed always gives one result. */
  steps = 0;
  private readonly margin: number;
  private readonly taken: Uint8Array;

  constructor(
    private readonly rules: Rules,
    fixed: Draft,
  ) {
    this.margin = rules.touching ? 0 : 1;
    this.width = rules.width + this.margin;
    this.height = rules.height + this.margin;
    this.taken = new Uint8Array(this.width * this.height);
    fixed.forEach((placement, ship) => {
      if (!placement) return;
      const { column, row } = footprintOf(rules.ships[ship].size, placement);
      this.moor(this.berth(ship, column, row, placement.direction));
    });
  }

  berth(ship: number, column: number, row: number, direction: Direction): Berth {
    const { width, height } = extentOf(this.lengthOf(ship), direction);
    return { column, row, direction, width: width + this.margin, height: height + this.margin };
  }

  lengthOf(ship: number): number {
    return this.rules.ships[ship].size;
  }

  areaOf(ship: number): number {
    return (this.lengthOf(ship) + this.margin) * (1 + this.margin);
  }

  freeArea(): number {
    return this.taken.reduce((free, taken) => free + 1 - taken, 0);
  }

  isTaken(cell: number): boolean {
    return this.taken[cell] === 1;
  }

  fits({ column, row, width, height }: Berth): boolean {
    this.steps++;
    if (column + width > this.width || row + height > this.height) return false;
    for (let y = row; y < row + height; y++) {
      for (let x = column; x < column + width; x++) {
        this.steps++;
        if (this.taken[y * this.width + x]) return false;
      }
    }
    return true;
  }

  moor(berth: Berth): void {
    this.paint(berth, 1);
  }

  castOff(berth: Berth): void {
    this.paint(berth, 0);
  }

  private paint({ column, row, width, height }: Berth, taken: 0 | 1): void {
    for (let y = row; y < row + height; y++) {
      for (let x = column; x < column + width; x++) this.taken[y * this.width + x] = taken;
    }
  }
}

export const placementOf = ({ column, row, direction }: Berth): Placement => ({
  at: pointName(column, row),
  direction,
});
