import { act, screen, waitFor } from '@testing-library/react';
import { makePosition } from '@/formats/position';
import { CLASSIC } from '@/rules/battleship/presets';
import { openLibrary } from '@/services/library/openLibrary';
import { localValues } from '@/services/localValues';
import { createStore } from '@/store/createStore';
import { settingsChanged } from '@/store/settings';
import { fileOf } from '../support/browser';
import { shipsOf } from '../support/games';
import { fleet, match } from '../support/hiders';
import { freshBrowser } from '../support/library';
import { checked } from '../support/records';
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
  await settled('12 ways');
  await mark('C1', 'Miss');
  await settled('4 ways');
  expect(stateOf('F1')).toBe('unknown, 50%');
  expect(status()).toHaveTextContent(/Fire at [ABE]1: 100%/);
  await user.click(button('Undo'));
  await settled('12 ways');
});

test('a sinking asks which ship and where, and refuses one with no hits before it', async () => {
  const { user, mark } = await analysing();
  await mark('B1', 'Sunk');
  expect(status()).toHaveTextContent('No ship can be sunk at B1.');
  await mark('A1', 'Hit');
  await mark('B1', 'Sunk');
  await user.click(button('Ship 2, A1 to B1'));
  expect(stateOf('A1')).toBe('sunk ship 2');
  await settled('3 ways');
});

test('a contradiction names the shot', async () => {
  const { mark } = await analysing();
  await mark('B1', 'Miss');
  await mark('A1', 'Hit');
  await settled(/The odds cannot be worked out.*Shot 2.*A1/i);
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
  await settled('4 ways');
  expect(screen.getAllByRole('gridcell')).toHaveLength(6);
});

test('Undo takes back Open and a change of rules on an empty board, and Clear there is no change', async () => {
  const { user, store } = await analysing();
  const position = () => store.getState().analysis.position;
  const empty = position();
  const file = makePosition({ rules: CLASSIC, reports: [{ cell: 'B2', outcome: 'miss' }] });
  await user.upload(document.querySelector('[type="file"]'), fileOf(file));
  await waitFor(() => expect(stateOf('B2')).toBe('miss'));
  await user.click(button('Undo'));
  expect(position()).toEqual(empty);

  await user.click(screen.getByLabelText('Russian'));
  await user.click(button('Clear'));
  expect(screen.queryByText(/The board was cleared/)).toBeNull();
  await user.click(button('Undo'));
  expect(position()).toEqual(empty);
});

test('a marked cell is corrected or cleared, and never the advised one instead', async () => {
  const { user, mark, store } = await analysing();
  const marks = () =>
    store.getState().analysis.position.reports.map(({ cell, outcome }) => `${cell} ${outcome}`);
  await mark('C1', 'Miss');
  await mark('F1', 'Hit');
  await mark('C1', 'Hit');
  expect(marks()).toEqual(['C1 hit', 'F1 hit']);
  await user.click(cell('C1'));
  await user.click(button('Remove'));
  expect(marks()).toEqual(['F1 hit']);
  await user.click(button('Undo'));
  await user.click(button('Undo'));
  expect(marks()).toEqual(['C1 miss', 'F1 hit']);
});

test('a correction names the later mark that forbids it, and a sunk fleet takes no more', async () => {
  const { mark } = await analysing({ ships: shipsOf(2) });
  await mark('A1', 'Hit');
  await mark('B1', 'Sunk');
  await mark('A1', 'Miss');
  expect(status()).toHaveTextContent('The sunk ship at B1 needs A1 to stay as it is.');
  await mark('E1', 'Miss');
  expect(status()).toHaveTextContent('nothing more to mark');
  expect(stateOf('E1')).toMatch(/^unknown/);
});

test('keys stay with the focused cell, and off the board they follow the advice', async () => {
  const { user, mark } = await analysing();
  await mark('C1', 'Miss');
  await settled('4 ways');
  await user.click(cell('F1'));
  await user.keyboard('{ArrowLeft}h');
  expect(stateOf('E1')).toBe('hit, selected');
  await settled(/can lie in/);
  await user.keyboard('m');
  expect(stateOf('E1')).toBe('miss, selected');
  expect(screen.getAllByLabelText(/, (miss|hit)/)).toHaveLength(2);

  await user.click(button('Hit'));
  await settled(/can lie in/);
  const [next] = (await screen.findByLabelText(/selected/)).getAttribute('aria-label').split(',');
  await user.keyboard('m');
  expect([stateOf(next), stateOf('E1')]).toEqual(['miss', 'hit']);
});

test('a change of rules keeps the marks that apply, says what went, and can be undone after a reload', async () => {
  const services = testServices();
  const { user, mark, unmount } = await analysing({}, services);
  await mark('C1', 'Miss');
  await mark('A1', 'Hit');
  await user.click(screen.getByLabelText('Name only'));
  expect([stateOf('C1'), stateOf('A1')]).toEqual(['miss', 'hit']);
  await user.click(screen.getByLabelText('Every hit'));
  expect(screen.getByRole('alert')).toHaveTextContent('1 mark does not fit these rules');
  unmount();
  const later = await analysing({}, services);
  await later.user.click(button('Undo'));
  expect([stateOf('C1'), stateOf('A1')]).toEqual(['miss', 'hit']);
});

test('another tab’s marks appear, and are built on', async () => {
  const { mark } = await analysing({}, testServices({ localValues }));
  await mark('C1', 'Miss');
  localValues.write('analysis', localValues.read('analysis').replace('C1', 'F1'));
  act(() => void dispatchEvent(new StorageEvent('storage', { key: 'hindsight.analysis' })));
  await mark('A1', 'Hit');
  expect(JSON.parse(localValues.read('analysis')).shots.map(({ at }) => at)).toEqual(['F1', 'A1']);
});

test('the same refusal twice is shown twice', async () => {
  const { user, mark } = await analysing();
  await mark('B1', 'Sunk');
  const first = screen.getByText(/No ship can be sunk/);
  await user.click(button('Sunk'));
  expect(screen.getByText(/No ship can be sunk/)).not.toBe(first);
});

test('whose fleet it is can be chosen, is said in words, and outlasts the page', async () => {
  const rules = { ...CLASSIC, width: 6, height: 6, ships: shipsOf(2, 2) };
  const game = match(1, 'Bob');
  game.seats.forEach((player, seat) => (player.layout = fleet(1, seat, rules)));
  const library = openLibrary(freshBrowser()());
  await library.adopt(checked({ ...game, rules }));
  const services = testServices({ library });
  const { user, unmount } = await analysing(rules, services);
  await settled('Fire at');
  const atRandom = stateOf('A1');

  await user.click(screen.getByLabelText('A person'));
  await screen.findByText(/where people like to hide ships\. We guess that people hide on this board/);
  await waitFor(() => expect(stateOf('A1')).not.toBe(atRandom));
  await user.selectOptions(screen.getByLabelText('Which person?'), 'Bob');
  await screen.findByText(/hid in 1 earlier game/);

  unmount();
  await analysing(rules, services);
  expect(await screen.findByLabelText('Which person?')).toHaveDisplayValue('Bob');
});
