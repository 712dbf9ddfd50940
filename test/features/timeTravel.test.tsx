import '../support/devTools';
import { ActionCreators } from '@redux-devtools/instrument';
import { act, screen, waitFor } from '@testing-library/react';
import fc from 'fast-check';
import { unwrap } from '@/lib/result';
import { navigate } from '@/services/navigate';
import { api } from '@/store/api/api';
import { shotFired } from '@/store/battleship/events';
import { fleetFromRow } from '../server/support/matches';
import { openBrowser, press } from '../support/browser';
import { SAMPLE_CELLS } from '../support/games';
import { checked, soloRecord } from '../support/records';
import { cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { serverProcessFor } from '../support/servedPage';
import { fireEach } from '../support/store';

const server = serverProcessFor();

/** Longer than any listener waits before it acts. */
const QUIET_MS = 1000;
const LOOK_EVERY_MS = 100;

const pause = (ms) => act(() => new Promise((resolve) => setTimeout(resolve, ms)));

function openPage(route, address?) {
  const { loadPage, otherTab: library } = openBrowser(address);
  const store = loadPage();
  const devTools = store.liftedStore;
  const actions = () =>
    devTools.getState().stagedActionIds.map((id) => devTools.getState().actionsById[id].action);
  return {
    ...renderApp(route, store),
    library,
    devTools,
    actions,
    exported: () => JSON.parse(JSON.stringify(actions().slice(1))),
    travel: (command) => act(async () => void devTools.dispatch(command)),
    idOfShotAt: (name) =>
      actions().findIndex((action) => shotFired.match(action) && action.payload.cells[0] === name),
    async saved() {
      const listed = unwrap(await library.listAll());
      return Promise.all(listed.map(async (game) => [game, unwrap(await library.load(game.id)).record]));
    },
    /** Waits until the engine, the library and the server have nothing more to add. */
    async settle() {
      const isAsking = () => store.dispatch(api.util.getRunningQueriesThunk()).length > 0;
      for (let quietMs = 0; quietMs < QUIET_MS;) {
        const count = actions().length;
        await pause(LOOK_EVERY_MS);
        quietMs = count === actions().length && !isAsking() ? quietMs + LOOK_EVERY_MS : 0;
      }
    },
  };
}

async function goTo(route, grid?) {
  await act(async () => navigate(route));
  await waitFor(() => expect(location.hash).toMatch(/^#\/game\//));
  return findGrid(grid);
}

async function playSolo({ store }) {
  await goTo('/solo/sample');
  await act(async () => fireEach(store, ['J10', ...SAMPLE_CELLS]));
}

async function playMinesweeper({ user, store }) {
  await goTo('/minesweeper?width=6&height=6&mines=12', 'Minefield');
  await user.click(cell('A1', 'Minefield'));
  await user.click(cell(store.getState().minefield.layout[0], 'Minefield'));
}

async function playComputer({ user, store }) {
  await act(async () => navigate('/versus?level=cadet'));
  await press(user, 'Start');
  await findGrid();
  await user.click(cell('C3'));
  await waitFor(() => expect(store.getState().shots).toHaveLength(2));
}

async function playMatch({ user }) {
  await act(async () => navigate('/match'));
  await press(user, 'Create the match');
  const [id, code] = (await screen.findByRole('textbox', { name: 'Link' })).value.split('/').slice(-2);
  const { secret, match } = (await server.api.as(code).post(`/matches/${id}/join`, {})).body;
  const friend = server.api.as(secret);
  await friend.put(`/matches/${id}/fleet`, { layout: fleetFromRow(1) });
  await press(user, 'Start');
  await findGrid();
  if (match.firstSeat === 1) await friend.post(`/matches/${id}/moves`, { after: 0, cells: ['J10'] });
  await waitFor(() => expect(document.title).toMatch(/^Your turn/));
  await user.click(cell('A1'));
  await waitFor(() => expect(stateOf('A1')).toMatch(/^hit/));
  await friend.post(`/matches/${id}/resign`);
  await waitFor(() => expect(status()).toHaveTextContent('You won!'));
}

const review = ({ user }) => press(user, 'Review');

async function inspect({ user }) {
  await press(user, 'Inspector');
  await user.click((await screen.findAllByLabelText(/^Skip action 1 /))[0]);
  await screen.findByText(/The real game is unchanged/);
}

async function shareFleet({ user }) {
  await press(user, 'Share');
  await user.click(await screen.findByLabelText('Play this fleet'));
}

const listGames = () => act(async () => navigate('/games'));

const anyTravel = fc.record({
  kind: fc.constantFrom('jump', 'jump', 'first', 'skip', 'skip', 'import actions', 'import states'),
  // Small numbers are favoured, so this counts back from the latest action.
  back: fc.nat(),
});

test.each([
  ['a review', [playMinesweeper, review, playComputer, playSolo, review]],
  ['a finished minefield', [playSolo, playMinesweeper, inspect]],
  ['a link to a fleet', [playComputer, playSolo, shareFleet]],
  ['a match', [playMinesweeper, playMatch]],
  ['the saved games', [playSolo, playMinesweeper, listGames]],
])(
  'on %s, any mix of jumps, skips and imports leaves the log and the saved games as they were',
  async (_, steps) => {
    const page = openPage('/', server.address);
    const { devTools, actions, travel, saved, settle } = page;
    for (const step of steps) await step(page);
    await settle();
    const [session, lifted] = [page.exported(), devTools.getState()];
    const [games, stored, address] = [await saved(), JSON.stringify(localStorage), location.hash];
    expect(games.length).toBeGreaterThan(0);
    let log = session;

    async function follow({ kind, back }) {
      const index = log.length - (back % log.length);
      if (kind === 'jump' || kind === 'first')
        await travel(ActionCreators.jumpToState(kind === 'jump' ? index : 0));
      else if (kind === 'skip') await travel(ActionCreators.toggleAction(index));
      else {
        log = kind === 'import states' ? session : session.slice(0, session.length - (back % session.length));
        await travel(ActionCreators.importState(kind === 'import states' ? { ...lifted } : log));
      }
      expect(
        actions()
          .slice(1)
          .map(({ type }) => type),
      ).toEqual(log.map(({ type }) => type));
      expect(document.body).not.toHaveTextContent('Something went wrong');
    }

    await fc.assert(
      fc.asyncProperty(fc.array(anyTravel, { minLength: 4, maxLength: 8 }), async (travels) => {
        for (const each of [{ kind: 'import states', back: 0 }, ...travels]) await follow(each);
      }),
      { numRuns: 8, endOnFailure: true },
    );
    await settle();
    expect(page.exported()).toEqual(log);
    expect([await saved(), JSON.stringify(localStorage), location.hash]).toEqual([games, stored, address]);
  },
  180_000,
);

test('the actions that brought a list can be skipped, though a review has since changed it', async () => {
  const { library, actions, travel, settle } = openPage('/games');
  await library.adoptAll([checked(soloRecord())]);
  const types = () => actions().map(({ type }) => type);
  await waitFor(() => expect(types()).toContain('api/queries/queryResultPatched'), { timeout: 20_000 });
  await settle();
  for (const [id, type] of types().entries())
    if (type === 'api/executeQuery/fulfilled') await travel(ActionCreators.toggleAction(id));
  expect(document.body).not.toHaveTextContent('Something went wrong');
});

test('after an import and a move, the page shows that game at its own address, and says why saving paused', async () => {
  const page = openPage('/solo/sample');
  await findGrid();
  for (const name of ['J10', 'A1', 'B1']) await page.user.click(cell(name));
  const [file, address] = [page.exported(), location.hash];
  await page.user.click(cell('C5'));
  await playMinesweeper(page);
  await page.settle();
  const games = await page.saved();

  await page.travel(ActionCreators.importState(file));
  await findGrid();
  await page.user.click(cell('H8'));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    'not being saved, since DevTools changed its history',
  );
  await page.settle();
  expect(['B1', 'C5', 'H8'].map((name) => stateOf(name))).toEqual(['sunk destroyer', 'unknown', 'miss']);
  expect([await page.saved(), location.hash]).toEqual([games, address]);
});

test('another tab’s move does not make a saved game of a history that DevTools changed', async () => {
  const page = openPage('/solo/sample');
  await findGrid();
  for (const name of ['J10', 'A1']) await page.user.click(cell(name));
  await page.settle();
  await page.travel(ActionCreators.toggleAction(page.idOfShotAt('J10')));
  const [[, { id, seats }]] = await page.saved();
  await page.library.save(checked(soloRecord(['J10', 'A1', 'B1'], { id, seats })));
  await page.settle();
  expect((await page.saved()).map(([{ moveCount }]) => moveCount)).toEqual([3]);
  expect(screen.queryByRole('alert')).toBeNull();
});

test('the review of a history that DevTools changed does not become the saved game’s accuracy', async () => {
  const page = openPage('/');
  await playSolo(page);
  await waitFor(async () => expect((await page.saved())[0][0].accuracy).toBeGreaterThan(0));
  await page.settle();
  const games = await page.saved();
  await page.travel(ActionCreators.toggleAction(page.idOfShotAt('J10')));
  await review(page);
  await waitFor(() => expect(page.store.getState().review.judged.shots[0]).toHaveLength(17));
  await page.settle();
  expect(await page.saved()).toEqual(games);
}, 60_000);
