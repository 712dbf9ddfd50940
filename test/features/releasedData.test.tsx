// The fixtures are what version 1 left in a real browser, and the actions that it logged there. Never change them.
import '../support/servedPage';
import { screen, waitFor, within } from '@testing-library/react';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { unwrap } from '@/lib/result';
import { rootReducer } from '@/store/rootReducer';
import battleshipLog from '../fixtures/browser/v1-battleship-log.json';
import reached from '../fixtures/browser/v1-log-states.json';
import minesweeperLog from '../fixtures/browser/v1-minesweeper-log.json';
import stored from '../fixtures/browser/v1-storage.json';
import { follow, openBrowser } from '../support/browser';
import { reviewsOf } from '../support/positions';
import {
  asReleased,
  releasedRecords,
  releasedValue,
  writeReleasedDatabase,
} from '../support/releasedBrowser';
import { findGrid, renderApp, stateOf } from '../support/renderApp';

const { stores } = stored.indexedDB;

async function releasedBrowser() {
  const browser = openBrowser('http://server.test/');
  Object.entries(stored.localStorage).forEach(([key, text]) => localStorage.setItem(key, text));
  await writeReleasedDatabase();
  return browser;
}

/** Stands in for a server that cannot be reached. Gives what it was asked. */
function serve() {
  const asked = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, { method = 'GET', headers }) => {
    const request = `${method} ${new URL(url).pathname.replace('/api/', '')}`;
    asked.push({ request, bearer: headers.authorization?.slice('Bearer '.length) });
    throw new TypeError('Failed to fetch');
  });
  return asked;
}

let asked;
beforeEach(() => (asked = serve()));

test('every stored game is read whole, and listed as it was', async () => {
  const { otherTab } = await releasedBrowser();
  expect(releasedRecords).toHaveLength(7);
  for (const record of releasedRecords) expect(unwrap(await otherTab.load(record.id)).record).toEqual(record);
  const summaries = stores.summaries.entries.map(([, game]) => game).sort((a, b) => b.playedAt - a.playedAt);
  const listed = unwrap(await otherTab.listAll());
  expect(listed.map(asReleased)).toMatchObject(summaries.map(({ accuracy, ...summary }) => summary));
  // Battleship's accuracy was on another scale.
  expect(listed.map(({ accuracy }) => accuracy)).toEqual(
    summaries.map(({ kind, accuracy }) => (kind === 'minesweeper' ? accuracy : undefined)),
  );
});

test('the Games screen shows them, with the settings and the match', async () => {
  const { store } = renderApp('/games', (await releasedBrowser()).loadPage());
  const list = await screen.findByRole('list', { name: 'Latest games' });
  await waitFor(() => expect(list).not.toHaveTextContent('Rating to come'), { timeout: 20_000 });
  const rows = within(list).getAllByRole('listitem');
  expect(rows.map((row) => row.textContent)).toEqual(
    [
      /^Owls vs Red TeamIn progress, 1 move.*Two players/,
      /^Minesweeper, IntermediateIn progress, 1 move/,
      /^Daily puzzle 2026-12-25In progress, 2 moves/,
      /^Nearly perfectWon in 18 shots/,
      /^Minesweeper, BeginnerLost Choices rated 50%/,
      /^Owls vs CadetLost.*with hints/,
    ].map((pattern) => expect.stringMatching(pattern)),
  );
  expect(store.getState().settings).toMatchObject(releasedValue('settings'));

  const [{ id, secret }] = releasedValue('seats');
  expect(await screen.findByRole('link', { name: 'Open' })).toHaveAttribute('href', `#/match/${id}`);
  expect(asked).toContainEqual({ request: `GET matches/${id}`, bearer: secret });
});

test('accuracies on the old scale are worked out again', async () => {
  const { loadPage, otherTab } = await releasedBrowser();
  const { id } = releasedRecords.find(({ title }) => title === 'Nearly perfect');
  const { accuracy } = summariseShots(reviewsOf(unwrap(await otherTab.load(id)).game, 0));
  renderApp('/games', loadPage());
  await waitFor(async () => expect(unwrap(await otherTab.summaryOf(id)).accuracy).toBe(accuracy), {
    timeout: 20_000,
  });
  expect(unwrap(await otherTab.summaryOf(id)).shotsLost).toBeCloseTo(18 * (1 - accuracy));
}, 30_000);

test('an unfinished game is resumed', async () => {
  const { user } = renderApp('/games', (await releasedBrowser()).loadPage());
  await follow(user, 'Resume');
  expect(await screen.findByRole('button', { name: 'I’m ready' })).toBeVisible();
});

test('the analysis board keeps its marks', async () => {
  renderApp('/analysis', (await releasedBrowser()).loadPage());
  await findGrid();
  expect([stateOf('C3'), stateOf('E5')]).toEqual(['miss', 'hit']);
});

// test/server/sync.test.ts takes it from here, with a real server.
test('the device is still signed in', async () => {
  renderApp('/profile', (await releasedBrowser()).loadPage());
  expect(await screen.findByText(/^Signed in as/)).toHaveTextContent('owl@example.org');
  await waitFor(() =>
    expect(asked).toContainEqual({ request: 'GET games', bearer: releasedValue('session').token }),
  );
});

// DevTools imports a log by running the reducer over its actions.
test.each([
  ['Battleship', battleshipLog, reached.battleship],
  ['Minesweeper', minesweeperLog, reached.minesweeper],
])('a DevTools log of %s rebuilds the game', (_, log, state) => {
  const rebuilt = log.reduce((before, action) => rootReducer(before, action), undefined);
  // Version 1 kept the board's options under `rules`.
  expect({ ...rebuilt, board: { ...rebuilt.board, rules: rebuilt.board.options } }).toMatchObject(state);
});
