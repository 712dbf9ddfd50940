import { pointName } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { createRandom, randomBelow, shuffled, type Random } from '@/lib/random';
import { fail, ok, type Result } from '@/lib/result';
import { checkLayout, extentOf, footprintOf, type Footprint } from './placement';
import { CLASSIC } from './presets';
import type { Direction, Draft, Layout, Placement, Rules } from './types';

interface Spot extends Footprint {
  direction: Direction;
}

/**
 * Scratch space for laying out a fleet. Where ships may not touch, the board and every ship grow by one
 * row and one column, so that under either rule a layout is legal when no two rectangles overlap.
 */
class Occupancy {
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

const placementOf = ({ column, row, direction }: Spot): Placement => ({
  at: pointName(column, row),
  direction,
});

type Packing = Map<number, Spot> | 'impossible' | 'gave-up';

const DIRECTIONS: Direction[] = ['h', 'v'];

/**
 * A complete search for crowded boards: the first free cell either starts a ship or stays water.
 * The board is left as it was found.
 */
function packFleet(board: Occupancy, ships: number[], random: Random, budget: number): Packing {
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

const REDRAW_STEPS = 3_000_000;
const SCATTER_STEPS = 1_000_000;
const SHORT_SEARCHES = 20;
const SHORT_SEARCH_STEPS = 100_000;
const LONG_SEARCH_STEPS = 4_000_000;
/** Draws of one ship before a scatter starts again. */
const SCATTER_PATIENCE = 500;

/** Each of a ship's placements on the empty board is equally likely. */
function drawSpot(rules: Rules, board: Occupancy, ship: number, random: Random): Spot {
  const length = board.lengthOf(ship);
  const starts = Math.max(0, rules.width - length + 1);
  const across = starts * rules.height;
  const down = length === 1 ? 0 : Math.max(0, rules.height - length + 1) * rules.width;
  const drawn = randomBelow(random, across + down);
  return drawn < across
    ? board.spot(ship, drawn % starts, Math.floor(drawn / starts), 'h')
    : board.spot(ship, (drawn - across) % rules.width, Math.floor((drawn - across) / rules.width), 'v');
}

/**
 * Draws ships until one has clashed `patience` times, then starts the whole fleet again.
 * Only a patience of 1 is uniform over layouts.
 */
function drawFleet(
  board: Occupancy,
  ships: number[],
  draw: (ship: number) => Spot,
  patience: number,
  budget: number,
): Packing {
  const lastStep = board.steps + budget;
  while (board.steps < lastStep) {
    const spots: Spot[] = [];
    for (let clashes = 0; clashes < patience && spots.length < ships.length;) {
      const spot = draw(ships[spots.length]);
      if (board.fits(spot)) {
        board.occupy(spot);
        spots.push(spot);
        clashes = 0;
      } else clashes++;
    }
    spots.forEach((spot) => board.vacate(spot));
    if (spots.length === ships.length) return new Map(ships.map((ship, index) => [ship, spots[index]]));
  }
  return 'gave-up';
}

function findSpots(rules: Rules, board: Occupancy, ships: number[], random: Random): Packing {
  if (sum(ships.map((ship) => board.areaOf(ship))) > board.freeArea()) return 'impossible';
  const draw = (ship: number): Spot => drawSpot(rules, board, ship, random);
  const methods = [
    () => drawFleet(board, ships, draw, 1, REDRAW_STEPS),
    () => drawFleet(board, ships, draw, SCATTER_PATIENCE, SCATTER_STEPS),
    ...range(SHORT_SEARCHES).map(
      () => () => packFleet(board, shuffled(random, ships), random, SHORT_SEARCH_STEPS),
    ),
    () => packFleet(board, ships, random, LONG_SEARCH_STEPS),
  ];
  for (const method of methods) {
    const packing = method();
    if (packing !== 'gave-up') return packing;
  }
  return 'gave-up';
}

/**
 * A random legal layout, around any ships already placed. It is uniform over whole layouts wherever
 * redrawing succeeds; on a board too crowded for that it is merely legal. It always ends.
 */
export function randomLayout(rules: Rules, random: Random, placed: Draft = []): Result<Layout> {
  const board = new Occupancy(rules, placed);
  const waiting = range(rules.ships.length)
    .filter((ship) => !placed[ship])
    .sort((a, b) => board.lengthOf(b) - board.lengthOf(a));
  const spots = findSpots(rules, board, waiting, random);

  if (spots === 'impossible' || spots === 'gave-up') {
    return fail({
      code: spots === 'impossible' ? 'fleet-does-not-fit' : 'no-layout-found',
      why: waiting.length < rules.ships.length ? 'aroundShips' : 'emptyBoard',
      width: rules.width,
      height: rules.height,
    });
  }
  return ok(rules.ships.map((_, ship) => placed[ship] ?? placementOf(spots.get(ship)!)));
}

/**
 * Everyone's fleet for a date (YYYY-MM-DD), uniform over the Classic layouts.
 * It does not use `randomLayout`, which is free to change: a date's fleet never may.
 */
export function dailyFleet(date: string): Layout {
  const random = createRandom(Number(date.replaceAll('-', '')));
  const draw = (): Placement => ({
    at: pointName(randomBelow(random, CLASSIC.width), randomBelow(random, CLASSIC.height)),
    direction: random() < 0.5 ? 'h' : 'v',
  });
  for (;;) {
    const layout = checkLayout(CLASSIC, CLASSIC.ships.map(draw));
    if (layout.ok) return layout.value;
  }
}
