import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { playerResigned } from '@/store/battleship/events';
import { autoplayStarted, replaySlice } from '@/store/game/replay';
import { openBrowser } from '../support/browser';
import { SAMPLE_CELLS } from '../support/games';
import { checked, idOf, soloRecord } from '../support/records';
import { button, findGrid, renderApp } from '../support/renderApp';
import { fireEach, started, testStore } from '../support/store';

async function inGame(choice?, store = testStore()) {
  store.dispatch(started(choice));
  const app = renderApp(`/game/${store.getState().board.id}`, store);
  await findGrid();
  return { ...app, fire: (...cells) => act(() => fireEach(store, cells)) };
}

const scrubTo = (value) => fireEvent.change(screen.getByLabelText('Replay'), { target: { value } });
const effects = () =>
  [...document.querySelectorAll('[data-impact], [data-finale]')].map(
    ({ dataset }) => dataset.impact ?? dataset.finale,
  );

test('effects follow shots and autoplay, and never a scrub', async () => {
  const { fire, store } = await inGame();
  const seen = ['J10', 'A1', 'B1'].map((cell) => (fire(cell), effects()));
  expect(seen).toEqual([['miss'], ['hit'], ['sunk']]);
  expect(document.querySelectorAll('.sinking')).toHaveLength(1);
  for (const step of [1, 2, 3]) {
    scrubTo(step);
    expect(effects()).toEqual([]);
  }
  expect(document.querySelector('.sinking')).toBeNull();
  act(() => store.dispatch(autoplayStarted(1)));
  act(() => store.dispatch(replaySlice.actions.autoplayAdvanced(2)));
  expect(effects()).toEqual(['hit']);
});

test('an instant answer shows on the player’s board without cutting their own shot short', async () => {
  const { store } = await inGame({ mode: 'versus' });
  act(() => fireEach(store, ['A1']));
  await waitFor(() => expect(store.getState().shots).toHaveLength(2));
  expect(effects()).toEqual(['hit', store.getState().shots[1].outcome]);
});

describe('the result card', () => {
  const card = () => within(screen.getByRole('region', { name: 'Result' }));

  test('has what went well, a tip, no figures, and Review, Play again and the only Share', async () => {
    const { fire } = await inGame();
    fire('J10', 'J9', 'J8', ...SAMPLE_CELLS);
    expect(effects()).toContain('won');
    await card().findByText('Next time:', {}, { timeout: 20_000 });
    expect(
      card()
        .getAllByRole('paragraph')
        .map(({ textContent }) => textContent),
    ).toEqual(['After a hit, you knew where to fire next.', 'Next time: Don’t fire so close to a miss.']);
    expect(screen.getByRole('region', { name: 'Result' })).not.toHaveTextContent(/\d/);
    expect(screen.queryByRole('button', { name: 'Replay' })).toBeNull();
    for (const name of ['Review', 'Play again', 'Share'])
      expect(card().getByRole('button', { name })).toBe(button(name));
    expect(card().queryByText(/best[:!]/)).toBeNull();

    scrubTo(5);
    expect(screen.queryByText('Back to live')).toBeNull();
    scrubTo(20);
    expect(effects()).toEqual([]);
  });

  test.each([
    ['beaten', [], {}, 'New best! The old one was 18 shots'],
    ['equalled', ['J1'], {}, 'Your best: 18 shots'],
    ['beaten in practice', [], { practice: true }, 'Your best: 18 shots'],
  ])('tells of a personal best that is %s', async (_, misses, changes, words) => {
    const { loadPage, otherTab } = openBrowser();
    const records = [
      soloRecord(['J10', ...SAMPLE_CELLS], { id: idOf(2) }),
      soloRecord(SAMPLE_CELLS, { id: idOf(3), hinted: true }),
      soloRecord([...misses, ...SAMPLE_CELLS], { id: idOf(4), ...changes }),
    ];
    await otherTab.adoptAll(records.map(checked));
    renderApp(`/game/${idOf(4)}`, loadPage());
    expect(await screen.findByText(words, {}, { timeout: 20_000 })).toBeInTheDocument();
  });

  test('of a game given up before a shot has nothing to review', async () => {
    const { store } = await inGame({ mode: 'versus' });
    act(() => store.dispatch(playerResigned({ seat: 0 })));
    expect(effects()).toEqual(['lost']);
    expect(card().queryByRole('button', { name: 'Review' })).toBeNull();
    expect(card().getByRole('button', { name: 'Play again' })).toBeInTheDocument();
  });
});

test.each([
  ['/versus', 'Your fleet', ['Tap to aim, tap again to fire', 'How fast the computer fires']],
  ['/solo', 'Enemy waters', ['Tap to aim, tap again to fire']],
  ['/minesweeper?width=9&height=9&mines=10', 'Minefield', []],
])('Options at %s has only that game’s settings', async (route, grid, wanted) => {
  const { user } = renderApp(route);
  await findGrid(grid);
  await user.click(screen.getByLabelText('Options'));
  const all = ['Tap to aim, tap again to fire', 'How fast the computer fires'];
  expect(all.filter((name) => screen.queryByText(name))).toEqual(wanted);
});
