import { fireEvent, screen, waitFor } from '@testing-library/react';
import { File } from 'node:buffer';
import { openBrowser, press } from '../support/browser';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { avf, evf, LOSS, PLAYER, rawvf, rmv, WIN } from '../support/replays';

function dropOnPage(files) {
  const dropped = Object.entries(files).map(([name, bytes]) => new File([bytes], name));
  fireEvent.drop(document, { dataTransfer: { types: ['Files'], files: dropped } });
}

async function drop(files) {
  const { loadPage, otherTab } = openBrowser();
  const app = renderApp('/minesweeper', loadPage());
  await screen.findByRole('button', { name: 'Open a file' });
  dropOnPage(files);
  return { ...app, saved: async () => (await otherTab.listAll()).value, otherTab };
}

test('a lost replay opens as a saved game, which says whose fault it was', async () => {
  const { saved, otherTab } = await drop({ 'lost.avf': avf(LOSS) });
  await findGrid('Minefield');
  await waitFor(() => expect(status()).toHaveTextContent('Your fault: there was no need to guess.'));
  const [{ id, score }] = await saved();
  expect(score).toBe(300);
  expect(JSON.stringify(await otherTab.loadUnchecked(id))).not.toContain(PLAYER);
});

test('several replays go to Games, which names those that were refused or doubted', async () => {
  const files = {
    'a.avf': avf(WIN),
    'a.evf': evf(WIN),
    'b.rmv': rmv(LOSS),
    'c.mvf': 'x',
    'd.rawvf': rawvf('click E1'),
  };
  await drop(files);
  const alert = await screen.findByRole('alert');
  expect(alert).toHaveTextContent(
    '3 games added. 1 game already here. 1 game could not be added. c.mvf: This is a replay from',
  );
  expect(alert).toHaveTextContent('b.rmv: The file says that the game was won');
  await screen.findByText('Unfinished, 1 move');
  expect(screen.queryByRole('link', { name: 'Resume' })).toBeNull();
});

test('an unfinished replay cannot be played on', async () => {
  const { user } = await drop({ 'part.rawvf': rawvf('click E1') });
  await findGrid('Minefield');
  await user.click(cell('A2', 'Minefield'));
  expect(stateOf('A2', 'Minefield')).toBe('covered');
  expect(status()).toHaveTextContent('The replay stops here');
});

test.each([
  ['cut.rmv', rmv(WIN).slice(0, 140), 'cut.rmv: This replay is cut off'],
  ['photo.png', 'x', 'photo.png: This is not a replay'],
  ['board.mine', 'x', 'board.mine: The first line must be'],
])('%s is refused in the menu', async (name, bytes, cause) => {
  await drop({ [name]: bytes });
  expect(await screen.findByRole('alert')).toHaveTextContent(cause);
});

test('a position whose flags add up says why it is no board, and can be played all the same', async () => {
  const { user } = await drop({ 'a.mine': '3x1x1\nH1F' });
  await screen.findByText(/not a playable board: it has only flags for mines/);
  await press(user, 'Play with mines under the flags');
  await waitFor(() => expect(status()).toHaveTextContent('Open any cell'));
});

test('the reason stays through an edit, so that the board keeps its place, and the odds can be switched off', async () => {
  const { user, unmount } = await drop({ 'a.mine': '4x1x1\nH1HH' });
  await waitFor(() => expect(stateOf('A1', 'Minefield')).toMatch(/50%/));
  await user.click(cell('D1', 'Minefield'));
  await waitFor(() => expect(location.hash).not.toMatch(/why/));
  expect(screen.getByText(/not a playable board/)).toBeVisible();
  await waitFor(() => expect(stateOf('A1', 'Minefield')).not.toBe('covered'));
  await user.click(screen.getByLabelText('Odds'));
  expect(stateOf('A1', 'Minefield')).toBe('covered');

  const address = location.hash.slice(1);
  unmount();
  renderApp(address);
  expect(await screen.findByLabelText('Odds')).not.toBeChecked();
});

test('a file dropped on a game or a position opens, or is refused on the spot', async () => {
  const { store } = await drop({ 'a.mine': '4x1x1\nH1HH' });
  await screen.findByText(/not a playable board/);
  dropOnPage({ 'b.mine': '3x1x1\nHHM' });
  await waitFor(() => expect(status()).toHaveTextContent('This board is from a file'));

  const { id } = store.getState().minefield;
  dropOnPage({ 'c.mine': '3x1x1\nHH' });
  await waitFor(() => expect(status()).toHaveTextContent('c.mine: Row 1 has 2 cells, not 3.'));
  expect(location.hash).toBe(`#/game/${id}`);

  dropOnPage({ 'lost.avf': avf(LOSS) });
  await waitFor(() => expect(status()).toHaveTextContent('You lost'));
  dropOnPage({ 'again.avf': avf(LOSS) });
  await screen.findByText('1 game already here.');
});
