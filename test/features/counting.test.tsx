import { act, screen, waitFor } from '@testing-library/react';
import { isCounted, streaksOf } from '@/features/library/gameFigures';
import { makeLink, parseLink } from '@/formats/link/link';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { dailyFleet } from '@/rules/battleship/randomLayout';
import { listWithFigures } from '@/services/library/minefields';
import { importFiles } from '@/services/library/transfer';
import { localValues } from '@/services/localValues';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { retryBattle } from '@/store/battleship/practiceCopy';
import { LESSON_ORDER } from '@/store/game/practice';
import { scrubbed } from '@/store/game/replay';
import { minefieldOpened, movePlayed } from '@/store/minesweeper/events';
import { playAgain, retryMinefield } from '@/store/minesweeper/fieldStart';
import { catchDownloads, fileOf, openBrowser, press } from '../support/browser';
import { longGame, replayOf, sweptField } from '../support/finishedGames';
import { playOut, soloGame } from '../support/games';
import { attempt, fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked, idOf, recordOf } from '../support/records';
import { findGrid, renderApp } from '../support/renderApp';

// Which games count, and for what.

let shift;
const realNow = Date.now;
const setDay = (day) => (shift = new Date(2027, 0, day, 12).getTime() - realNow());

beforeEach(() => {
  setDay(3);
  jest.spyOn(Date, 'now').mockImplementation(() => realNow() + shift);
});
afterEach(() => jest.restoreAllMocks());

async function browserWith(records = []) {
  const { loadPage, otherTab: library } = openBrowser();
  await library.adoptAll(records.map(checked));
  return { library, visit: (route) => renderApp(route, loadPage()), loadPage };
}

const daily = (day, changes = {}) =>
  recordOf(playOut(soloGame(CLASSIC, dailyFleet(`2027-01-0${day}`)), day), {
    daily: `2027-01-0${day}`,
    id: idOf(700 + day),
    ...changes,
  });

const importInto = (library, record) => importFiles(library, [fileOf(JSON.stringify(record))]);
const ownGames = async (library) => unwrap(await library.listOwn());

describe('a replay from a link, exported and imported,', () => {
  async function exportFrom(visit, route, button = 'Export') {
    const { user, unmount } = visit(route);
    const downloaded = catchDownloads();
    await press(user, 'Share');
    await press(user, button);
    unmount();
    return downloaded();
  }

  test.each([
    ['Battleship', () => daily(3)],
    ['Minesweeper', () => sweptField('beginner', 1)],
  ])('counts apart in %s', async (game, makeGame) => {
    const { library, visit } = await browserWith();
    const file = await exportFrom(visit, replayOf(makeGame()).slice(1));
    expect(file.shared).toBe(true);
    await importInto(library, file);
    expect(await ownGames(library)).toEqual([]);
    expect(unwrap(await library.firstAttempt(makeGame()))).toBeUndefined();

    const { unmount } = visit('/games?statistics');
    await screen.findByRole('heading', { name: `Shared ${game} replays` });
    expect(screen.queryByRole('heading', { name: game })).toBeNull();
    unmount();
    visit(`/game/${file.id}`);
    await screen.findByRole('button', { name: 'Share' });
    expect(document.body).not.toHaveTextContent(/You (won|sank|cleared)|best time/);
  });

  test.each([null, 5])('counts apart with no mark in the file, from a link to step %s', async (step) => {
    const { library } = await browserWith();
    await importInto(library, unwrap(parseLink(unwrap(makeLink(daily(3), step)))).checked.record);
    expect(unwrap(await library.listAll())).toMatchObject([{ shared: true }]);
  });

  test('counts apart as the file that stands in for too long a link', async () => {
    const marks = range(4000).map((time) => ({ action: time % 2 ? 'clear' : 'flag', cell: 'B2', time }));
    const game = mineRecordOf(fieldWith(3, 3, 'A1'), {
      moves: [...marks, { action: 'open', cell: 'C3', time: 4000 }],
    });
    const { library, visit } = await browserWith([game]);
    await importInto(library, await exportFrom(visit, `/game/${game.id}`, 'Save a file to send'));
    expect(
      unwrap(await library.listAll())
        .map(({ shared }) => shared)
        .sort(),
    ).toEqual([true, undefined]);
  });

  test('is unlike a game of your own, which comes back as yours', async () => {
    const file = await exportFrom((await browserWith([daily(3)])).visit, `/game/${idOf(703)}`);
    const { library } = await browserWith();
    await importInto(library, file);
    expect(await ownGames(library)).toMatchObject([{ id: idOf(703), practice: false }]);
  });
});

test.each(['/games?statistics', '/calendar', '/games'])(
  '%s shows each review without reading the list again',
  async (route) => {
    const { visit } = await browserWith([daily(1), daily(2), daily(3)]);
    const reads = ['getAll', 'openCursor'].map((method) => jest.spyOn(IDBIndex.prototype, method));
    const count = () => reads.map((read) => read.mock.calls.length);
    const { store } = visit(route);
    await waitFor(() => expect(store.getState().reviewQueue).not.toEqual([]), { interval: 1 });
    const before = count();
    await waitFor(() => expect(store.getState().reviewQueue).toEqual([]));
    await waitFor(() => expect(document.body).not.toHaveTextContent(/Rating (the choices|to come)|✓/));
    expect(count()).toEqual(before);
  },
  60_000,
);

