import { fireEvent, screen } from '@testing-library/react';
import { parseMineText, positionText } from '@/formats/minefield';
import { minefieldOpened } from '@/store/minesweeper/events';
import { paths } from '@/store/routes';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { testStore } from '../support/store';

const mine = (name) => cell(name, 'Minefield');
const statesOf = (...names) => names.map((name) => stateOf(name, 'Minefield'));

async function renderGame(game) {
  const store = testStore();
  const record = mineRecordOf(game);
  store.dispatch(minefieldOpened(record));
  const app = renderApp(`/game/${record.id}`, store);
  await findGrid('Minefield');
  return app;
}

it.each([
  ['width=8&height=3&mines=5', { rules: { width: 8, height: 3, mines: 5 }, dealer: 'random' }],
  ['level=beginner&no-guess=0', { dealer: 'random' }],
  ['level=beginner&no-guess=1', { dealer: 'no-guess' }],
  ['level=Beginner&no-guess', { rules: { width: 9, height: 9, mines: 10 }, dealer: 'no-guess' }],
])('starts a game from ?%s, and gives way to its own route', async (query, game) => {
  const { store } = renderApp(`/minesweeper?${query}`);
  await findGrid('Minefield');
  expect(store.getState().minefield).toMatchObject(game);
  expect(location.hash).toBe(`#/game/${store.getState().minefield.id}`);
});

it.each([
  ['?width=5&height=5&mines=25', 'from 1 to 24 mines'],
  ['?width=5&height=1e1&mines=2', 'The height must be a whole number from 1 to 100'],
  ['?mines=2', 'The width must be'],
  ['?level=hard', 'one of beginner, intermediate, expert'],
  ['/odds/3x1x1-H9H', 'B1 is not one of'],
  ['/odds/3x2x1-H1H', 'too short'],
])('explains why %s cannot open', async (rest, cause) => {
  renderApp(`/minesweeper${rest}`);
  expect(await screen.findByRole('alert', {}, { timeout: 10_000 })).toHaveTextContent(cause);
});

it('refuses a custom field with the range, and remembers one that works', async () => {
  const { user, store } = renderApp('/minesweeper');
  const type = async (label, text) =>
    fireEvent.change(await screen.findByLabelText(label), { target: { value: text } });
  await type('Width', '4');
  await type('Height', '4');
  await user.click(button('Play'));
  expect(screen.getByRole('alert')).toHaveTextContent('A 4x4 minefield takes from 1 to 15 mines.');
  await type('Mines', '3');
  await user.click(button('Play'));
  await findGrid('Minefield');
  expect(store.getState().settings.minesweeper.custom).toEqual({ width: 4, height: 4, mines: 3 });
});

it('restarts from the header of a wide screen, and offers the way back', async () => {
  const media = jest.spyOn(window, 'matchesMedia').mockImplementation((query) => query.includes('900px'));
  try {
    await renderGame(play(fieldWith(3, 3, 'A1'), 'open B2'));
    fireEvent.click(screen.getByText('New game', { selector: 'header button' }));
    expect(await screen.findByText('You left the last game unfinished.')).toBeInTheDocument();
    expect(await screen.findByText('Undo restart')).toBeEnabled();
  } finally {
    media.mockRestore();
  }
});

it('plays by keyboard, and speaks each result', async () => {
  const { user } = await renderGame(fieldWith(3, 3, 'A1', 'C3'));
  mine('A1').focus();
  await user.keyboard('q');
  expect(status()).toHaveTextContent('Question mark on A1');
  await user.keyboard('f');
  expect(status()).toHaveTextContent('A1 flagged 1 mine left');
  await user.keyboard('{ArrowRight}{Enter}');
  expect(status()).toHaveTextContent('B1 shows 1');
  await user.keyboard('c');
  expect(status()).toHaveTextContent(
    /Opened 4 cells around B1.*C1 shows 0\. A2 shows 1\. B2 shows 2\. C2 shows 1\./,
  );
});

it('draws the same page for two layouts that have told the same', async () => {
  const pages = [];
  for (const place of ['A1', 'C3']) {
    const { container, unmount } = await renderGame(play(fieldWith(3, 3, place), 'flag A1', 'open B2'));
    pages.push(container.querySelector('main').innerHTML.replace(/\d+ days/, ''));
    unmount();
  }
  expect(pages[0]).toBe(pages[1]);
});

it('shows a loss, whose fault it was and why, and lets it be tried again', async () => {
  const { user, store } = await renderGame(
    play(fieldWith(5, 2, 'B1', 'D1', 'E1'), 'open A2', 'open B2', 'flag C2'),
  );
  fireEvent.click(mine('B1'));
  expect(statesOf('B1', 'D1', 'C2')).toEqual(['mine, exploded', 'mine', 'flagged wrongly']);
  await screen.findAllByText('Your fault: there was no need to guess.');

  await user.click(button('Review'));
  expect(status()).toHaveTextContent('The chance of a mine at B1 was 50%. C1 was safe.');
  await screen.findByLabelText('B1, covered, 50% risk, played next');
  expect(statesOf('C1', 'A2')).toEqual(['covered, safe, advised', '1, part of the proof']);

  await user.click(button('Try again from here'));
  await screen.findByLabelText('B1, covered');
  expect(store.getState().minefield).toMatchObject({ practice: true, moves: { length: 3 } });
});

it('draws a mine that a position shows, and never advises it', async () => {
  renderApp(paths.position(positionText(parseMineText('3x3x2\n1H?\nHHH\nHHH').value)));
  await findGrid('Minefield');
  await screen.findByLabelText(/safe, advised/);
  expect(statesOf('C1', 'B1')).toEqual(['mine', 'covered, 33% risk']);
});

it('lets the odds be switched off where a rewound game has none', async () => {
  const { user, store } = await renderGame({ ...play(fieldWith(3, 3, 'A1'), 'open B2'), dealer: 'random' });
  await user.click(button('Odds'));
  fireEvent.change(screen.getByRole('slider', { name: 'Replay' }), { target: { value: 0 } });
  await user.click(button('Odds'));
  expect(store.getState().fieldHint.oddsShown).toBe(false);
});
