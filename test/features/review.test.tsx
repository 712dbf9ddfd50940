import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { checkRecord } from '@/formats/record/checkRecord';
import { range } from '@/lib/lists';
import { ok } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { navigate } from '@/services/navigate';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { selectReportCard } from '@/store/battleship/review';
import { selectRecord } from '@/store/game/record';
import { roundLedger } from '@/words/review';
import { press } from '../support/browser';
import { layoutOf, shipsOf } from '../support/games';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { fireEach, started, testServices, testStore, visit } from '../support/store';

// A ship of two on five cells in a row: four layouts, so the ends have 25% and the rest 50%.
const STRAIT = { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2) };
const FLEETS = [layoutOf('A1h'), layoutOf('C1h')];

// A store that was left in a review could still write its step into the next test's address.
const stores = [];
afterEach(() => act(() => stores.splice(0).forEach((store) => store.dispatch(visit('home')))));

async function opened(choice, play, store = testStore()) {
  stores.push(store);
  store.dispatch(started({ rules: STRAIT, layouts: FLEETS, ...choice }));
  play(store);
  const app = renderApp(`/game/${store.getState().board.id}`, store);
  await findGrid();
  return app;
}

async function reviewing(choice, play) {
  const app = await opened(choice, play);
  await app.user.click(button('Review'));
  await screen.findByText('Find a better shot', {}, { timeout: 10_000 });
  await waitFor(() => expect(selectReportCard(app.store.getState())).not.toBeNull(), { timeout: 10_000 });
  return app;
}

const scrubTo = (value) => fireEvent.change(screen.getByLabelText('Replay'), { target: { value } });
const soloShots = (store) => fireEach(store, ['B1', 'A1', 'D1', 'C1']);

const findText = (text) => waitFor(() => expect(status()).toHaveTextContent(text));
const address = () => location.hash.replace(/.*\?/, '');

