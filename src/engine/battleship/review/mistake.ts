// What the reasons ask about a shot and the board around it.
import { boxFrom, cellsOf, clash, type Box } from '@/engine/battleship/evidence/box';
import { narrowed, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import { along, DIRECTIONS, isSunk, runFrom } from '@/engine/battleship/evidence/evidence';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import type { Cause } from '@/rules/battleship/review';
import type { Ship } from '@/rules/battleship/types';

interface Board extends PositionAnalysis {
  afloat: Ship[];
  /** The hits that no sunk ship could account for. */
  openHits: Set<Cell>;
}

/** A mistake at `cell`, with the star on `better`. */
export interface Mistake extends Board {
  cell: Cell;
  better: Cell;
  /** The other cells of its volley. */
  others: readonly Cell[];
}

export interface Finding {
  cause: Cause;
  marks?: Cell[];
  fits?: ShipGroup[];
}

export function boardOf(analysis: PositionAnalysis): Board {
  const { evidence, hits } = analysis.constraints;
  const openHits = new Set(hits);
  for (const { ship, hits: covered } of [...analysis.assignments.startingAt.values()].flat()) {
    if (covered.length === ship.length) for (const hit of covered) openHits.delete(hit);
  }
  const afloat = evidence.rules.ships.filter((_, ship) => !isSunk(evidence, ship));
  return { ...analysis, afloat, openHits };
}

/** Along the rows and the columns. */
export const stepsBetween = (size: Size, a: Cell, b: Cell): number =>
  Math.abs(columnOf(size, a) - columnOf(size, b)) + Math.abs(rowOf(size, a) - rowOf(size, b));

export const keepBoxes = (groups: readonly ShipGroup[], passes: (box: Box) => boolean): ShipGroup[] =>
  groups.map((ships) => narrowed(ships, ships.count, ships.boxes.filter(passes)));

/** The groups, with only the boxes that lie over all of these cells and over no sure water. */
export function fitsOver({ constraints, chances }: Board, cells: readonly Cell[]): ShipGroup[] {
  const { rules } = constraints.evidence;
  const spots = cells.map((cell) => boxFrom(rules, cell, 1, 'h'));
  return keepBoxes(
    constraints.groups,
    (box) =>
      spots.every((spot) => clash(box, spot, 0)) && cellsOf(rules, box).every((cell) => chances[cell] > 0),
  );
}

export const waysOf = (groups: readonly ShipGroup[]): number =>
  sum(groups.map(({ count, boxes }) => count * boxes.length));

/** The lines of open hits that start beside the cell. The longest comes first, and each has its nearest hit first. */
export const linesFrom = ({ constraints: { evidence }, openHits }: Board, cell: Cell): Cell[][] =>
  DIRECTIONS.flatMap((direction) =>
    ([-1, 1] as const).map((step) =>
      range(runFrom(evidence, cell, direction, step, (other) => openHits.has(other))).map((place) =>
        along(evidence.rules, cell, direction, (place + 1) * step),
      ),
    ),
  )
    .filter((line) => line.length > 0)
    .sort((a, b) => b.length - a.length);

/** The open hits that a shot follows up: those beside it, or else those whose ship could reach it. */
export function hitsFollowed(board: Board, cell: Cell): Cell[] {
  const beside = linesFrom(board, cell).map(([hit]) => hit);
  if (beside.length > 0 || board.openHits.size === 0) return beside;
  const { rules } = board.constraints.evidence;
  const reach = fitsOver(board, [cell]).flatMap(({ boxes }) => boxes.flatMap((box) => cellsOf(rules, box)));
  return [...new Set(reach)].filter((other) => board.openHits.has(other));
}
