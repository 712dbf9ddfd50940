import { act, fireEvent, screen } from '@testing-library/react';
import { keyOf } from '@/components/input/keys';
import { selectStep } from '@/store/game/selectors';
import { minefieldOpened } from '@/store/minesweeper/events';
import { SAMPLE_CELLS } from '../support/games';
import { fieldWith, mineRecordOf } from '../support/minefields';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { fireEach, testStore } from '../support/store';

const [FIELD, OWN] = ['Minefield', 'Your fleet'];

async function sweeping() {
  const [store, record] = [testStore(), mineRecordOf(fieldWith(3, 3, 'A1', 'C3'))];
  store.dispatch(minefieldOpened(record));
  const app = renderApp(`/game/${record.id}`, store);
  await findGrid(FIELD);
  act(() => cell('A1', FIELD).focus());
  return app;
}

test.each([
  ['Russian', 'а', 'KeyF', 'F'],
  ['Greek', 'ρ', 'KeyR', 'R'],
  ['Greek', ';', 'KeyQ', 'Q'],
  ['Arabic', 'ى', 'KeyN', 'N'],
  ['Arabic', '؟', 'Slash', '?'],
  ['Dvorak', 'f', 'KeyY', 'F'],
  ['French', ',', 'KeyM', ','],
  ['Turkish', 'ı', 'KeyR', 'I'],
])('on a %s layout, %s on %s is %s', (_, key, code, name) => {
  expect(keyOf({ key, code })).toBe(name);
});

test('a Russian layout flags, and a held key does not unflag', async () => {
  await sweeping();
  for (const repeat of [false, true])
    fireEvent.keyDown(document.activeElement, { key: 'а', code: 'KeyF', repeat });
  expect(stateOf('A1', FIELD)).toBe('flagged');
});

test('in Minesweeper a key acts under the mouse or on the focus, whichever moved last', async () => {
  const { user } = await sweeping();
  await user.hover(cell('C3', FIELD));
  await user.keyboard('f{ArrowRight}f');
  await user.hover(cell('A3', FIELD));
  await user.unhover(cell('A3', FIELD));
  await user.keyboard('q');
  expect(['A1', 'C3', 'B1', 'A3'].map((name) => stateOf(name, FIELD))).toEqual([
    'covered',
    'flagged',
    'covered, question mark',
    'covered',
  ]);
});

test('R turns a ship that was chosen by mouse, but not while it is being typed', async () => {
  const { user } = renderApp('/versus');
  await findGrid(OWN);
  await user.click(button('Clear'));
  await user.keyboard('r');
  expect(status()).toHaveTextContent('The carrier will run down.');
  await user.type(screen.getByLabelText('Type a placement'), 'r');
  expect(status()).toHaveTextContent('The carrier will run down.');
});

test('once the game is over ← rewinds from the board, and Shift+← moves along the row', async () => {
  const { user, store } = renderApp('/solo/sample');
  await findGrid();
  act(() => fireEach(store, SAMPLE_CELLS));
  act(() => cell('E5').focus());
  await user.keyboard('{ArrowLeft}{Shift>}{ArrowLeft}{/Shift}');
  expect(selectStep(store.getState())).toBe(16);
  expect(cell('D5')).toHaveFocus();
});

test.each([
  ['/solo?rules=salvo', 'Enemy waters', 'Fire at the marked targets', 'Turn the selected ship'],
  ['/versus', OWN, 'Turn the selected ship', 'Autoplay'],
  ['/analysis', 'Enemy waters', 'Mark a miss', 'Hint'],
  ['/minesweeper?level=beginner', FIELD, 'Put a flag on, or take it off', 'Fire'],
])('the menu of %s leads to its own keys', async (route, grid, listed, unlisted) => {
  const { user } = renderApp(route);
  await findGrid(grid);
  await user.click(screen.getByLabelText('Options'));
  await user.click(screen.getByText('Keys'));
  const list = screen.getByText('This list').closest('dialog');
  expect(list).toHaveTextContent(listed);
  expect(list).not.toHaveTextContent(unlisted);
});

test.each([
  ['/solo/sample', 'Enemy waters', 'Type a target', 'в7', 'That В is a Cyrillic letter. Type the Latin B.'],
  [
    '/solo?rules=salvo',
    'Enemy waters',
    'Type a target',
    'A1 Ε2',
    'That Ε is a Greek letter. Type the Latin E.',
  ],
  ['/versus', OWN, 'Type a placement', 'carrier h С3', 'That С is a Cyrillic letter. Type the Latin C.'],
  ['/solo/sample', 'Enemy waters', 'Type a target', 'огонь 7', 'A cell is a letter and a number, like B7.'],
])('at %s, a line in another alphabet gets its reason', async (route, grid, field, line, reason) => {
  const { user } = renderApp(route);
  await findGrid(grid);
  if (grid !== OWN) await user.click(screen.getByLabelText('Keyboard'));
  await user.type(screen.getByLabelText(field), `${line}{Enter}`);
  expect(status()).toHaveTextContent(reason);
});
