// eslint-disable-next-line import/order -- Redux Toolkit looks for the extension as it loads
import { devToolsOptions } from '../support/devTools';
import { ActionCreators } from '@redux-devtools/instrument';
import { chooseTarget } from '@/store/battleship/aim';
import { createStore } from '@/store/createStore';
import { autoplayStarted } from '@/store/game/replay';
import { settingsChanged } from '@/store/settings';
import { idOf } from '../support/records';
import { started, testServices, visit } from '../support/store';

beforeEach(() => jest.useFakeTimers());
afterEach(() => jest.useRealTimers());

function inspected() {
  const services = testServices();
  const effects = [
    jest.spyOn(services, 'engine'),
    jest.spyOn(services.localValues, 'write'),
    services.playSound,
  ];
  const store = createStore(services);
  const devTools = store.liftedStore;
  const log = () =>
    devTools.getState().stagedActionIds.map((id) => ({ id, ...devTools.getState().actionsById[id].action }));
  return {
    store,
    devTools,
    log,
    idOfShotAt: (cell) => log().find(({ payload }) => payload?.seat === 0 && payload.cells?.[0] === cell).id,
    effectCount: () => effects.map((effect) => effect.mock.calls.length),
    async play(mode, cells) {
      store.dispatch(settingsChanged({ sound: true }));
      store.dispatch(started({ mode }));
      for (const cell of cells) {
        store.dispatch(chooseTarget(cell, 'keyboard'));
        await jest.advanceTimersByTimeAsync(10);
      }
    },
  };
}

const outcomes = (store, seat = 0) =>
  store
    .getState()
    .shots.filter((shot) => shot.seat === seat)
    .map((shot) => `${shot.cell} ${shot.outcome}`);

test('the log reads like the game, and keeps its start', async () => {
  const { play, log } = inspected();
  await play('solo', ['A1', 'B1']);
  expect(
    log()
      .slice(log().findIndex(settingsChanged.match) + 1)
      .map(({ type, payload }) => [type, payload.cells]),
  ).toEqual([
    ['battleship/gameStarted', undefined],
    ['battleship/shotFired', ['A1']],
    ['battleship/shotFired', ['B1']],
  ]);
  expect(devToolsOptions.at(-1).maxAge).toBeGreaterThanOrEqual(1000);
});

test('skipping a ship’s first hit turns its sinking into a hit', async () => {
  const { store, devTools, play, idOfShotAt } = inspected();
  await play('solo', ['A1', 'J10', 'B1']);
  expect(outcomes(store)).toEqual(['A1 hit', 'J10 miss', 'B1 sunk']);
  devTools.dispatch(ActionCreators.toggleAction(idOfShotAt('A1')));
  expect(outcomes(store)).toEqual(['J10 miss', 'B1 hit']);
});

test('skipping a shot against the computer drops its reply and keeps the rest', async () => {
  const { store, devTools, play, idOfShotAt } = inspected();
  await play('versus', ['A1', 'J10', 'B1']);
  const replies = store
    .getState()
    .shots.filter((shot) => shot.seat === 1)
    .map((shot) => shot.cell);
  devTools.dispatch(ActionCreators.toggleAction(idOfShotAt('A1')));
  expect(store.getState().shots.map((shot) => shot.cell)).toEqual(['J10', replies[1], 'B1', replies[2]]);
});

test('jump, skip and import give the right state and repeat no effect', async () => {
  const { store, devTools, play, idOfShotAt, effectCount } = inspected();
  await play('versus', ['A1', 'B1', 'C1']);
  const [live, effectsSoFar] = [store.getState(), effectCount()];
  // The engine gave three moves.
  expect(effectsSoFar).toEqual([3, 1, 6]);

  // Straight after the player's shot it is the computer's turn, and it must not take it again.
  devTools.dispatch(ActionCreators.jumpToAction(idOfShotAt('B1')));
  await jest.advanceTimersByTimeAsync(5000);
  expect(store.getState().shots).toEqual(live.shots.slice(0, 3));

  devTools.dispatch(ActionCreators.jumpToAction(idOfShotAt('C1') + 1));
  devTools.dispatch(ActionCreators.toggleAction(idOfShotAt('A1')));
  devTools.dispatch(ActionCreators.toggleAction(idOfShotAt('A1')));
  await jest.advanceTimersByTimeAsync(5000);
  expect(store.getState()).toEqual(live);
  expect(effectCount()).toEqual(effectsSoFar);

  const elsewhere = inspected();
  elsewhere.devTools.dispatch(ActionCreators.importState(JSON.parse(JSON.stringify(devTools.getState()))));
  await jest.advanceTimersByTimeAsync(5000);
  expect(elsewhere.store.getState()).toEqual(live);
  expect(elsewhere.effectCount()).toEqual([0, 0, 0]);
});

test('an exported list of actions alone rebuilds the game, and starts no autoplay', async () => {
  const { store, play, log } = inspected();
  await play('solo', ['A1', 'B1']);
  store.dispatch(autoplayStarted(0));
  const actions = JSON.parse(JSON.stringify(log().slice(1)));

  const elsewhere = inspected();
  elsewhere.devTools.dispatch(ActionCreators.importState(actions));
  await jest.advanceTimersByTimeAsync(5000);
  expect(outcomes(elsewhere.store)).toEqual(['A1 hit', 'B1 sunk']);
  expect([elsewhere.store.getState().replay.cursor, store.getState().replay.cursor]).toEqual([0, null]);
});

test('an import leaves the address alone, so a game that is then played on takes the address over', async () => {
  const navigate = jest.fn();
  const store = createStore(testServices({ navigate }));
  store.dispatch(started({ id: idOf(1) }));
  store.dispatch(visit('game', idOf(1)));
  const firstGame = store.liftedStore.getState();
  store.dispatch(started({ id: idOf(2) }));
  store.dispatch(visit('game', idOf(2)));
  await jest.advanceTimersByTimeAsync(10);

  store.liftedStore.dispatch(ActionCreators.importState(JSON.parse(JSON.stringify(firstGame))));
  expect([store.getState().board.id, navigate.mock.calls]).toEqual([idOf(1), []]);

  store.dispatch(chooseTarget('J10', 'keyboard'));
  expect(navigate.mock.calls).toEqual([[`/game/${idOf(1)}`, { replace: true }]]);
});
