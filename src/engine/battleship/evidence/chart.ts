import { cellAt, columnOf, isOnBoard, rowOf, type Cell } from '../../../lib/coordinates';
import { NEVER, type Waters } from '../../../rules/battleship/gameIndex';
import type { Direction, Rules } from '../../../rules/battleship/types';

/** What a position says about each cell, with the plain deductions made. */
export interface Chart {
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

export const isFired = ({ waters }: Chart, cell: Cell): boolean => waters.firedAt[cell] !== NEVER;

export const isSunk = ({ waters }: Chart, ship: number): boolean => waters.sunkAt[ship] !== NEVER;

export const sizesAfloat = (chart: Chart): number[] =>
  chart.rules.ships.filter((_, ship) => !isSunk(chart, ship)).map((ship) => ship.size);

export const OFF_BOARD = -1;

/** The cell some steps along a row or a column (backwards if negative), or `OFF_BOARD`. */
export function along(rules: Rules, cell: Cell, direction: Direction, steps: number): Cell {
  const column = columnOf(rules, cell) + (direction === 'h' ? steps : 0);
  const row = rowOf(rules, cell) + (direction === 'v' ? steps : 0);
  return isOnBoard(rules, column, row) ? cellAt(rules, column, row) : OFF_BOARD;
}
