import { act, fireEvent, screen, waitFor } from '@testing-library/react';
import { checkRecord } from '../../src/formats/record/checkRecord';
import { CLASSIC } from '../../src/rules/battleship/presets';
import { playerResigned, shotFired } from '../../src/store/battleship/events';
import { selectRecord } from '../../src/store/game/record';
import { layoutOf, shipsOf } from '../support/games';
import { button, cell, findGrid, renderApp, stateOf, status } from '../support/renderApp';
import { fireEach, started, testServices, testStore } from '../support/store';
import { selectReportCard } from '../../src/store/battleship/reviewVerdicts';
import { navigate } from '../../src/services/navigate';

// A ship of two on five cells in a row: four layouts, so the ends have 25% and the rest 50%.
const STRAIT = { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2) };
const FLEETS = [layoutOf('A1h'), layoutOf('C1h')];

async function opened(choice, play, store = testStore()) {
  store.dispatch(started({ rules: STRAIT, layouts: FLEETS, ...choice }));
  play(store);
  const app = renderApp(`/game/${store.getState().board.id}`, store);
  await findGrid();
  return app;
}

async function reviewing(choice, play) {
  const app = await opened(choice, play);
  await app.user.click(button('Review'));
  await waitFor(() => expect(selectReportCard(app.store.getState())).not.toBeNull(), { timeout: 10_000 });
  return app;
}

const scrubTo = (value) => fireEvent.change(screen.getByLabelText('Replay'), { target: { value } });
const soloShots = (store) => fireEach(store, ['B1', 'A1', 'D1', 'C1']);

describe('the review', () => {
  test('at k shows k shots and the odds for the next, judged on what was known', async () => {
    await reviewing({}, soloShots);
    await waitFor(() => expect(stateOf('A1')).toBe('unknown, 25%'));
    expect(status()).toHaveTextContent('B1 was among the best Its chance was 50%.');

    scrubTo(1);
    await waitFor(() => expect(stateOf('A1')).toBe('unknown, 0%, chosen'));
    expect(['B1', 'C1', 'D1'].map((name) => stateOf(name))).toEqual([
      'miss',
      'unknown, 50%',
      'unknown, 100%, likeliest',
    ]);
    expect(status()).toHaveTextContent('A1 was a wasted shot');
    // Two hits, where the chances of 50%, 0%, 100% and 50% promised two.
    expect(screen.getByText(/accuracy ·/)).toHaveTextContent('75% accuracy · 0.0 luck');
  });

  test('goes to the next mistake, and opens a practice copy there', async () => {
    const { user, store } = await reviewing({}, soloShots);
    const original = store.getState().board.id;
    await user.click(button('Next mistake'));
    await user.click(button('Try again from here'));
    await screen.findByLabelText('Type a target');
    const { board, shots } = store.getState();
    expect(board).toMatchObject({ practice: true, id: expect.not.stringMatching(original) });
    expect(shots.map((shot) => shot.cell)).toEqual(['B1']);
    await user.click(cell('D1'));
    expect(stateOf('D1')).toBe('hit');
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
    await user.click(screen.getByLabelText('Foxes'));
    await waitFor(() => expect(status()).toHaveTextContent('E1 was a'));
    expect(screen.getByLabelText('Replay')).toHaveAttribute('max', '2');

    scrubTo(1);
    await user.click(button('Try again from here'));
    await screen.findByLabelText('Type a target');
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
    await waitFor(() => expect(status()).toHaveTextContent('Try D1 (100% to hit)'));
    expect([stateOf('C1'), stateOf('D1')]).toEqual(['unknown', 'unknown, advised']);
    expect(store.getState().board.hinted).toBe(true);

    await user.click(button('Heat map'));
    await user.click(cell('E1'));
    await waitFor(() => expect(stateOf('C1')).toMatch(/^unknown, 100%/));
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
