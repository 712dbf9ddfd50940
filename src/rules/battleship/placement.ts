import {
  cellName,
  cellNamed,
  parseCell,
  pointName,
  pointNamed,
  type Cell,
  type CellName,
  type Size,
} from '@/lib/coordinates';
import { clamp, range } from '@/lib/lists';
import { fail, ok, type Result } from '@/lib/result';
import type { Direction, Draft, Layout, Placement, Position, Report, Rules } from './types';

/** The rectangle that a ship covers. */
export interface Footprint extends Size {
  column: number;
  row: number;
}

export const extentOf = (length: number, direction: Direction): Size =>
  direction === 'h' ? { width: length, height: 1 } : { width: 1, height: length };

export function footprintOf(length: number, { at, direction }: Placement): Footprint {
  const [column, row] = pointNamed(at);
  return { column, row, ...extentOf(length, direction) };
}

export function shipCells(rules: Rules, ship: number, { at, direction }: Placement): Cell[] {
  const first = cellNamed(rules, at);
  const stride = direction === 'h' ? 1 : rules.width;
  return range(rules.ships[ship].size).map((offset) => first + offset * stride);
}

/** The nearest placement to this corner that keeps the ship on the board, if the board is long enough. */
function slideOntoBoard(
  rules: Rules,
  ship: number,
  column: number,
  row: number,
  direction: Direction,
): Placement {
  const { width, height } = extentOf(rules.ships[ship].size, direction);
  const at = pointName(clamp(column, 0, rules.width - width), clamp(row, 0, rules.height - height));
  return { at, direction };
}

/** The same placement on the board with its width and height swapped. */
export function transposed({ at, direction }: Placement): Placement {
  const [column, row] = pointNamed(at);
  return { at: pointName(row, column), direction: direction === 'h' ? 'v' : 'h' };
}

/** Rows or columns of water between two ships: 0 when they touch, less when they overlap. */
const gapBetween = (a: Footprint, b: Footprint): number =>
  Math.max(
    a.column - b.column - b.width,
    b.column - a.column - a.width,
    a.row - b.row - b.height,
    b.row - a.row - a.height,
  );

/** Whether a ship may lie here among the others of the draft. Its own old place does not count. */
export function checkPlacement(
  rules: Rules,
  draft: Draft,
  ship: number,
  placement: Placement,
): Result<Placement> {
  const { name, size } = rules.ships[ship];
  const own = footprintOf(size, placement);
  if (own.column + own.width > rules.width || own.row + own.height > rules.height) {
    return fail({ code: 'off-board', why: 'ship', ship: name });
  }
  const gaps = draft.map((other, index) =>
    other && index !== ship ? gapBetween(own, footprintOf(rules.ships[index].size, other)) : Infinity,
  );
  const overlapped = gaps.findIndex((gap) => gap < 0);
  if (overlapped >= 0) return fail({ code: 'overlap', ship: name, otherShip: rules.ships[overlapped].name });
  const touched = rules.touching ? -1 : gaps.indexOf(0);
  if (touched >= 0) return fail({ code: 'touching', ship: name, otherShip: rules.ships[touched].name });
  return ok(placement);
}

/** Checks placements from outside, and returns them with their cell names in standard form. */
export function checkDraft(rules: Rules, draft: Draft): Result<Draft> {
  if (draft.length !== rules.ships.length) {
    return fail({ code: 'wrong-ship-count', wanted: rules.ships.length, given: draft.length });
  }
  const checked: (Placement | null)[] = draft.map(() => null);
  for (const [ship, placement] of draft.entries()) {
    if (!placement) continue;
    const cell = parseCell(rules, placement.at);
    if (!cell.ok) return fail({ code: 'off-board', why: 'ship', ship: rules.ships[ship].name });
    const at = cellName(rules, cell.value);
    const placed = checkPlacement(rules, checked, ship, { at, direction: placement.direction });
    if (!placed.ok) return placed;
    checked[ship] = placed.value;
  }
  return ok(checked);
}

export const isComplete = (draft: Draft): draft is Layout => !draft.includes(null);

export function checkLayout(rules: Rules, draft: Draft): Result<Layout> {
  const checked = checkDraft(rules, draft);
  if (!checked.ok) return checked;
  if (isComplete(checked.value)) return ok(checked.value);
  return fail({ code: 'unplaced-ship', ship: rules.ships[checked.value.indexOf(null)].name });
}

/** Turns a ship about its first cell, sliding it back along its new line as far as it must to fit. */
export function rotateShip(
  rules: Rules,
  draft: Draft,
  ship: number,
  { at, direction }: Placement,
): Result<Placement> {
  const { name, size } = rules.ships[ship];
  const turned = direction === 'h' ? 'v' : 'h';
  if (size > (turned === 'h' ? rules.width : rules.height)) {
    return fail({ code: 'off-board', why: 'turnedShip', ship: name });
  }
  const [column, row] = pointNamed(at);
  const attempts = range(size).map((back) => {
    const placement = slideOntoBoard(
      rules,
      ship,
      turned === 'h' ? column - back : column,
      turned === 'v' ? row - back : row,
      turned,
    );
    return checkPlacement(rules, draft, ship, placement);
  });
  return attempts.find((attempt) => attempt.ok) ?? attempts[0];
}

/** The ways to turn or mirror a board, which change nothing about its play. Turn 0 leaves it as it is. */
export const TURNS = 8;

interface Symmetry {
  cellOf: (cell: CellName) => CellName;
  positionOf: (position: Position) => Position;
}

export function symmetryOf(rules: Rules, turn: number): Symmetry {
  const { width, height, ships } = rules;
  const [flipsAcross, flipsDown, transposes] = [1, 2, 4].map((bit) => (turn & bit) > 0);

  /** The top-left cell of a box of this size, once it is turned. */
  function cornerOf(column: number, row: number, across = 1, down = 1): CellName {
    const [x, y] = [flipsAcross ? width - column - across : column, flipsDown ? height - row - down : row];
    return transposes ? pointName(y, x) : pointName(x, y);
  }
  const cellOf = (cell: CellName): CellName => cornerOf(...pointNamed(cell));

  function wreckOf(ship: number, wreck: Placement): Placement {
    const box = footprintOf(ships[ship].size, wreck);
    const isUpright = ships[ship].size > 1 && (wreck.direction === 'v') !== transposes;
    return { at: cornerOf(box.column, box.row, box.width, box.height), direction: isUpright ? 'v' : 'h' };
  }
  const reportOf = (report: Report): Report => ({
    ...report,
    cell: cellOf(report.cell),
    ...(report.wreck && { wreck: wreckOf(report.ship!, report.wreck) }),
  });

  return {
    cellOf,
    positionOf: ({ reports }) => ({
      rules: transposes ? { ...rules, width: height, height: width } : rules,
      reports: reports.map(reportOf),
    }),
  };
}
