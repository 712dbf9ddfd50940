// The geometry of a ship's possible place, packed into one integer.
import { cellAt, cellName, cellNamed, columnOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import type { Direction, Draft, Placement, Rules } from '@/rules/battleship/types';

/**
 * One place where a ship might lie: its first and last column and row, seven bits each.
 * A large board has a million of these, so they are small integers and not objects.
 */
export type Box = number;

export const boxOf = (left: number, top: number, right: number, bottom: number): Box =>
  left | (top << 7) | (right << 14) | (bottom << 21);

export const leftOf = (box: Box): number => box & 127;
export const topOf = (box: Box): number => (box >> 7) & 127;
export const rightOf = (box: Box): number => (box >> 14) & 127;
export const bottomOf = (box: Box): number => box >> 21;

export function boxFrom(size: Size, first: Cell, length: number, direction: Direction): Box {
  const left = columnOf(size, first);
  const top = rowOf(size, first);
  return direction === 'h'
    ? boxOf(left, top, left + length - 1, top)
    : boxOf(left, top, left, top + length - 1);
}

export const firstCellOf = (size: Size, box: Box): Cell => cellAt(size, leftOf(box), topOf(box));
export const lastCellOf = (size: Size, box: Box): Cell => cellAt(size, rightOf(box), bottomOf(box));

/** A ship of one cell counts as lying across. */
export const isAcross = (box: Box): boolean => topOf(box) === bottomOf(box);

/** The boxes of the ships that are placed. */
export const boxesOf = (rules: Rules, draft: Draft): Box[] =>
  draft.flatMap((placement, ship) =>
    placement
      ? boxFrom(rules, cellNamed(rules, placement.at), rules.ships[ship].size, placement.direction)
      : [],
  );

export const placementOf = (size: Size, box: Box): Placement => ({
  at: cellName(size, firstCellOf(size, box)),
  direction: isAcross(box) ? 'h' : 'v',
});

/** The step from one of the box's cells to the next. */
export const strideOf = ({ width }: Size, box: Box): number => (isAcross(box) ? 1 : width);

export function cellsOf(size: Size, box: Box): Cell[] {
  const cells: Cell[] = [];
  const last = lastCellOf(size, box);
  const stride = strideOf(size, box);
  for (let cell = firstCellOf(size, box); cell <= last; cell += stride) cells.push(cell);
  return cells;
}

export const lengthOf = (box: Box): number => rightOf(box) - leftOf(box) + bottomOf(box) - topOf(box) + 1;

/** How likely each box of one length is, beside the others. */
export interface BoxWeights {
  width: number;
  /** Two for each cell: the box that starts there and runs across, and the one that runs down. */
  bySlot: Float64Array;
}

export const slotOf = (width: number, box: Box): number =>
  2 * (topOf(box) * width + leftOf(box)) + (isAcross(box) ? 0 : 1);

/** Without weights, every box counts as 1. */
export const weightOf = (weights: BoxWeights | undefined, box: Box): number =>
  weights ? weights.bySlot[slotOf(weights.width, box)] : 1;

/** Adds the amount to each cell under the box. */
export function addUnder(size: Size, totals: Float64Array, box: Box, amount: number): void {
  const last = lastCellOf(size, box);
  const stride = strideOf(size, box);
  for (let cell = firstCellOf(size, box); cell <= last; cell += stride) totals[cell] += amount;
}

/** Whether two ships cannot both lie so. The gap is the water that the rules want between them: 0 or 1. */
export const clash = (a: Box, b: Box, gap: number): boolean =>
  ((rightOf(b) + gap - leftOf(a)) |
    (rightOf(a) + gap - leftOf(b)) |
    (bottomOf(b) + gap - topOf(a)) |
    (bottomOf(a) + gap - topOf(b))) >=
  0;
