import fc from 'fast-check';
import { examinePosition } from '@/engine/minesweeper/conflict';
import { describeConflict } from '@/features/minesweeper/position/positionStatus';
import { readPositionText } from '@/formats/minefield';
import { range } from '@/lib/lists';
import { MINE, numbersOf } from '@/rules/minesweeper/layout';
import { COVERED } from '@/rules/minesweeper/types';
import { smallFields } from '../../support/minefields';
import { layoutsFitting, scattered } from '../../support/sweeping';
import { say } from '../../support/words';

it.each([
  ['3x1x1-2HH', 'A1 shows 2, but has room around it for 1 mine.'],
  ['3x1x1-H3H', 'B1 shows 3, but has room around it for 2 mines.'],
  ['4x1x2-X0HH', 'B1 shows 0, but touches 1 known mine.'],
  ['4x1x1-1H0H', 'The numbers at A1 and C1 cannot both be right.'],
  ['4x1x1-H2HH', 'The board needs at least 2 mines, but is set to 1.'],
  ['4x1x3-H1HH', 'The board has room for 2 mines, but is set to 3.'],
  ['4x1x1-XXHH', 'The board needs at least 2 mines, but is set to 1.'],
])('says why %s is impossible', (text, cause) => {
  const position = readPositionText(text).value;
  const { conflict } = examinePosition(position, position.shownMines).value;
  expect(describeConflict(say, conflict, position)).toBe(cause);
});

it('finds a conflict just when no layout fits, and blames only numbers that clash', () => {
  fc.assert(
    fc.property(smallFields(3), fc.nat(), fc.nat(4), (rules, seed, number) => {
      const cells = [...scattered(rules, 0.6, seed).cells];
      cells[seed % cells.length] = number;
      const { conflict } = examinePosition({ rules, cells }, []).value;
      expect(conflict === undefined).toBe(layoutsFitting({ rules, cells }).length > 0);
      if (!conflict) return;

      const covered = range(cells.length).filter((cell) => cells[cell] === COVERED);
      const fillings = range(2 ** covered.length).map((bits) =>
        numbersOf(
          rules,
          covered.filter((_, place) => (bits >> place) & 1),
        ),
      );
      const fitting = (clues) =>
        fillings.filter((numbers) => clues.every((cell) => numbers[cell] === cells[cell]));
      if (conflict.code !== 'total')
        return void expect(fitting(conflict.cells ?? [conflict.cell])).toEqual([]);
      const counts = fitting(range(cells.length).filter((cell) => cells[cell] !== COVERED)).map(
        (numbers) => numbers.filter((shown) => shown === MINE).length,
      );
      expect(conflict).toMatchObject({ fewest: Math.min(...counts), most: Math.max(...counts) });
    }),
  );
});
