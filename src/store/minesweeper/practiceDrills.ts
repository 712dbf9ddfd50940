import { labelOf } from '@/formats/record/summarise';
import type { CheckedRecord } from '@/formats/record/types';
import { cellAt, cellCount, cellName, cellNamed, columnOf, rowOf, type Cell } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { faceOf, fieldPositionOf } from '@/rules/minesweeper/view';
import type { FieldDrill } from './practice';

/** Left for right, top for bottom, or both. None changes the board's shape, and each undoes itself. */
const MIRRORS = [
  { across: true, down: false },
  { across: false, down: true },
  { across: true, down: true },
];

/** The position before the move at this index, mirrored so that remembering the game does not solve it. */
export function guessToPractise(
  saved: CheckedRecord & { kind: 'minesweeper' },
  index: number,
  turn: number,
): FieldDrill | null {
  const { game } = saved;
  if (index >= game.moves.length) return null;
  const { rules, cells } = fieldPositionOf(game, index);
  const { across, down } = MIRRORS[turn % MIRRORS.length];
  function mirrored(cell: Cell): Cell {
    const [column, row] = [columnOf(rules, cell), rowOf(rules, cell)];
    return cellAt(rules, across ? rules.width - 1 - column : column, down ? rules.height - 1 - row : row);
  }
  const everyCell = range(cellCount(rules));
  return {
    kind: 'minesweeper',
    position: { rules, cells: everyCell.map((cell) => cells[mirrored(cell)]) },
    flags: everyCell.filter((cell) => faceOf(game, mirrored(cell), index) === 'flagged'),
    played: cellName(rules, mirrored(cellNamed(rules, game.moves[index].cell))),
    label: labelOf(saved.record),
  };
}
