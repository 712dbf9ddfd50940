import { fireEvent, render, screen } from '@testing-library/react';
import { Grid, turnBoard } from '@/components/Grid/Grid';

const size = { width: 3, height: 2 };
const board = { label: 'Board', size, lookOf: (cell) => ({ state: `${cell}` }), shadeOf: (cell) => cell };

it('draws rows as columns, and every cell keeps its name and index', () => {
  const onActivate = jest.fn();
  const { container } = render(<Grid {...turnBoard({ ...board, onActivate })} />);
  const rows = screen
    .getAllByRole('row')
    .map((row) => [...row.children].map((cell) => cell.getAttribute('aria-label')));
  expect(rows).toEqual([
    ['A1, 0', 'A2, 3'],
    ['B1, 1', 'B2, 4'],
    ['C1, 2', 'C2, 5'],
  ]);
  expect(container).toHaveTextContent('12ABC');
  fireEvent.click(screen.getByLabelText('C1, 2'));
  expect(onActivate.mock.calls[0][0]).toBe(2);
});

it('turns the overview, the cells to show, presses and keys with it', () => {
  const [onPress, flag] = [jest.fn(), jest.fn()];
  const turned = turnBoard({
    ...board,
    follow: 1,
    opensAt: 3,
    hint: { cell: 2, asked: 1 },
    onPress,
    keys: { flag },
  });
  expect(turned).toMatchObject({ follow: 2, opensAt: 1, hint: { cell: 4 } });
  expect([0, 1, 2, 3, 4, 5].map((cell) => turned.shadeOf(cell))).toEqual([0, 3, 1, 4, 2, 5]);
  turned.onPress({ cell: 1, kind: 'tap' });
  turned.keys.flag(4);
  expect([onPress.mock.calls, flag.mock.calls]).toEqual([[[{ cell: 3, kind: 'tap' }]], [[2]]]);
});
