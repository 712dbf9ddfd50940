import { screen } from '@testing-library/react';
import { CLASSIC } from '@/rules/battleship/presets';
import { createStore } from '@/store/createStore';
import { button, findGrid, renderApp, renderIn, status } from '../support/renderApp';
import { fireEach, started, testServices, testStore } from '../support/store';

async function pasting(text, store?) {
  const app = renderApp('/rules', store);
  await app.user.click(await screen.findByLabelText(/paste its text/, {}, { timeout: 10_000 }));
  await app.user.paste(text);
  return app;
}

test('a pasted file is previewed with its warnings, swapped, and played', async () => {
  const { user, store } = await pasting('Board: 8x5\nBoat: Canoe, 2\nMines: 3');
  expect(status()).toHaveTextContent(/1 ship on 8×5.*Mines/);
  await user.click(button('Swap width and height'));
  expect(screen.getByText('5 wide, 8 high')).toBeInTheDocument();
  await user.click(button('Play these rules'));
  await findGrid();
  expect(store.getState().board.size).toEqual({ width: 5, height: 8 });
  expect(store.getState().fleet.ships).toEqual([{ name: 'Canoe', size: 2 }]);
});

test('a file’s own layout is the one played, and turns with the board', async () => {
  const { user, store } = await pasting(
    '{width: 4, height: 2, shipTypes: {raft: {size: 3, count: 1}}, layout: [{ship: "raft", positions: [[1,1],[2,1],[3,1]]}]}',
  );
  await user.click(button('Swap width and height'));
  await user.click(button('Play these rules'));
  await findGrid();
  expect(store.getState().fleet.layouts[1]).toEqual([{ at: 'B2', direction: 'v' }]);
});

test('a bad file names the line, and leaves the game and the rules alone', async () => {
  const store = testStore();
  store.dispatch(started());
  fireEach(store, ['A1']);
  await pasting('Board: 8x5\nBoat: Canoe, -2', store);
  expect(screen.getByRole('alert')).toHaveTextContent(/line 2.*Canoe/i);
  expect(store.getState().shots).toHaveLength(1);
  expect(store.getState().settings.rules).toEqual(CLASSIC);
});

test('the form refuses a fleet that does not fit', async () => {
  const { user } = await pasting('Board: 2x2\nBoat: a, 2\nBoat: b, 2');
  await user.click(button('Add a ship'));
  expect(await screen.findByRole('alert')).toHaveTextContent('does not fit');
  expect(button('Play these rules')).toBeDisabled();
});

test('unkept rules outlast a reload, and a preset takes the file’s summary away', async () => {
  const services = testServices();
  (await pasting('Board: 8x5\nBoat: Canoe, 2', createStore(services))).unmount();
  const { user } = renderApp('/rules', createStore(services));
  expect(await screen.findByText('8 wide, 5 high')).toBeInTheDocument();
  expect(status()).toHaveTextContent('1 ship on 8×5');
  await user.click(screen.getByLabelText('Classic'));
  expect(status()).toBeEmptyDOMElement();
});

test('kept rules survive Classic, and another shot after a hit survives Salvo', async () => {
  const { user, store } = await pasting('Board: 8x5\nBoat: Canoe, 2');
  await user.click(screen.getByLabelText(/^Another shot/));
  for (let press = 0; press < 2; press++) await user.click(screen.getByLabelText(/^Salvo:/));
  await user.click(button('Keep for later'));
  const own = store.getState().settings.rules;
  expect(own).toMatchObject({ width: 8, shootAgain: true });

  await user.click(await screen.findByText('Rules and names'));
  await user.click(screen.getByLabelText('Salvo'));
  await user.click(screen.getByLabelText('Single shots'));
  await user.selectOptions(screen.getByLabelText('Rules'), 'classic');
  await user.selectOptions(screen.getByLabelText('Rules'), 'custom');
  expect(store.getState().settings.rules).toEqual(own);
});

test('a file’s warnings are stored as facts, and worded after a reload', async () => {
  const services = testServices();
  (await pasting('Board: 8x5\nBoat: Canoe, 2\nMines: 3', createStore(services))).unmount();
  expect(services.localValues.read('rulesDraft').file.warnings).toEqual([
    expect.objectContaining({ code: 'skipped' }),
  ]);
  renderApp('/rules', createStore(services));
  expect(await screen.findByRole('list', { name: 'Warnings' })).toHaveTextContent('Mines');
});

test('a draft that was stored with its file’s report in sentences opens whole', async () => {
  const services = testServices();
  const file = { summary: 'sea.ini: 5 ships on 9×10.', warnings: ['Line 3 was skipped.'] };
  services.localValues.write('rulesDraft', { rules: { ...CLASSIC, width: 9 }, file });
  renderApp('/rules', createStore(services));
  expect(await screen.findByText('9 wide, 10 high')).toBeInTheDocument();
  expect(status()).toHaveTextContent(file.summary + file.warnings[0]);
});

test('a preset ship is shown in the page’s language, and keeps its id until its name is edited', async () => {
  const { store, user, say } = await renderIn('ar-XB', '/rules');
  const nameOf = (number) => screen.findByLabelText(say('rulesEditor.shipName', { number }));
  expect(await nameOf(1)).toHaveValue(say('ship.carrier', { place: 'sentence' }));
  await user.clear(await nameOf(2));
  await user.type(await nameOf(2), 'boathouse');
  const [first, second] = store.getState().rulesDraft.rules.ships;
  expect([first.name, second.name]).toEqual(['carrier', 'boathouse']);
});
