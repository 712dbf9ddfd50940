import { act, fireEvent, screen, within } from '@testing-library/react';
import { settingsChanged } from '@/store/settings';
import { SAMPLE_CELLS } from '../support/games';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { fireEach, testStore } from '../support/store';

async function sampleGame(cells = [], store?) {
  const app = renderApp('/solo/sample', store);
  await findGrid();
  act(() => fireEach(app.store, cells));
  return app;
}

const scrubTo = (value) => fireEvent.change(screen.getByLabelText('Replay'), { target: { value } });
const shown = () => Number(screen.getByLabelText('Replay').value);

test('a shot is told as a miss, a hit or a sinking, with the score and the fleet', async () => {
  const { user } = await sampleGame();
  await user.click(cell('J10'));
  expect(status()).toHaveTextContent('Miss at J10 1 shot · 0 hits · 5 ships afloat');
  await user.click(cell('A1'));
  expect(status()).toHaveTextContent('Hit at A1');
  await user.click(cell('B1'));
  expect(status()).toHaveTextContent(/^Destroyer sunk at B1 3 shots · 2 hits · 4 ships afloat$/);
  expect(['J10', 'A1', 'C1'].map((name) => stateOf(name))).toEqual(['miss', 'sunk destroyer', 'unknown']);
  expect(screen.getByLabelText('Enemy ships')).toHaveTextContent(/Submarine, afloat.*Destroyer, sunk/);
});

test('a double click is one shot', async () => {
  const { user, store } = await sampleGame([], testStore({ now: () => 0 }));
  await user.dblClick(cell('A1'));
  expect(store.getState().shots).toHaveLength(1);
  expect(status()).toHaveTextContent(/^Hit at A1/);
});

test.each([
  ['a 1', 'You already fired at A1.'],
  ['K1', 'K1 is off the board (A1 to J10).'],
  ['fire!', 'A cell is a letter and a number, like B7.'],
])('typing %j gets a reason and costs nothing', async (text, reason) => {
  const { user, store } = await sampleGame();
  await user.click(screen.getByLabelText('Keyboard'));
  await user.type(screen.getByLabelText('Type a target'), `1a{Enter}${text}{Enter}`);
  expect(status()).toHaveTextContent(reason);
  expect(store.getState().shots.map((shot) => shot.cell)).toEqual(['A1']);
});

test('the grid is one tab stop, moved by arrows and fired by Enter or Space', async () => {
  const { user } = await sampleGame();
  act(() => cell('A1').focus());
  await user.keyboard('{ArrowLeft}{Enter}{ArrowRight} {ArrowDown}');
  expect(stateOf('B1')).toBe('sunk destroyer');
  expect(cell('B2')).toHaveFocus();
  expect([...(await findGrid()).querySelectorAll('[tabindex="0"]')]).toEqual([cell('B2')]);
  expect(shown()).toBe(2);
});

test('with the setting on, a tap aims and a second tap fires', async () => {
  const { user, store } = await sampleGame();
  act(() => store.dispatch(settingsChanged({ aimFirst: true })));
  await user.click(cell('C3'));
  await user.click(cell('A1'));
  expect([stateOf('C3'), stateOf('A1')]).toEqual(['unknown', 'targeted']);
  await user.click(cell('A1'));
  expect(stateOf('A1')).toBe('hit');
});

test('while rewound the past is shown, firing is off, and "Back to live" returns', async () => {
  const { user, store } = await sampleGame(['A1', 'B1', 'J10']);
  scrubTo(1);
  expect(['A1', 'B1', 'J10'].map((name) => stateOf(name))).toEqual(['hit', 'unknown', 'unknown']);
  expect(status()).toHaveTextContent('Hit at A1 1 shot · 1 hit · 5 ships afloat');
  await user.click(cell('E5'));
  expect(status()).toHaveTextContent('Press Back to live to fire.');
  expect(store.getState().shots).toHaveLength(3);
  await user.click(button('Back to live'));
  expect(shown()).toBe(3);
});

test('the buttons, the keys and the shot list all move the scrubber', async () => {
  const { user } = await sampleGame(['A1', 'B1', 'J10', 'J9']);
  expect(screen.queryByLabelText('First shot')).toBeNull();
  await user.click(screen.getByLabelText('Replay buttons'));
  const steps = [];
  for (const name of ['First shot', 'Next shot', 'Last shot', 'Previous shot']) {
    await user.click(screen.getByLabelText(name));
    steps.push(shown());
  }
  for (const key of ['{Home}', '{ArrowRight}', '{End}', '{ArrowLeft}']) {
    await user.keyboard(key);
    steps.push(shown());
  }
  await user.click(screen.getByLabelText('Shot list'));
  await user.click(within(await screen.findByLabelText('Shots', { selector: 'ol' })).getByText('B1'));
  expect([...steps, shown()]).toEqual([0, 1, 4, 3, 0, 1, 4, 3, 2]);

  act(() => document.activeElement.blur());
  await user.keyboard(' ');
  expect(screen.getByLabelText('Pause')).toBeInTheDocument();
  await user.keyboard(' ?');
  expect(await screen.findByRole('dialog', { name: 'Keys' })).toHaveTextContent('Play or pause the replay');
});

test('in a phone’s list of shots, Home and End go to the first shot and the last', async () => {
  const { user } = await sampleGame(['J10', 'A1', 'B1']);
  await user.click(screen.getByLabelText('Shot list'));
  const list = await screen.findByLabelText('Shots', { selector: 'ol' });
  act(() => within(list).getByRole('button', { current: 'step' }).focus());
  const steps = [];
  for (const key of ['{Home}', '{End}']) {
    await user.keyboard(key);
    steps.push(shown());
  }
  expect(steps).toEqual([1, 3]);
});

test('after the win nothing more can be fired, and a switch shows the ships at any step', async () => {
  const { user, store } = await sampleGame(SAMPLE_CELLS.slice(0, -1));
  expect(screen.queryByLabelText('Show ships')).toBeNull();
  await user.click(cell('B1'));
  expect(status()).toHaveTextContent('You won in 17 shots!');
  await user.click(cell('J10'));
  expect(store.getState().shots).toHaveLength(17);

  scrubTo(0);
  expect(stateOf('C10')).toBe('unknown');
  await user.click(screen.getByLabelText('Show ships'));
  expect(stateOf('C10')).toBe('ship carrier');
  expect(screen.queryByText('Back to live')).toBeNull();
  await user.click(button('Last shot'));
  await user.click(button('Play again'));
  expect(await screen.findByText('Find the hidden fleet')).toBeInTheDocument();
});

test.each([
  ['/versus?level=commodore', 'The level cannot be “commodore”. Choose from cadet, captain, admiral.'],
  ['/no/such/page', 'This address is not a page of Hindsight.'],
])('%s says what is wrong', async (route, message) => {
  renderApp(route);
  expect(await screen.findByRole('alert')).toHaveTextContent(message);
});
