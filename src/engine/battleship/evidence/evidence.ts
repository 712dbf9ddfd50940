// What is known of each cell and ship, and the simple questions asked of that.
import { cellAt, cellCount, columnOf, isOnBoard, rowOf, type Cell } from '@/lib/coordinates';
import { NEVER, sum } from '@/lib/lists';
import { totalLives } from '@/rules/battleship/fleetRules';
import { isOpen, NO_SHIP, type Waters } from '@/rules/battleship/gameIndex';
import type { Direction, Rules } from '@/rules/battleship/types';

/** What a position says about each cell, with the plain deductions made. */
export interface Evidence {
  rules: Rules;
  /** The rules' own index of the shots. Its `occupant` also holds the ships that were named or deduced. */
  waters: Waters;
  hits: Cell[];
  isHit: Uint8Array;
  /** Misses, and cells that the no-touching rule leaves empty. */
  isWater: Uint8Array;
  /** For each ship, the cells that the reports give as its own. */
  clues: Cell[][];
}

export const DIRECTIONS: readonly Direction[] = ['h', 'v'];

export const gapOf = ({ touching }: Rules): number => (touching ? 0 : 1);

export const isFired = ({ waters }: Evidence, cell: Cell): boolean => waters.firedAt[cell] !== NEVER;

export const isSunk = ({ waters }: Evidence, ship: number): boolean => waters.sunkAt[ship] !== NEVER;

export const sizesAfloat = (evidence: Evidence): number[] =>
  evidence.rules.ships.filter((_, ship) => !isSunk(evidence, ship)).map((ship) => ship.size);

export const OFF_BOARD = -1;

/** The cell some steps along a row or a column (backwards if negative), or `OFF_BOARD`. */
export function along(rules: Rules, cell: Cell, direction: Direction, steps: number): Cell {
  const column = columnOf(rules, cell) + (direction === 'h' ? steps : 0);
  const row = rowOf(rules, cell) + (direction === 'v' ? steps : 0);
  return isOnBoard(rules, column, row) ? cellAt(rules, column, row) : OFF_BOARD;
}

/** The cells that share a side with this one. */
export const sidesOf = (rules: Rules, cell: Cell): Cell[] =>
  DIRECTIONS.flatMap((way) => [along(rules, cell, way, -1), along(rules, cell, way, 1)]).filter(
    (side) => side !== OFF_BOARD,
  );

/** The cells that the rules still allow a shot at. */
export function openCells({ rules, waters }: Evidence): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < cellCount(rules); cell++) if (isOpen(waters, cell)) cells.push(cell);
  return cells;
}

export function isWreck(evidence: Evidence, cell: Cell): boolean {
  const ship = evidence.waters.occupant[cell];
  return ship !== NO_SHIP && isSunk(evidence, ship);
}

/** The hits that may belong to a ship still afloat. */
export function openHits(evidence: Evidence): Cell[] {
  const sunkCells = totalLives(evidence.rules.ships) - sum(sizesAfloat(evidence));
  return evidence.hits.length === sunkCells ? [] : evidence.hits.filter((hit) => !isWreck(evidence, hit));
}

/** How many cells in a row pass the test, going one way from (and not counting) this one. */
export function runFrom(
  { rules }: Evidence,
  cell: Cell,
  direction: Direction,
  step: 1 | -1,
  passes: (cell: Cell) => boolean,
  limit = Infinity,
): number {
  let run = 0;
  for (; run < limit; run++) {
    const next = along(rules, cell, direction, (run + 1) * step);
    if (next === OFF_BOARD || !passes(next)) break;
  }
  return run;
}

/** Whether the cell is in a gap this long between misses, wrecks and the edge. */
export function hasRoom(evidence: Evidence, cell: Cell, direction: Direction, length: number): boolean {
  const isFree = (other: Cell): boolean => !evidence.isWater[other] && !isWreck(evidence, other);
  const before = runFrom(evidence, cell, direction, -1, isFree, length - 1);
  return before + runFrom(evidence, cell, direction, 1, isFree, length - 1 - before) === length - 1;
}
