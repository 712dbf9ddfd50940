import { CLASSIC } from '@/rules/battleship/presets';
import { playerResigned } from '@/store/battleship/events';
import { selectIsBattleOver, selectSeatToMove } from '@/store/battleship/selectors';
import { createStore } from '@/store/createStore';
import { playOrPause, scrubTo } from '@/store/game/replay';
import { gameLeft, gameResumed } from '@/store/game/screen';
import { selectStep } from '@/store/game/selectors';
import { settingsChanged } from '@/store/settings';
import { layoutOf, SAMPLE_CELLS, shipsOf } from '../support/games';
import { idOf } from '../support/records';
import { fireEach, started, testServices, testStore } from '../support/store';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

const wait = (milliseconds) => jest.advanceTimersByTimeAsync(milliseconds);

describe('the computer', () => {
  function thinking(pace, overrides?) {
    const store = testStore(overrides);
    store.dispatch(settingsChanged({ pace }));
    store.dispatch(started({ mode: 'versus' }));
    fireEach(store, ['J10']);
    return store;
  }

  test.each([
    ['brisk', 650],
    ['countdown', 3000],
  ])('at the %s pace answers once, after %d ms', async (pace, delay) => {
    const store = thinking(pace);
    await wait(delay - 1);
    store.dispatch(settingsChanged({ theme: 'dark' }));
    expect(store.getState().shots).toHaveLength(1);
    await wait(1);
    expect(store.getState().shots).toHaveLength(2);
    await wait(10_000);
    expect(store.getState().shots).toHaveLength(2);
  });

  test('leaves a new game untouched if it was started while it was thinking', async () => {
    const store = thinking('brisk');
    store.dispatch(started({ mode: 'versus', id: idOf(2) }));
    await wait(10_000);
    expect(store.getState().shots).toEqual([]);
  });

  test('stops when the player leaves, and goes on when they return', async () => {
    const store = thinking('brisk');
    store.dispatch(gameLeft());
    await wait(10_000);
    expect(store.getState().shots).toHaveLength(1);
    store.dispatch(gameResumed());
    await wait(650);
    expect(store.getState().shots).toHaveLength(2);
  });

  test('is shown no placement, and tries again after the engine fails', async () => {
    const engine = jest.fn(testServices().engine).mockRejectedValueOnce(new Error('lost'));
    const store = thinking('instant', { engine });
    await wait(3100);
    expect(store.getState().shots).toHaveLength(2);
    expect(engine.mock.calls[1][1][1]).toEqual({ rules: CLASSIC, reports: [] });
  });

  test('keeps firing while its hits earn it another shot', async () => {
    const rules = { ...CLASSIC, width: 3, height: 2, ships: shipsOf(3, 2), shootAgain: true };
    const store = testStore();
    store.dispatch(started({ mode: 'versus', rules, layouts: [layoutOf('A1h A2h'), layoutOf('A1h A2h')] }));
    fireEach(store, ['C2']);
    await wait(100);
    const state = store.getState();
    expect(state.shots.length).toBeGreaterThan(2);
    expect(selectIsBattleOver(state) || selectSeatToMove(state) === 0).toBe(true);
  });
});

describe('autoplay', () => {
  function replaying(speed) {
    const store = testStore();
    store.dispatch(settingsChanged({ speed }));
    store.dispatch(started());
    fireEach(store, SAMPLE_CELLS);
    store.dispatch(playOrPause());
    return store;
  }

  test.each([
    ['slow', 2],
    ['normal', 4],
    ['fast', 12],
  ])('at %s speed starts over, and is %d shots in after 2.4 s', async (speed, step) => {
    const store = replaying(speed);
    await wait(2400);
    expect(selectStep(store.getState())).toBe(step);
  });

  test('ends live', async () => {
    const store = replaying('fast');
    await wait(10_000);
    expect(store.getState().replay).toMatchObject({ cursor: null, playing: false });
  });

  test('stops when the player scrubs, and does not double its speed when restarted', async () => {
    const store = replaying('normal');
    store.dispatch(scrubTo(5));
    await wait(100);
    store.dispatch(playOrPause());
    await wait(1200);
    store.dispatch(playOrPause());
    await wait(5000);
    expect(selectStep(store.getState())).toBe(7);
  });
});

test('sounds are off until switched on', () => {
  const playSound = jest.fn();
  const store = testStore({ playSound });
  store.dispatch(started());
  fireEach(store, ['J10']);
  store.dispatch(settingsChanged({ sound: true }));
  fireEach(store, ['J9', 'A1', 'A1', 'B1']);
  expect(playSound.mock.calls.flat()).toEqual(['miss', 'hit', 'sunk']);
});

test.each([
  ['a win', (store) => fireEach(store, SAMPLE_CELLS), ['sunk', 'won']],
  ['a loss', (store) => store.dispatch(playerResigned({ seat: 0 })), ['lost']],
])('%s has a sound of its own', (_, end, sounds) => {
  const playSound = jest.fn();
  const store = testStore({ playSound });
  store.dispatch(started());
  store.dispatch(settingsChanged({ sound: true }));
  end(store);
  expect(playSound.mock.calls.flat().slice(-2)).toEqual(sounds);
});

test('settings outlast the store, and a damaged one costs no others', () => {
  const services = testServices();
  createStore(services).dispatch(
    settingsChanged({ level: 'admiral', teamNames: ['Owls', ''], rules: { width: 'x' } }),
  );
  expect(createStore(services).getState().settings).toMatchObject({
    level: 'admiral',
    teamNames: ['Owls', 'Red Team'],
    rules: CLASSIC,
  });
});
