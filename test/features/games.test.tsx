import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { makeLibrary } from '@/formats/record/files';
import { range } from '@/lib/lists';
import { catchDownloads, fileOf, follow, openBrowser, press } from '../support/browser';
import { SAMPLE_CELLS } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked, idOf, soloRecord } from '../support/records';
import { button, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { messageOf } from '../support/words';

const unfinished = (number) => soloRecord(['A1'], { id: idOf(number), title: `Game ${number}` });
const WON = soloRecord(SAMPLE_CELLS, { id: idOf(50), title: 'Perfect' });

async function gamesScreen(records) {
  const { loadPage, otherTab } = openBrowser();
  await otherTab.adoptAll(records.map(checked));
  const app = renderApp('/games', loadPage());
  await screen.findByRole('heading', { name: records.at(-1)?.title ?? 'No games yet' });
  return { ...app, otherTab };
}

const rows = () => within(screen.getByRole('main')).queryAllByRole('listitem');
const names = () => rows().map((row) => within(row).getByRole('heading').textContent);
const expectNames = (wanted) => waitFor(() => expect(names()).toEqual(wanted));

// The chooser is the browser's own, so the file goes to the field behind the button.
const importText = (text) =>
  fireEvent.change(document.querySelector('[type=file]'), { target: { files: [fileOf(text)] } });

async function choose(user, row, name) {
  await user.click(within(rows()[row]).getByRole('button', { name: 'More' }));
  await user.click(screen.getByRole('menuitem', { name }));
}

test('games are listed latest first, a page at a time', async () => {
  const { user } = await gamesScreen(range(17).map(unfinished));
  expect(names()).toEqual(range(15).map((row) => `Game ${16 - row}`));
  await press(user, 'Show more');
  await expectNames(range(17).map((row) => `Game ${16 - row}`));
  expect(within(rows()[15]).getByRole('link', { name: 'Resume' })).toHaveFocus();
});

test('a listed game is resumed', async () => {
  const { user } = await gamesScreen([unfinished(1)]);
  await follow(user, 'Resume');
  await findGrid();
  expect(stateOf('A1')).toMatch(/^hit/);
});

test('the list follows what another tab does', async () => {
  const { otherTab } = await gamesScreen([unfinished(1)]);
  await act(() => otherTab.save(checked(unfinished(2))));
  await expectNames(['Game 2', 'Game 1']);
  await act(() => otherTab.remove(idOf(1)));
  await expectNames(['Game 2']);
});

test('a game is renamed, and its name stays text', async () => {
  const { user } = await gamesScreen([unfinished(1)]);
  await choose(user, 0, 'Rename');
  await user.clear(screen.getByRole('textbox', { name: 'Name' }));
  await user.keyboard('<i>Lucky</i>{Enter}');
  await expectNames(['<i>Lucky</i>']);
  expect(screen.queryByRole('dialog')).toBeNull();
});

test('saving the usual name unchanged gives the game no title', async () => {
  const { loadPage, otherTab } = openBrowser();
  await otherTab.adoptAll([checked(soloRecord(['A1'], { id: idOf(1), title: null }))]);
  const { user } = renderApp('/games', loadPage());
  await expectNames(['Blue Team, solo']);
  await choose(user, 0, 'Rename');
  await press(user, 'Save');
  await waitFor(() => expect(screen.queryByRole('dialog')).toBeNull());
  expect((await otherTab.summaryOf(idOf(1))).value.title).toBeNull();
});

test.each([
  ['the title that version 2 made up', 'Minesweeper, 3×3 with 1 mine, imported (weak solvable)'],
  ['a title that was typed', 'Minesweeper, my best (weak solvable)'],
])('an imported replay with %s keeps it, and shows its variant once', async (_, title) => {
  const replay = mineRecordOf(play(fieldWith(3, 3, 'A1'), 'open B1'));
  await gamesScreen([{ ...replay, dealer: 'random', imported: true, title }]);
  expect(rows()[0].textContent.match(/3×3 with 1 mine/g)).toHaveLength(1);
});

test('a browser that blocks storage is told why there is no list', async () => {
  const { loadPage } = openBrowser();
  jest.spyOn(indexedDB, 'open').mockImplementation(() => {
    throw new DOMException('Denied', 'SecurityError');
  });
  renderApp('/games', loadPage());
  expect(await screen.findByText(/You can still play/)).toHaveTextContent(
    messageOf({ code: 'storage-blocked' }),
  );
});

test('Undo goes back through every deletion', async () => {
  const { user } = await gamesScreen([unfinished(1), unfinished(2)]);
  for (const left of [['Game 1'], []]) {
    await choose(user, 0, 'Delete');
    await expectNames(left);
  }
  expect(status()).toHaveTextContent('Deleted “Game 1”.');
  expect(button('Undo')).toHaveFocus();
  await press(user, 'Undo');
  await expectNames(['Game 1']);
  expect(status()).toHaveTextContent('Restored “Game 1”. Deleted “Game 2”.');
  await press(user, 'Undo');
  await expectNames(['Game 2', 'Game 1']);
  expect(screen.queryByRole('button', { name: 'Undo' })).toBeNull();
});

test('an import says what became of each game, and a bad file is named', async () => {
  await gamesScreen([unfinished(1)]);
  importText(makeLibrary([unfinished(1), unfinished(2), { ...WON, version: 9 }]));
  expect(await screen.findByRole('alert')).toHaveTextContent(
    /^1 game added. 1 game already here. 1 game could not be added. Game 3: .*newer version/,
  );
  await expectNames(['Game 2', 'Game 1']);
  importText('not a game');
  await waitFor(() => expect(screen.getByRole('alert')).toHaveTextContent(/^games.json: /));
});

test('a finished game is exported at once, and unfinished ones after a warning', async () => {
  const downloaded = catchDownloads();
  const { user } = await gamesScreen([unfinished(1), WON]);
  await choose(user, 0, 'Export');
  await waitFor(async () => expect(await downloaded()).toEqual(WON));

  await choose(user, 1, 'Export');
  await press(user, 'Export anyway');
  await waitFor(async () => expect(await downloaded()).toEqual(unfinished(1)));

  await press(user, 'Export all');
  expect(await screen.findByRole('dialog')).toHaveTextContent('1 game is not finished');
  await press(user, 'Export anyway');
  await waitFor(async () => expect((await downloaded()).games).toEqual([WON, unfinished(1)]));
});

test('statistics count the finished games', async () => {
  const { user } = await gamesScreen([unfinished(1), WON]);
  await user.click(screen.getByRole('radio', { name: 'Statistics' }));
  const figures = within(await screen.findByRole('row', { name: /Solo/ })).getAllByRole('cell');
  expect(figures.map((figure) => figure.textContent)).toEqual(['1', '1', '17', '17']);
});

test('a game given up early is left out of the graph of shots lost, and a longer one is not', async () => {
  const givenUp = (shots) => soloRecord(SAMPLE_CELLS.slice(0, shots), { id: idOf(shots), resigned: 0 });
  const { user, otherTab } = await gamesScreen([givenUp(14), givenUp(15), WON]);
  const reviewed = async () => (await otherTab.listAll()).value.filter((game) => 'shotsLost' in game);
  await waitFor(async () => expect(await reviewed()).toHaveLength(3), { timeout: 20_000 });
  await user.click(screen.getByRole('radio', { name: 'Statistics' }));
  await waitFor(() => expect(screen.getByText(/oldest first/)).toHaveTextContent(/^2 games/));
});

test('a row shows one action, and its menu works by keyboard', async () => {
  const { user } = await gamesScreen([unfinished(1)]);
  expect(within(rows()[0]).getAllByRole('button')).toEqual([button('More')]);
  button('More').focus();
  for (const [keys, name] of [
    ['{Enter}', 'Rename'],
    ['{ArrowUp}', 'Delete'],
    ['{ArrowDown}{ArrowDown}', 'Export'],
  ]) {
    await user.keyboard(keys);
    expect(screen.getByRole('menuitem', { name })).toHaveFocus();
  }
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('menu')).toBeNull();
  expect(button('More')).toHaveFocus();
  await user.click(button('More'));
  await user.click(screen.getByRole('heading', { name: 'Games' }));
  expect(screen.queryByRole('menu')).toBeNull();
});

