import { fireEvent, screen, waitFor, within } from '@testing-library/react';
import { makeLink, parseLink } from '@/formats/link/link';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { SALVO } from '@/rules/battleship/presets';
import { catchDownloads, openBrowser, press } from '../../support/browser';
import { duel, fire, SAMPLE_CELLS, soloGame } from '../../support/games';
import { fieldWith, mineRecordOf, play } from '../../support/minefields';
import { checked, idOf, recordOf, soloRecord } from '../../support/records';
import { button, cell, findGrid, renderApp, stateOf } from '../../support/renderApp';

const list = () => screen.getByLabelText('Actions', { selector: 'ol' });
const rows = () => [...list().children].map((row) => row.textContent.replace(/\s+/g, ' ').trim());
const selected = () => list().querySelector('[aria-current]');
const skipBox = (name) => within(list()).getByLabelText(new RegExp(`^Skip .* ${name}$`));
const panel = () => screen.getByRole('tabpanel');
const slider = () => screen.getByLabelText('Replay', { selector: 'input' });
const whatIfShown = () => screen.findByText(/The real game is unchanged/);

async function inspect(route, store?) {
  const page = renderApp(route, store);
  await press(page.user, 'Inspector');
  await screen.findByRole('list', { name: 'Actions' });
  return page;
}

async function inspectSaved(record, query = '') {
  const { loadPage, otherTab } = openBrowser();
  await otherTab.adopt(checked(record));
  return { library: otherTab, ...(await inspect(`/game/${record.id}${query}`, loadPage())) };
}

const minefield = (...moves) => mineRecordOf(play(fieldWith(4, 1, 'B1'), ...moves));

test('a live game is listed as it is played, with its fleet masked, and no Skip or file', async () => {
  const { user } = await inspect('/solo/sample');
  await findGrid();
  await user.click(cell('J10'));
  await user.click(cell('A1'));
  expect(rows()).toEqual([
    '0 battleship/gameStarted',
    '1 battleship/shotFired J10 miss',
    '2 battleship/shotFired A1 hit',
  ]);
  await waitFor(() => expect(panel()).toHaveTextContent(/shots\[1\].*cell: "A1".*outcome: "hit"/));
  expect(skipBox('A1')).toBeDisabled();
  expect(button('File for DevTools')).toBeDisabled();

  await user.click(screen.getByRole('tab', { name: 'State' }));
  await user.click(within(panel()).getByRole('button', { name: /^fleet/ }));
  await user.click(within(panel()).getByRole('button', { name: /^layouts/ }));
  expect(panel()).toHaveTextContent('1: hidden until the game ends');
});

test('a duel’s rows name both teams, and code is neither translated nor turned round', async () => {
  const game = duel();
  for (const name of ['J10', 'J9']) fire(game, name);
  await inspect(`/replay/${unwrap(makeLink(recordOf(game, { resigned: 0 })))}`);
  expect(rows().slice(1, 3)).toEqual([
    '1 battleship/shotFired J10 Blue Team miss',
    '2 battleship/shotFired J9 Red Team miss',
  ]);
  const json = await within(panel()).findAllByText(/resigned/);
  for (const code of [...json, within(list()).getByText('J10')]) {
    expect(code.closest('[translate]')).toHaveAttribute('translate', 'no');
    expect(code.closest('[dir]')).toHaveAttribute('dir', 'ltr');
  }
});

test('a game from a link is listed too, and the selection and the scrubber follow each other', async () => {
  const { user } = await inspect(`/replay/${unwrap(makeLink(soloRecord(), 3))}`);
  expect(rows()).toHaveLength(18);
  expect(selected()).toHaveTextContent('E10');
  fireEvent.change(slider(), { target: { value: 6 } });
  await waitFor(() => expect(selected()).toHaveTextContent('F3'));

  await user.click(selected());
  await user.keyboard('{ArrowUp}{ArrowUp}');
  expect([slider().value, stateOf('G10')]).toEqual(['4', 'unknown']);
  expect(selected()).toHaveFocus();
  await user.tab();
  await user.tab();
  await user.keyboard('{ArrowLeft}');
  expect([screen.getByRole('tab', { selected: true }).textContent, slider().value]).toEqual(['Action', '4']);
  // Right to left, the tabs are mirrored, so the same key goes forward.
  document.dir = 'rtl';
  await user.keyboard('{ArrowLeft}');
  document.dir = 'ltr';
  expect(screen.getByRole('tab', { selected: true })).toHaveTextContent('Diff');
  await user.keyboard('{Escape}');
  expect(screen.queryByRole('list', { name: 'Actions' })).toBeNull();
  expect(button('Inspector')).toHaveFocus();
});

