import type { StatusText } from '@/components/Status';
import type { Conflict } from '@/engine/minesweeper/conflict';
import type { MinefieldFile } from '@/formats/minefield';
import { cellName, type Cell } from '@/lib/coordinates';
import { counted, listed } from '@/lib/words';

const MOST_NAMED = 4;

export const cellsAtFault = (conflict: Conflict): Cell[] =>
  conflict.code === 'number' ? [conflict.cell] : conflict.code === 'numbers' ? conflict.cells : [];

function causeOf(conflict: Conflict, { rules, cells }: MinefieldFile): string {
  switch (conflict.code) {
    case 'number': {
      const { cell, fewest, most } = conflict;
      const fault =
        cells[cell] < fewest
          ? `touches ${counted(fewest, 'known mine')}`
          : `has room around it for ${counted(most, 'mine')}`;
      return `${cellName(rules, cell)} shows ${cells[cell]}, but ${fault}.`;
    }
    case 'numbers': {
      const names = conflict.cells.map((cell) => cellName(rules, cell));
      if (names.length > MOST_NAMED) return `The ${names.length} outlined numbers cannot all be right.`;
      return `The numbers at ${listed(names)} cannot ${names.length === 2 ? 'both' : 'all'} be right.`;
    }
    case 'total': {
      const { fewest, most } = conflict;
      if (rules.mines < fewest)
        return `The board needs at least ${counted(fewest, 'mine')}, and the count is ${rules.mines}.`;
      if (rules.mines > most)
        return `The board has room for ${counted(most, 'mine')}, and the count is ${rules.mines}.`;
      return `These numbers fit ${fewest} mines or ${most}, but not ${rules.mines}.`;
    }
  }
}

export const describeConflict = (conflict: Conflict, position: MinefieldFile): StatusText => ({
  headline: 'This position is impossible',
  detail: causeOf(conflict, position),
  tone: 'danger',
});