describe('Minesweeper', () => {
  /** On a board of 3BV 2, with a second a move. A higher number was played later. */
  function swept(number, moves, changes = {}) {
    const record = mineRecordOf(play(fieldWith(3, 1, 'B1'), ...moves), {
      id: idOf(number),
      dealer: 'random',
      ...changes,
    });
    const times = record.moves.map((move) => ({ ...move, time: move.time + 10_000 * number }));
    return { ...record, title: `Game ${number}`, moves: times };
  }
  const abandoned = (number) => swept(number, ['open A1'], { abandonToggles: 1 });
  const flagged = (number) => swept(number, ['open A1', 'flag B1', 'open C1']);
  const flagless = (number, changes?) => swept(number, ['open A1', 'open C1'], changes);

  test('an abandoned game is listed only when asked for', async () => {
    const { user } = await gamesScreen([abandoned(1), flagged(2)]);
    expect(names()).toEqual(['Game 2']);
    await user.click(screen.getByRole('switch', { name: 'Show games that you left' }));
    await expectNames(['Game 2', 'Game 1']);
    expect(rows()[1]).toHaveTextContent('Left after 1 move');
  });

  test('statistics count it as not won, and imported replays apart', async () => {
    const games = [flagged(1), flagless(2), abandoned(3), flagless(4, { imported: true }), flagged(5)];
    const { user } = await gamesScreen(games);
    await user.click(screen.getByRole('radio', { name: 'Statistics' }));
    await screen.findByText('Imported replays');
    const textsOf = (table) =>
      [...table.querySelectorAll('thead th:first-child, td')].map((cell) => cell.textContent);
    expect(screen.getAllByRole('table').map(textsOf)).toEqual([
      ['Results', '4', '3', '75%'],
      ['Times', '1.0 s', '1.7 s', '2.00'],
      ['With no flags', '1', '1.0 s', '2.00'],
      ['Wins in a row', '1', '2'],
      ['Results', '1', '1', '100%'],
      ['Times', '1.0 s', '1.0 s', '2.00'],
      ['With no flags', '1', '1.0 s', '2.00'],
    ]);
  });
});
