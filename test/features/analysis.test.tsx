import { screen, waitFor } from '@testing-library/react';
import { CLASSIC } from '../../src/rules/battleship/presets';
import { createStore } from '../../src/store/createStore';
import { settingsChanged } from '../../src/store/settings';
import { shipsOf } from '../support/games';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { testServices } from '../support/store';

async function analysing(changes = {}, services = testServices()) {
  const store = createStore(services);
  store.dispatch(
    settingsChanged({ rules: { ...CLASSIC, width: 6, height: 1, ships: shipsOf(2, 2), ...changes } }),
  );
  const app = renderApp('/analysis', store);
  await findGrid();
  async function mark(name, outcome) {
    await app.user.click(cell(name));
    await app.user.click(button(outcome));
  }
  return { ...app, mark };
}

const settled = (text) => waitFor(() => expect(status()).toHaveTextContent(text));

test('marks change the odds and the advice, and Undo takes them back', async () => {
  const { user, mark } = await analysing();
  await settled('12 layouts fit');
  await mark('C1', 'Miss');
  await settled('4 layouts fit');
  expect(stateOf('F1')).toBe('unknown, 50%');
  expect(status()).toHaveTextContent(/Fire at [ABE]1: 100%/);
  await user.click(button('Undo'));
  await settled('12 layouts fit');
});

test('a sinking asks which ship and where, and refuses one with no hits before it', async () => {
  const { user, mark } = await analysing();
  await mark('B1', 'Sunk');
  expect(status()).toHaveTextContent('No ship can be sunk at B1.');
  await mark('A1', 'Hit');
  await mark('B1', 'Sunk');
  await user.click(button('Ship 2, A1 to B1'));
  expect(stateOf('A1')).toBe('sunk ship 2');
  await settled('3 layouts fit');
});

test('a contradiction names the shot', async () => {
  const { mark } = await analysing();
  await mark('B1', 'Miss');
  await mark('A1', 'Hit');
  await settled(/No odds for this position.*Shot 2.*A1/i);
});

test('Undo brings back a cleared board, and the position outlasts the page', async () => {
  const services = testServices();
  const { user, mark, unmount } = await analysing({}, services);
  await mark('C1', 'Miss');
  await user.click(button('Clear'));
  expect(stateOf('C1')).toMatch(/^unknown/);
  await user.click(button('Undo'));
  unmount();
  await analysing({ width: 9 }, services);
  expect(stateOf('C1')).toBe('miss');
  await settled('4 layouts fit');
  expect(screen.getAllByRole('gridcell')).toHaveLength(6);
});