test('skipping a ship’s first hit turns its sinking into a hit, until it is reset or closed', async () => {
  const { user } = await inspectSaved(soloRecord());
  await user.click(skipBox('A1'));
  await whatIfShown();
  expect(rows().slice(-2)).toEqual(['16 battleship/shotFired A1 skipped', '17 battleship/shotFired B1 hit']);
  expect([stateOf('B1'), slider().max]).toEqual([expect.stringMatching(/^hit/), '16']);
  expect(stateOf('A1')).toMatch(/, skipped$/);
  await press(user, 'Reset');
  expect([stateOf('B1'), slider().max]).toEqual(['sunk destroyer', '17']);

  await user.click(skipBox('A1'));
  await whatIfShown();
  await press(user, 'Close the inspector');
  expect(stateOf('B1')).toBe('sunk destroyer');
});

test('in Minesweeper, skipping the fatal move takes back the loss', async () => {
  const { user } = await inspectSaved(minefield('open A1', 'flag D1', 'open B1'));
  expect(rows().at(-1)).toBe('3 minefield/movePlayed B1 hit a mine');
  await user.click(skipBox('B1'));
  await whatIfShown();
  expect([stateOf('B1', 'Minefield'), stateOf('D1', 'Minefield')]).toEqual(['covered', 'flagged']);
  expect(screen.getByRole('status')).toHaveTextContent('D1 flagged');
  await user.click(cell('C1', 'Minefield'));
  expect(stateOf('C1', 'Minefield')).toBe('covered');
});

test('the library, a link, an export and the log all get the game as it was played', async () => {
  const record = soloRecord(['J10', 'J9', ...SAMPLE_CELLS]);
  const lastDownload = catchDownloads();
  const { user, library } = await inspectSaved(record);
  await user.click(skipBox('J10'));
  await whatIfShown();
  expect(slider().max).toBe('18');

  await press(user, 'File for DevTools');
  expect((await lastDownload()).slice(1).map(({ payload }) => payload)).toEqual(record.moves);
  await press(user, 'Share');
  const link = (await screen.findByRole('textbox', { name: 'Link' })).value.split('/').at(-1);
  expect(unwrap(parseLink(link)).checked.record.moves).toHaveLength(19);
  await press(user, 'Export');
  expect(await lastDownload()).toEqual(record);
  expect(unwrap(await library.load(record.id)).record).toEqual(record);
});

test('a skip leaves a review, and a review ends a what-if', async () => {
  const { user, store } = await inspectSaved(soloRecord(['J10', ...SAMPLE_CELLS]), '?review');
  await user.click(skipBox('J10'));
  await whatIfShown();
  expect([location.hash, store.getState().review.side]).toEqual([`#/game/${idOf(1)}`, null]);
  await press(user, 'Review');
  await waitFor(() => expect(store.getState().review.side).not.toBeNull());
  expect(store.getState().whatIf).toBeNull();
  await waitFor(() => expect(skipBox('J10')).not.toBeChecked());
});

test('a game of 10,000 moves draws only the rows in view', async () => {
  await inspectSaved(minefield(...range(10_000).map((move) => (move % 2 ? 'clear A1' : 'flag A1'))));
  expect(rows().length).toBeLessThan(50);
  expect(selected()).toHaveTextContent(/^10000 /);
  await waitFor(() => expect(panel()).toHaveTextContent('minefield.moves[9999]'));
});

test('a salvo what-if says why later volleys were refused', async () => {
  const game = soloGame(SALVO);
  const volleys = ['A1 B1 C10 D10 E10', 'F10 G10 F3 F4', 'F5 F6 I2', 'I3 I4', 'D1', 'D2', 'D3'];
  for (const volley of volleys) fire(game, ...volley.split(' '));
  const { user } = await inspectSaved(recordOf(game));
  await user.click(skipBox('E10'));
  expect(await screen.findByText(/later moves were refused/)).toHaveTextContent(
    '6 later moves were refused. Salvo has a shot for each ship afloat, so action 7 now needs 5 shots, not 1.',
  );
});

test('a duel’s what-if says that the reply to a skipped shot is out of turn', async () => {
  const game = duel();
  for (const name of ['J10', 'J9']) fire(game, name);
  const { user } = await inspectSaved(recordOf(game, { resigned: 0 }));
  await user.click(skipBox('J10'));
  expect(await screen.findByText(/later move was refused/)).toHaveTextContent(
    'At action 2, it is now the other side’s turn.',
  );
});
