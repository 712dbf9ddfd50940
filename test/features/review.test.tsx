import { act, fireEvent, screen, waitFor, within } from '@testing-library/react';
import { checkRecord } from '@/formats/record/checkRecord';
import { range } from '@/lib/lists';
import { ok } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { navigate } from '@/services/navigate';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { selectReportCard, selectShotReviews } from '@/store/battleship/reportCard';
import { selectPastGames, selectRecentLevel } from '@/store/game/pastGames';
import { recordOpened, selectRecord } from '@/store/game/record';
import { settingsChanged, storedSettings } from '@/store/settings';
import { roundLedger } from '@/words/review';
import { openBrowser, press } from '../support/browser';
import { longGame, replayOf } from '../support/finishedGames';
import { layoutOf, SAMPLE_CELLS, shipsOf } from '../support/games';
import { checked, idOf, soloRecord } from '../support/records';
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
  test('opens on the costliest mistake, in words and on the board, with no figures', async () => {
    const { container } = await reviewing({}, soloShots);
    await findText(/^No ship fits there Only the 1st ship is left/);
    await waitFor(() => expect(stateOf('A1')).toBe('unknown, 0%, chosen'));
    expect(['B1', 'C1', 'D1'].map((name) => stateOf(name))).toEqual([
      'miss',
      'unknown, 50%',
      'unknown, 100%, better',
    ]);
    expect(container.querySelectorAll('[data-fit]')).toHaveLength(2);
    await screen.findByText('Show the sum');
    expect(['A1', 'C1', 'D1'].map((name) => cell(name).textContent)).toEqual(['', '', '★']);
    expect(screen.getByRole('main')).not.toHaveTextContent(/%|\d\.\d/);

    scrubTo(0);
    await waitFor(() => expect(stateOf('A1')).toBe('unknown, 25%'));
    expect(status()).toHaveTextContent('B1 was a great shot.');
    expect(screen.getByRole('main')).not.toHaveTextContent(/%|\d\.\d/);
  });

  test('has the exact figures one tap away, and remembers that they were asked for', async () => {
    const { user, store } = await reviewing({}, soloShots);
    await user.click(screen.getByLabelText('Numbers'));
    await waitFor(() =>
      expect(['A1', 'C1', 'D1'].map((name) => cell(name).textContent)).toEqual(['0', '50', '100']),
    );
    expect(screen.getByText(/^Chance of a hit at A1/)).toHaveTextContent(
      'Chance of a hit at A1: 0%. Chance of a hit at D1: 100%. A1 wasted a whole shot.',
    );
    expect(await screen.findByText('Choices rated 75%')).toBeVisible();

    await user.click(button('Show the sum'));
    const { expected, cost, luck } = roundLedger(selectReportCard(store.getState()));
    const sum = screen.getByRole('group', { name: 'Where the shots went' });
    expect(sum.textContent.match(/[\d.]+/g).map(Number)).toEqual([expected, cost, Math.abs(luck), 4]);
    expect(await screen.findByText(/^The hidden fleet lasts about/)).toBeVisible();
    const { localValues } = store.dispatch((_, __, extra) => extra);
    expect(storedSettings(localValues)).toMatchObject({ showsNumbers: true, showsSum: true });
  });

  test('lists the best shots beside the worst, and goes to one', async () => {
    const { user } = await reviewing({}, soloShots);
    const shotsIn = async (name) => within(await screen.findByRole('group', { name })).getAllByRole('button');
    const best = await shotsIn('Your best shots');
    expect(
      [...best, ...(await shotsIn('Shots to learn from'))].map(({ textContent }) => textContent),
    ).toEqual(['✓ C1 Sank a ship', '✓ B1 A good place to look', '1 A1 No ship fits there']);
    await user.click(best[0]);
    expect(status()).toHaveTextContent('C1 was a great shot.');
  });

  test('says why the star is not on the highest number, whenever it is not', async () => {
    const store = testStore();
    store.dispatch(settingsChanged({ showsNumbers: true }));
    stores.push(store);
    store.dispatch(
      recordOpened(checked(longGame(2, true, { ...CLASSIC, width: 6, height: 6, ships: shipsOf(4, 3, 2) }))),
    );
    renderApp(`/game/${store.getState().board.id}?review=0&step=0`, store);
    await screen.findByText('Show the sum', {}, { timeout: 20_000 });
    const percent = (chance) => Math.round(100 * chance);
    const explained = selectShotReviews(store.getState()).filter(
      ({ better, likeliest, likeliestChance }, step) => {
        if (!better) return false;
        scrubTo(step);
        const note = screen.getByText(/^Chance of a hit at/).textContent;
        const isPassedOver = percent(likeliestChance) > percent(better.chance);
        expect(
          new RegExp(`${likeliest} (has a higher number .* the star a good shot|is a sure hit)`).test(note),
        ).toBe(isPassedOver);
        return isPassedOver;
      },
    );
    expect(explained.length).toBeGreaterThan(0);
  });

  test('of someone else’s replay never says "you", and nor does its result', async () => {
    const store = testStore();
    stores.push(store);
    store.dispatch(settingsChanged({ showsNumbers: true, showsSum: true }));
    const rules = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(3, 2) };
    const { user } = renderApp(replayOf(longGame(1, false, rules)).slice(1), store);
    await findGrid();
    scrubTo(store.getState().shots.length);
    await screen.findByText('Tip:', {}, { timeout: 20_000 });
    const YOU = /\byour?\b/i;
    expect(screen.getByRole('region', { name: 'Result' }).outerHTML).not.toMatch(YOU);
    await press(user, 'Review');
    await user.click(await screen.findByText('See it', {}, { timeout: 20_000 }));
    expect(screen.getByRole('main').outerHTML + screen.getByRole('dialog').outerHTML).not.toMatch(YOU);
  });

  test.each([
    [4, null],
    [5, 'In your last 5 wins, you shot most like the Captain.'],
  ])('gives a level only over several games: after %i wins, %s', async (wins, words) => {
    const { loadPage, otherTab } = openBrowser();
    // Each would be the Admiral's or the Cadet's by itself. A hinted game does not count.
    const losses = [0, 1, 14, 13, 40].slice(5 - wins);
    for (const [index, shotsLost] of losses.entries()) {
      await otherTab.save(
        checked(soloRecord(SAMPLE_CELLS, { id: idOf(701 + index), hinted: shotsLost === 40 })),
      );
      await otherTab.noteReview(idOf(701 + index), { accuracy: 0.9, shotsLost });
    }
    await otherTab.save(checked(soloRecord(SAMPLE_CELLS, { id: idOf(700) })));
    const store = loadPage();
    stores.push(store);
    renderApp(`/game/${idOf(700)}?review=0`, store);
    await screen.findByText('Show the sum', {}, { timeout: 20_000 });
    await waitFor(() =>
      expect(selectPastGames(store.getState()).find(({ id }) => id === idOf(700))).toHaveProperty(
        'shotsLost',
      ),
    );
    expect(selectRecentLevel(store.getState()) !== null).toBe(words !== null);
    // RTK Query tells the screen of its changes a frame later.
    await waitFor(() =>
      expect(screen.queryByText(/like the (Cadet|Captain|Admiral)/)?.textContent ?? null).toBe(words),
    );
  });

  test('explains a figure or a cell on a tap', async () => {
    const { user } = await reviewing({}, soloShots);
    await user.click(await screen.findByText('Show the sum'));
    await user.click(screen.getByText('lost to choices'));
    expect(screen.getByRole('tooltip')).toHaveTextContent('It goes up and down from game to game');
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
    await findText('C1 was a great shot');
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
    await findText('A1 could not have hit. Only the 1st ship is left');
    expect(stateOf('D1')).toBe('unknown');
    await user.click(button('See the answer'));
    await waitFor(() => expect(stateOf('D1')).toBe('unknown, 100%, better'));
    await user.click(button('Try again'));
    await user.click(cell('D1'));
    await findText('Yes! D1 was a great shot.');
    await user.click(button('Done'));
    await findText('No ship fits there');
    expect(selectRecord(store.getState())).toEqual(before);
  });

  test('shows costs in place of chances', async () => {
    const { user } = await reviewing({}, soloShots);
    await user.click(screen.getByLabelText('Numbers'));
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
    scrubTo(3);
    await findText(/Sinking the rest would have taken about \d+ more shot/);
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
