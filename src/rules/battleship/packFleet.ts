import { pointName } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { shuffled, type Random } from '@/lib/random';
import { extentOf, footprintOf, type Footprint } from './placement';
import type { Direction, Draft, Placement, Rules } from './types';

export interface Spot extends Footprint {
  direction: Direction;
}

/**
 * Scratch space for laying out a fleet. Where ships may not touch, the board and every ship grow by one
 * row and one column, so that under either rule a layout is legal when no two rectangles overlap.
 */
export class Occupancy {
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
      this.occupy(this.spot(ship, column, row, placement.direction));
    });
  }

  spot(ship: number, column: number, row: number, direction: Direction): Spot {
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

  fits({ column, row, width, height }: Spot): boolean {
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

  occupy(spot: Spot): void {
    this.paint(spot, 1);
  }

  vacate(spot: Spot): void {
    this.paint(spot, 0);
  }

  private paint({ column, row, width, height }: Spot, taken: 0 | 1): void {
    for (let y = row; y < row + height; y++) {
      for (let x = column; x < column + width; x++) this.taken[y * this.width + x] = taken;
    }
  }
}

export const placementOf = ({ column, row, direction }: Spot): Placement => ({
  at: pointName(column, row),
  direction,
});

export type Packing = Map<number, Spot> | 'impossible' | 'gave-up';

const DIRECTIONS: Direction[] = ['h', 'v'];

/**
 * A complete search for crowded boards: the first free cell either starts a ship or stays water.
 * The board is left as it was found.
 */
export function packFleet(board: Occupancy, ships: number[], random: Random, budget: number): Packing {
  const lastStep = board.steps + budget;
  const spots = new Map<number, Spot>();
  const directions = shuffled(random, DIRECTIONS);
  // Ships of one length are interchangeable, so each length is tried once in a cell.
  const lengths = [...new Set(ships.map((ship) => board.lengthOf(ship)))];
  const classes = lengths.map((length) => ships.filter((ship) => board.lengthOf(ship) === length));

  function fillFrom(firstCell: number, spareCells: number): boolean {
    if (spots.size === ships.length) return true;
    const cells = board.width * board.height;
    for (let cell = firstCell, spare = spareCells; cell < cells && spare >= 0; cell++) {
      if (board.steps++ > lastStep) return false;
      if (board.isTaken(cell)) continue;
      if (classes.some((waiting) => waiting.length > 0 && startShip(waiting, cell, spare))) return true;
      spare--;
    }
    return false;
  }

  function startShip(waiting: number[], cell: number, spare: number): boolean {
    const ship = waiting[waiting.length - 1];
    return directions.slice(0, board.lengthOf(ship) === 1 ? 1 : 2).some((direction) => {
      const spot = board.spot(ship, cell % board.width, Math.floor(cell / board.width), direction);
      if (board.steps > lastStep || !board.fits(spot)) return false;
      waiting.pop();
      spots.set(ship, spot);
      board.occupy(spot);
      const filled = fillFrom(cell + 1, spare);
      board.vacate(spot);
      waiting.push(ship);
      if (!filled) spots.delete(ship);
      return filled;
    });
  }

  if (fillFrom(0, board.freeArea() - sum(ships.map((ship) => board.areaOf(ship))))) return spots;
  return board.steps > lastStep ? 'gave-up' : 'impossible';
}
