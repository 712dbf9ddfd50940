import { act, fireEvent, screen } from '@testing-library/react';
import { battleOpened, playerResigned } from '@/store/battleship/events';
import { deviceTaken } from '@/store/battleship/viewer';
import { layoutOf, SAMPLE } from '../support/games';
import { button, findGrid, renderApp, status } from '../support/renderApp';
import { fireEach, started, testStore } from '../support/store';

const START = started({ mode: 'hotseat', layouts: [SAMPLE, layoutOf('A5h A6h A7h A8h A9h')] });

/** The Owls have fired once, and the Foxes hold the device. */
async function withFoxes() {
  const store = testStore();
  store.dispatch(START);
  fireEach(store, ['J10']);
  store.dispatch(deviceTaken({ seat: 1 }));
  const app = renderApp(`/game/${START.payload.id}`, store);
  await findGrid();
  return app;
}

test('Play again shows no fleet until the first team has the device', async () => {
  const { store, user } = await withFoxes();
  await act(async () => store.dispatch(playerResigned({ seat: 0 })));
  await user.click(await screen.findByText('Play again'));
  await screen.findByText(/It is your turn to place your fleet/);
  expect(status()).toHaveTextContent('Pass the device to Blue Team');
  expect(document.querySelector('[role="grid"]')).toBeNull();
  await user.click(button('I’m ready'));
  await findGrid('Your fleet');
  expect(status()).toHaveTextContent('Place your fleet, Blue Team');
});

test('rewinding to the start does not call the other team to the screen', async () => {
  await withFoxes();
  fireEvent.change(screen.getByLabelText('Replay'), { target: { value: 0 } });
  expect(status()).toHaveTextContent('Before the first shot');
  expect(status()).not.toHaveTextContent('turn');
});

test.each([
  [0, 'Foxes', 'Owls'],
  [1, 'Owls', 'Foxes'],
])('a game that seat %i lost reopens as the %s saw it', async (resigned, winner, loser) => {
  const store = testStore();
  store.dispatch(battleOpened({ ...START.payload, shots: [], resigned }));
  renderApp(`/game/${START.payload.id}`, store);
  await findGrid();
  expect(status()).toHaveTextContent(`${winner} won!`);
  expect(screen.getByRole('heading', { name: /waters$/ })).toHaveTextContent(loser);
});
