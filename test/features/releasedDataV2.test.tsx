// The fixture is what the second release left in a real browser, which two profiles had used. Never change it.
import '../support/servedPage';
import { screen, waitFor, within } from '@testing-library/react';
import { unwrap } from '@/lib/result';
import stored from '../fixtures/browser/v2-storage.json';
import { openBrowser } from '../support/browser';
import { asReleased, recordsIn, releasedValue, writeReleasedDatabase } from '../support/releasedBrowser';
import { findGrid, renderApp, stateOf } from '../support/renderApp';

const valueOf = (key) => releasedValue(key, stored);

async function releasedBrowser() {
  const browser = openBrowser('http://server.test/');
  Object.entries(stored.localStorage).forEach(([key, text]) => localStorage.setItem(key, text));
  await writeReleasedDatabase(stored);
  return browser;
}

/** The requests made of a server that cannot be reached, each with its bearer. */
let asked;
beforeEach(() => {
  asked = [];
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, { headers }) => {
    asked.push([new URL(url).pathname, headers.authorization?.slice('Bearer '.length)]);
    throw new TypeError('Failed to fetch');
  });
});

test('every stored game is read whole, and a minefield is listed with its review', async () => {
  const { otherTab } = await releasedBrowser();
  const records = recordsIn(stored);
  expect(records).toHaveLength(10);
  for (const record of records) expect(unwrap(await otherTab.load(record.id)).record).toEqual(record);
  const summaries = stored.indexedDB.stores.summaries.entries
    .map(([, { review, ...summary }]) => ({ ...summary, ...(summary.kind === 'minesweeper' && review) }))
    .sort((a, b) => b.playedAt - a.playedAt);
  expect(unwrap(await otherTab.listAll()).map(asReleased)).toMatchObject(summaries);
});

test('the Games screen shows them, with their owners, the backup’s last move, the settings and the match', async () => {
  const { store } = renderApp('/games', (await releasedBrowser()).loadPage());
  const list = await screen.findByRole('list', { name: 'Latest games' });
  await waitFor(() => expect(list).toHaveTextContent('Owls, soloIn progress, 4 moves'));
  const rows = within(list).getAllByRole('listitem');
  expect(rows.map((row) => row.textContent.includes('another profile’s'))).toEqual([
    ...Array(9).fill(false),
    true,
  ]);
  expect(store.getState().settings).toMatchObject(valueOf('settings'));

  const [{ id, secret }] = valueOf('seats');
  expect(await screen.findByRole('link', { name: 'Open' })).toHaveAttribute('href', `#/match/${id}`);
  expect(asked).toContainEqual([`/api/matches/${id}`, secret]);
});

test('the device is still signed in, and knows which games are in no profile or in another', async () => {
  renderApp('/profile', (await releasedBrowser()).loadPage());
  expect(await screen.findByText(/^Signed in as/)).toHaveTextContent('owl@example.org');
  expect(await screen.findByText(/has 1 game that is not in any profile/)).toBeVisible();
  expect(screen.getByText(/has 1 game from another profile/)).toBeVisible();
  await waitFor(() => expect(asked).toContainEqual(['/api/games', valueOf('session').token]));
});

test('practice goes on from where it was', async () => {
  const { round } = valueOf('practicePlace');
  jest.spyOn(Date, 'now').mockReturnValue(new Date(`${round.day}T12:00`).getTime());
  const { store } = renderApp('/practice', (await releasedBrowser()).loadPage());
  await findGrid('Minefield');
  expect(store.getState().practice.round).toMatchObject({
    index: 1,
    results: ['missed'],
    sources: round.sources,
  });
  jest.restoreAllMocks();
});

test('the analysis board keeps its mark', async () => {
  renderApp('/analysis', (await releasedBrowser()).loadPage());
  await findGrid();
  expect(stateOf('C3')).toBe('miss');
});
