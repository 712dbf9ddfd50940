import { screen, within } from '@testing-library/react';
import { SAMPLE_LAYOUT } from '@/formats/sampleGame';
import { openBrowser, press } from '../support/browser';
import { layoutOf, SAMPLE_CELLS } from '../support/games';
import { HOUR, match, versus } from '../support/hiders';
import { checked } from '../support/records';
import { renderApp, status } from '../support/renderApp';

const ON_THE_EDGES = [
  'A1h J2v C10h A4v H10h',
  'J1v B10h A2v D1h J8v',
  'E10h A5v G1h J4v B1h',
  'A3v F1h J7v B10h J3v',
  'D1h J5v A7v E10h A2v',
].map(layoutOf);

/** A match against Foxes, given up after these shots. */
function againstFoxes(number, cells = ['A1']) {
  const record = match(number, 'Foxes');
  const replies = [...'ABCDEFGHIJ'].map((column) => `${column}5`);
  return checked({
    ...record,
    seats: [record.seats[0], { ...record.seats[1], layout: ON_THE_EDGES[number] }],
    moves: cells
      .flatMap((cell, turn) => [cell, replies[turn]])
      .map((cell, index) => ({ seat: index % 2, cells: [cell], time: number * HOUR + index + 1 })),
  });
}

/** Every third cell or so around the board, where the last fleet is not. */
const EDGE_SEARCH = ['C1', 'J3', 'H10', 'A5', 'C10', 'I1', 'J9'];

const SLOWLY = { timeout: 60_000 };

async function resultOf(cells, earlier = [0, 1, 2, 3]) {
  const { loadPage, otherTab } = openBrowser();
  const game = againstFoxes(4, cells);
  await otherTab.adoptAll([...earlier.map((number) => againstFoxes(number)), game]);
  const app = renderApp(`/game/${game.record.id}`, loadPage());
  await screen.findByText('Next time:', {}, SLOWLY);
  return { ...app, result: screen.getByRole('region', { name: 'Result' }) };
}

test('searching the edges, where Foxes always hide, is praised in the result and the review', async () => {
  const { user, result } = await resultOf(EDGE_SEARCH);
  expect(result).toHaveTextContent('Well readFoxes liked the edges, and you looked there.');

  await press(user, 'Review');
  const best = await screen.findByRole('group', { name: 'Your best shots' }, SLOWLY);
  await user.click(within(best).getByText('Knew where they hide'));
  expect(status()).toHaveTextContent(/^Well read .*along the edges/);
  expect(screen.getByText(/^The advice goes by/)).toHaveTextContent(
    'where Foxes hid them in 4 earlier games',
  );
});

test('searching the middle instead gets a tip that names the habit', async () => {
  const { result } = await resultOf(['E5', 'F6', 'D4']);
  expect(result).toHaveTextContent(/Next time: .*along the edges/);
  expect(result).not.toHaveTextContent('Well read');
});

test('no habit is put down to Foxes before they have shown one', async () => {
  const { user, result } = await resultOf(EDGE_SEARCH, []);
  expect(result).not.toHaveTextContent('Foxes');
  await press(user, 'Review');
  await screen.findByText('The advice goes by where people like to hide ships.', {}, SLOWLY);
});

test('whoever loses to the Admiral with the same fleet again is told to hide in a new way', async () => {
  const [first, second, last] = [1, 2, 3].map((number) => {
    const record = versus(number);
    return { ...record, seats: [{ ...record.seats[0], layout: SAMPLE_LAYOUT }, record.seats[1]] };
  });
  const moves = SAMPLE_CELLS.flatMap((cell, turn) =>
    [`${'ABCDEFGHIJ'[turn % 10]}${turn < 10 ? 4 : 7}`, cell].map((target, seat) => ({
      seat,
      cells: [target],
      time: 3 * HOUR + 2 * turn + seat + 1,
    })),
  );
  const { loadPage, otherTab } = openBrowser();
  await otherTab.adoptAll([first, second, { ...last, moves, resigned: null }].map(checked));
  renderApp(`/game/${last.id}`, loadPage());
  expect((await screen.findByText('Next time:', {}, SLOWLY)).parentElement).toHaveTextContent(
    'Hide the ships in a new way.',
  );
});
