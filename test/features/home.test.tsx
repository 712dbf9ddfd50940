import { screen, within } from '@testing-library/react';
import { settingsChanged } from '@/store/settings';
import { openBrowser } from '../support/browser';
import { SAMPLE_CELLS } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked, idOf, soloRecord } from '../support/records';
import { button, findGrid, renderApp, stateOf } from '../support/renderApp';

async function home(records = [], settings = {}) {
  const { loadPage, otherTab } = openBrowser();
  await otherTab.adoptAll(records.map(checked));
  const store = loadPage();
  store.dispatch(settingsChanged(settings));
  return renderApp('/', store);
}

const findContinue = () => screen.findByRole('link', { name: /^Continue/ });

test('a first visit points to the fleet, the board, the lives, the legend and the sample layout', async () => {
  const { user } = await home();
  await user.click(await screen.findByRole('button', { name: /^How to play New here/ }));
  const help = within(screen.getByRole('dialog', { name: 'How to play' }));
  expect(help.getByLabelText('Ships')).toHaveTextContent(
    /Carrier · 5 cells.*Battleship · 4 cells.*Cruiser · 3 cells.*Submarine · 3 cells.*Destroyer · 2 cells/,
  );
  expect(help.getByText('10×10')).toBeInTheDocument();
  expect(help.getByText('17')).toBeInTheDocument();
  expect(help.getByLabelText('What the marks mean')).toHaveTextContent(/Miss.*Hit.*Sunk/);
  expect(help.getByRole('link', { name: /sample game/ })).toHaveAttribute('href', '#/solo/sample');
});

test.each([
  ['Play the computer', 'versus', 'Your fleet'],
  [/^Solo/, 'solo', 'Enemy waters'],
  [/^Two players/, 'hotseat', 'Your fleet'],
])('%s starts a game in one tap', async (name, mode, grid) => {
  const { user, store } = await home();
  await user.click(button(name));
  await findGrid(grid);
  expect(store.getState().board.mode).toBe(mode);
  expect(location.hash).toMatch(/^#\/game\/[\da-f-]{36}$/);
});

test('salvo is chosen in one place, and goes with any rules', async () => {
  const { user, store } = await home();
  await user.click(button(/^Rules and names/));
  expect(screen.getAllByRole('option').map(({ textContent }) => textContent)).toEqual(['Classic', 'Russian']);
  await user.click(screen.getByLabelText('Salvo'));
  await user.selectOptions(screen.getByLabelText('Rules'), 'russian');
  expect(store.getState().settings.rules).toMatchObject({ salvo: true, touching: false });
  expect(screen.getByLabelText('Ships')).toHaveTextContent('Boat 1 · 1 cell');
});

test('Continue resumes the unfinished battle, and passes over a later one that is finished', async () => {
  const { user } = await home([soloRecord(['A1']), soloRecord(SAMPLE_CELLS, { id: idOf(2), createdAt: 9 })]);
  expect(await findContinue()).toHaveTextContent('Solo · 1 shot');
  await user.click(await findContinue());
  await findGrid();
  expect(stateOf('A1')).toMatch(/^hit/);
});

test('Continue resumes an unfinished minefield', async () => {
  const field = play(fieldWith(4, 4, 'A1', 'C1'), 'open B2');
  const { user } = await home([mineRecordOf(field)]);
  expect(await findContinue()).toHaveTextContent('Minesweeper');
  await user.click(await findContinue());
  await findGrid('Minefield');
  expect(stateOf('B2', 'Minefield')).toBe('2');
});