describe('Try again from here notes only new mistakes', () => {
  const notesOf = (library, id) =>
    waitFor(async () => {
      const game = unwrap(await library.summaryOf(id));
      expect(game.accuracy).toBeDefined();
      return game;
    });

  test('in Battleship', async () => {
    const original = { ...longGame(1, true), id: idOf(50) };
    const { library, visit } = await browserWith([original]);
    const { store } = visit(`/game/${original.id}?review=0&step=30`);
    expect((await notesOf(library, original.id)).mistakes.some(({ index }) => index < 30)).toBe(true);
    act(() => {
      store.dispatch(retryBattle());
      expect(store.getState().shots).toHaveLength(30);
      for (const move of original.moves.slice(30))
        store.dispatch(shotFired({ ...move, time: Date.now() + 1 }));
    });
    const { mistakes } = await notesOf(library, store.getState().board.id);
    expect(mistakes).not.toEqual([]);
    expect(mistakes.filter(({ index }) => index < 30)).toEqual([]);
  }, 60_000);

  test('in Minesweeper', async () => {
    // Opening the safe cells in no sensible order makes needless guesses.
    const field = fieldWith(6, 6, 'B2', 'E2', 'C4', 'F5', 'A6');
    for (const cell of range(36).map((place) => (7 * place) % 36)) {
      if (!field.layout.includes(cellName(field.rules, cell)))
        attempt(field, 'open', cellName(field.rules, cell));
    }
    const original = mineRecordOf(field);
    const { library, visit } = await browserWith([original]);
    const { store } = visit(`/game/${original.id}`);
    const kept = Math.min(...(await notesOf(library, original.id)).needlessGuesses) + 1;
    act(() => {
      store.dispatch(scrubbed(kept));
      store.dispatch(retryMinefield());
      expect(store.getState().minefield.moves).toHaveLength(kept);
      for (const move of original.moves.slice(kept))
        store.dispatch(movePlayed({ ...move, time: Date.now() + 1, seed: 0 }));
    });
    const { needlessGuesses } = await notesOf(library, store.getState().minefield.id);
    expect(needlessGuesses).not.toEqual([]);
    expect(needlessGuesses.filter((index) => index < kept)).toEqual([]);
  });
});

describe('a restart', () => {
  const field = (number, time, ...moves) => {
    const game = play(fieldWith(4, 1, 'B1'), ...moves);
    const timed = game.moves.map((move) => ({ ...move, time }));
    return mineRecordOf(game, { id: idOf(number), dealer: 'random', moves: timed });
  };
  const wins = [2, 3].map((number) => field(100 + number, number, 'open A1', 'open D1'));

  test.each([
    ['of an older game ends the streak', field(101, 1, 'open A1'), 0],
    ['with only a flag does not', field(104, 4, 'flag A1'), 2],
  ])('%s', async (_, left, streak) => {
    const { library, loadPage } = await browserWith([...wins, left]);
    const store = loadPage();
    store.dispatch(minefieldOpened(left));
    store.dispatch(playAgain());
    await waitFor(async () => expect(unwrap(await library.summaryOf(left.id)).abandoned).toBe(true));
    expect(streaksOf(unwrap(await listWithFigures(library)).filter(isCounted)).current).toBe(streak);
  });
});

describe('a daily that is opened on 3 January', () => {
  const shoot = () => shotFired({ seat: 0, cells: ['A1'], time: Date.now() });

  test.each([
    ['counts if it is begun that day', 3, shoot, false],
    ['is practice if it is begun later', 6, shoot, true],
    ['is practice if it is given up later', 6, () => playerResigned({ seat: 0 }), true],
  ])('%s', async (_, day, begin, practice) => {
    const { library, visit } = await browserWith();
    const { store } = visit('/daily');
    await findGrid();
    setDay(day);
    act(() => void store.dispatch(begin()));
    expect(store.getState().board.practice).toBe(practice);
    await waitFor(async () => expect(await ownGames(library)).toMatchObject([{ practice }]));
  });

  test('says that it is practice when it is opened again later', async () => {
    const { visit } = await browserWith([daily(3, { moves: [] })]);
    setDay(6);
    const { store } = visit(`/game/${idOf(703)}`);
    await findGrid();
    expect(store.getState().board.practice).toBe(true);
  });
});

test('deleting a resigned daily brings back no streak', async () => {
  const { library, visit } = await browserWith([daily(1), daily(2), daily(3, { moves: [], resigned: 0 })]);
  await library.remove(idOf(703));
  const { user } = visit('/');
  await user.click(await screen.findByRole('link', { name: 'Daily Done for today' }));
  await screen.findByText('You have had your one try today.');
  expect(screen.getByText('days in a row').nextSibling).toHaveTextContent('0');
  expect(screen.getByRole('link', { name: 'Play as practice' })).toBeVisible();
});

test('the home page counts a missed position again after midnight', async () => {
  const { visit } = await browserWith();
  localValues.write('practiceHistory', { [LESSON_ORDER[0]]: { misses: 1, missedOn: '2027-01-03' } });
  visit('/');
  await screen.findByRole('button', { name: /^How to play New here/ });
  expect(screen.getByRole('link', { name: 'Practice Find a better shot' })).toBeVisible();
  setDay(4);
  expect(await screen.findByText('1 to try')).toBeVisible();
});
