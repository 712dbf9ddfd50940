import { neighbours, type Cell, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { percent } from '@/lib/words';

/** The covered cells that touch no number. Nothing tells them apart, so they share one chance of a mine. */
export interface OpenSea {
  cells: Set<Cell>;
  /** That chance as a sentence, to be shown once in place of their figures. */
  note: string;
}

/** Up to this many, a figure in each cell is easier to read than a sentence. */
const FEW_CELLS = 8;

export function openSeaOf(
  size: Size,
  { odds, exact }: { odds: ArrayLike<number>; exact: boolean },
  isOpen: (cell: Cell) => boolean,
): OpenSea | null {
  const unseen = range(odds.length).filter(
    (cell) => odds[cell] > 0 && odds[cell] < 1 && !neighbours(size, cell).some(isOpen),
  );
  if (unseen.length <= FEW_CELLS) return null;
  return {
    cells: new Set(unseen),
    note: `Risk away from numbers: ${exact ? '' : 'about '}${percent(odds[unseen[0]])}`,
  };
}