describe('the review', () => {
  test('opens on the card and the costliest moment, with its reason on the board', async () => {
    const { store, container } = await reviewing({}, soloShots);
    await findText(
      'Moment 1: A1 cost 1.0 shot. Only the ship 1 is left. It is 2 cells long, so it does not fit at A1.',
    );
    await waitFor(() => expect(stateOf('A1')).toBe('unknown, 0%, chosen'));
    expect(['B1', 'C1', 'D1'].map((name) => stateOf(name))).toEqual([
      'miss',
      'unknown, 50%',
      'unknown, 100%, better',
    ]);
    expect(container.querySelectorAll('[data-fit]')).toHaveLength(2);

    const { expected, cost, luck } = roundLedger(selectReportCard(store.getState()));
    const [sum] = await screen.findAllByRole('group', { name: 'Where the shots went' });
    expect(sum.textContent.match(/[\d.]+/g).map(Number)).toEqual([expected, cost, Math.abs(luck), 4]);
    expect(await screen.findByText('Choices rated 75%')).toBeVisible();
    expect(await screen.findByText(/^The hidden fleet lasts about/)).toBeVisible();

    scrubTo(0);
    await waitFor(() => expect(stateOf('A1')).toBe('unknown, 25%'));
    expect(status()).toHaveTextContent('B1 was a best shot. No other shot was clearly better.');
  });

  test('explains a figure or a cell on a tap', async () => {
    const { user } = await reviewing({}, soloShots);
    await user.click((await screen.findAllByText('lost to choices'))[0]);
    expect(screen.getByRole('tooltip')).toHaveTextContent('Luck plays no part in it');
    await user.click(cell('D1'));
    expect(screen.getByRole('tooltip')).toHaveTextContent(/^D1 has not been fired at.*100%.*The star marks/);
    await user.keyboard('{Escape}');
    expect(screen.queryByRole('tooltip')).toBeNull();
  });

  test('never writes its step over an address that the player has just gone to', async () => {
    await reviewing({}, soloShots);
    await waitFor(() => expect(address()).toBe('review=0&step=1'));
    await act(() => new Promise((resolve) => setTimeout(resolve, 400)));
    scrubTo(2);
    location.hash = '#/nowhere';
    expect(await screen.findByRole('heading', { name: 'Nothing here' })).toBeVisible();
    expect(location.hash).toBe('#/nowhere');
  });

  test('keeps its step in the address, without flooding the history', async () => {
    const { store, unmount } = await reviewing({}, soloShots);
    await waitFor(() => expect(address()).toBe('review=0&step=1'));
    const [replaced, pushed] = ['replaceState', 'pushState'].map((method) => jest.spyOn(history, method));
    for (const step of range(60)) scrubTo(step % 4);
    await waitFor(() => expect(address()).toBe('review=0&step=3'));
    expect([replaced.mock.calls.length, pushed.mock.calls.length]).toEqual([1, 0]);

    unmount();
    const load = async () => ok(selectRecord(store.getState()));
    const reloaded = testStore({ library: { ...testServices().library, load } });
    stores.push(reloaded);
    renderApp(location.hash.slice(1), reloaded);
    await findText('C1 was a best shot');
    expect(screen.getByLabelText('Replay')).toHaveValue('3');
  });

  test('opens a practice copy, which links back to its step', async () => {
    const { user, store } = await reviewing({}, soloShots);
    const original = store.getState().board.id;
    await press(user, 'Try again from here');
    const back = await screen.findByRole('link', { name: /back to the review/ });
    expect(back).toHaveAttribute('href', `#/game/${original}?review=0&step=1`);
    const { board, shots } = store.getState();
    expect(board).toMatchObject({ practice: true, id: expect.not.stringMatching(original) });
    expect(shots.map((shot) => shot.cell)).toEqual(['B1']);
    await user.click(cell('D1'));
    expect(stateOf('D1')).toBe('hit');
  });

  test('Find a better shot hides the odds, prices each try, and changes no game', async () => {
    const { user, store } = await reviewing({}, soloShots);
    const before = selectRecord(store.getState());
    await user.click(button('Find a better shot'));
    expect(['A1', 'D1'].map((name) => stateOf(name))).toEqual(['unknown', 'unknown']);
    await user.click(cell('A1'));
    await findText('A1 cost 1.0 shot. Only the ship 1 is left');
    expect(stateOf('D1')).toBe('unknown');
    await user.click(button('See the answer'));
    await waitFor(() => expect(stateOf('D1')).toBe('unknown, 100%, better'));
    await user.click(button('Try again'));
    await user.click(cell('D1'));
    await findText('Yes! D1 was a best shot.');
    await user.click(button('Done'));
    await findText('A1 cost 1.0 shot.');
    expect(selectRecord(store.getState())).toEqual(before);
  });

  test('shows costs in place of chances', async () => {
    const { user } = await reviewing({}, soloShots);
    await user.click(await screen.findByLabelText('Costs'));
    await waitFor(() => expect(stateOf('A1')).toMatch(/^unknown, 0%, costs (roughly )?1.00/));
    expect(cell('D1')).toHaveTextContent(/^0$/);
  });

  test('shows every shot of a volley the odds from before the volley', async () => {
    const rules = { ...STRAIT, ships: shipsOf(1, 1), salvo: true };
    await reviewing({ rules, layouts: [null, layoutOf('A1h B1h')] }, (store) =>
      store.dispatch(shotFired({ seat: 0, cells: ['A1', 'B1'], time: 0 })),
    );
    scrubTo(1);
    await waitFor(() => expect(stateOf('B1')).toMatch(/^unknown, 40%/));
    expect(stateOf('A1')).toBe('sunk ship 1');
  });

  test('covers either side, and the computer’s side can be taken over', async () => {
    const { user, store } = await reviewing({ mode: 'versus' }, (game) => {
      fireEach(game, ['A1', 'E1', 'B1', 'A1', 'C1']);
      game.dispatch(playerResigned({ seat: 0 }));
    });
    expect(screen.getByLabelText('Replay')).toHaveAttribute('max', '3');
    expect(await screen.findByText(/more shots? needed/)).toBeVisible();
    await user.click(screen.getByLabelText('Captain'));
    await screen.findByRole('heading', { name: 'Captain won in 2 shots' });
    expect(screen.getByLabelText('Replay')).toHaveAttribute('max', '2');

    scrubTo(1);
    await user.click(button('Try again from here'));
    await screen.findByRole('link', { name: /back to the review/ });
    expect([stateOf('E1'), stateOf('A1'), stateOf('C1', 'Your fleet')]).toEqual([
      'miss',
      'unknown',
      'ship ship 1',
    ]);
    expect(checkRecord(selectRecord(store.getState()).record).ok).toBe(true);
  });

  test('is made as soon as the game ends, and cancelled when the game is left', async () => {
    const engine = jest.fn(() => new Promise(() => {}));
    const { store } = await opened({}, soloShots, testStore({ engine }));
    const asked = () => engine.mock.calls.map(([name, , signal]) => `${name} ${signal.aborted}`);
    expect(asked()).toEqual(['reviewMove false']);
    act(() => navigate('/'));
    await waitFor(() => expect(asked()).toEqual(['reviewMove true']));
    expect(selectReportCard(store.getState())).toBeNull();
  });
});

describe('a hint', () => {
  test('shows a good shot, then the heat map, and marks the game', async () => {
    const { user, store } = await opened({}, (game) => fireEach(game, ['B1']));
    expect(store.getState().board.hinted).toBe(false);
    await user.click(button('Hint'));
    await waitFor(() => expect(status()).toHaveTextContent('Try D1: 100% chance of a hit'));
    expect([stateOf('C1'), stateOf('D1')]).toEqual(['unknown', 'unknown, advised']);
    expect(store.getState().board.hinted).toBe(true);

    await user.click(button('Show odds'));
    await user.click(cell('E1'));
    await waitFor(() => expect(stateOf('C1')).toMatch(/^unknown, 100%/));

    await user.click(button('Options'));
    await user.click(screen.getByLabelText('Show wasted shots, not odds'));
    await waitFor(() => expect(stateOf('A1')).toMatch(/costs (roughly )?1.00/));
  });

  test('that comes after the next shot is not shown', async () => {
    let answer;
    const real = testServices().engine;
    const engine = (...args) => new Promise((resolve) => (answer = () => resolve(real(...args))));
    const { user } = await opened({}, () => {}, testStore({ engine }));
    await user.click(button('Hint'));
    await user.click(cell('A1'));
    await act(async () => answer());
    expect(screen.queryByLabelText(/advised/)).toBeNull();
  });

  test('is not offered to two players', async () => {
    await opened({ mode: 'hotseat' }, () => {});
    expect(screen.queryByText('Hint')).toBeNull();
  });
});
