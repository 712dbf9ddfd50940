import '../../support/devTools';
import { ActionCreators } from '@redux-devtools/instrument';
import fc from 'fast-check';

import { logFileText, selectGameLog } from '@/features/inspector/gameLog';
import { changeAt, differences, playWithout, selectRun } from '@/features/inspector/runLog';
import { HIDDEN, selectMask } from '@/features/inspector/secrets';
import { CLASSIC } from '@/rules/battleship/presets';
import { toldOf } from '@/rules/minesweeper/view';
import { fleetArranged, playerResigned } from '@/store/battleship/events';
import { deviceTaken } from '@/store/battleship/viewer';
import { recordOpened, selectRecord } from '@/store/game/record';
import { rootReducer } from '@/store/rootReducer';
import { anyRules, duel, fire, layoutOf, playOut, randomGame, SAMPLE, soloGame } from '../../support/games';
import '../../support/library';
import { fieldWith, mineRecordOf, play, randomSweep, smallFields } from '../../support/minefields';
import { checked, recordOf } from '../../support/records';
import { testStore } from '../../support/store';

const anyFinishedGame = fc.oneof(
  fc
    .tuple(anyRules, fc.nat(), fc.boolean())
    .map(([rules, seed, solo]) => recordOf(playOut(randomGame(rules, seed, solo), seed))),
  fc.tuple(smallFields(), fc.nat()).map(([rules, seed]) => mineRecordOf(randomSweep(rules, seed))),
);

function storeWith(record, ...actions) {
  // A finished game asks for its review, which would outlast the test.
  const store = testStore({ engine: () => new Promise(() => {}) });
  [recordOpened(checked(record)), ...actions].forEach((action) => store.dispatch(action));
  return store;
}

const gameIn = ({ board, fleet, shots, minefield }) => ({ board, fleet, shots, minefield });

const skip = (store, numbers) => store.dispatch(playWithout(numbers, new AbortController().signal));

function imported(store) {
  const elsewhere = testStore();
  const file = JSON.parse(logFileText(selectGameLog(store.getState())));
  elsewhere.liftedStore.dispatch(ActionCreators.importState(file));
  return elsewhere;
}

test('the log of any game imports into DevTools as that game', () => {
  fc.assert(
    fc.property(anyFinishedGame, (record) => {
      const store = storeWith(record);
      expect(selectGameLog(store.getState())).toHaveLength(record.moves.length + 1);
      expect(gameIn(imported(store).getState())).toEqual(gameIn(store.getState()));
    }),
    { numRuns: 60 },
  );
});

test('with any skips, each state is the one that DevTools works out, and the record is untouched', async () => {
  await fc.assert(
    fc.asyncProperty(anyFinishedGame, fc.array(fc.nat(), { maxLength: 3 }), async (record, picks) => {
      const store = storeWith(record);
      const before = selectRecord(store.getState());
      const { liftedStore } = imported(store);
      const skipped = [...new Set(picks.map((pick) => 1 + (pick % record.moves.length)))];
      for (const number of skipped) liftedStore.dispatch(ActionCreators.toggleAction(number + 1));
      if (skipped.length > 0) await skip(store, skipped);

      const [log, run] = [selectGameLog(store.getState()), selectRun(store.getState())];
      const states = liftedStore.getState().computedStates.map(({ state }) => state);
      expect(run.skipped).toEqual(skipped);
      log.forEach((_, number) => {
        expect(changeAt(log, run, number)).toEqual({ before: states[number], after: states[number + 1] });
      });
      // Stores share a selector's latest result, and an earlier run's may still be reading its library.
      expect(selectRecord(store.getState()).record).toEqual(before.record);
      expect(selectRecord(store.getState()).game).toBe(before.game);
    }),
    { numRuns: 30 },
  );
});

test('a resignation is listed, and a game that a server referees is listed by its reports', () => {
  const game = soloGame();
  fire(game, 'A1');
  const field = toldOf(play(fieldWith(3, 3, 'A1'), 'open B1', 'flag A1'));
  const stores = [
    storeWith(recordOf(game), playerResigned({ seat: 0 })),
    storeWith(recordOf({ ...game, layouts: [null, null] })),
    storeWith(mineRecordOf({ ...field, dealer: 'server' })),
  ];
  expect(stores.map((store) => selectGameLog(store.getState()).at(-1).action.type)).toEqual([
    'battleship/playerResigned',
    'battleship/shotReported',
    'minefield/moveReported',
  ]);
  for (const store of stores) expect(gameIn(imported(store).getState())).toEqual(gameIn(store.getState()));
});

describe('while a game is live', () => {
  /** All that any tab can show, at any action. */
  function shown(store) {
    const state = store.getState();
    const [log, run, mask] = [selectGameLog(state), selectRun(state), selectMask(state)];
    return log.map(({ action }, number) => {
      const { before, after } = changeAt(log, run, number);
      return [mask.action(action), mask.state(after), differences(mask.state(before), mask.state(after))];
    });
  }

  const OTHER = layoutOf('C9h G3v J2v E1v A1v');
  function battle(game, changes = {}) {
    for (const cell of ['A1', 'J10', 'H8']) fire(game, cell);
    return recordOf(game, changes);
  }
  const hotseat = (layouts, ...actions) => storeWith(battle(duel(CLASSIC, layouts)), ...actions);
  const placing = (draft) => {
    const seats = [0, 1].map((seat) => ({ name: `Team ${seat}`, layout: null, draft: SAMPLE }));
    const record = recordOf(duel(), { seats });
    return storeWith(record, fleetArranged({ seat: 1, draft }), deviceTaken({ seat: 0 }));
  };

  // Two games that have told the player the same must look the same.
  test.each([
    ['a hidden fleet', (layout) => storeWith(battle(soloGame(CLASSIC, layout)))],
    ['the computer’s seed', (layout) => storeWith(battle(soloGame(), { seed: layout === SAMPLE ? 1 : 2 }))],
    ['the second player’s fleet', (layout) => hotseat([SAMPLE, layout], deviceTaken({ seat: 0 }))],
    ['the first player’s fleet', (layout) => hotseat([layout, SAMPLE], deviceTaken({ seat: 1 }))],
    ['either fleet, while the device is passed', (layout) => hotseat([layout, layout])],
    ['a fleet still being placed', placing],
    [
      'the mines',
      (layout) => storeWith(mineRecordOf(play(fieldWith(4, 4, layout === SAMPLE ? 'A2' : 'B2'), 'open A1'))),
    ],
  ])('nothing shown depends on %s, and a skip does nothing', async (_, storeFor) => {
    const [one, other] = [storeFor(SAMPLE), storeFor(OTHER)];
    expect(gameIn(one.getState())).not.toEqual(gameIn(other.getState()));
    expect(shown(one)).toEqual(shown(other));
    await skip(one, [1]);
    expect(one.getState().whatIf).toBeNull();
  });

  test('a player sees their own fleet', () => {
    const [[action]] = shown(hotseat([SAMPLE, OTHER], deviceTaken({ seat: 1 })));
    expect(action.payload.seats.map(({ layout }) => layout)).toEqual([HIDDEN, OTHER]);
  });
});

test('a difference names each place that changed', () => {
  const before = rootReducer(undefined, { type: '@@INIT' });
  const after = { ...before, shots: [{ cell: 'A1' }], replay: { playing: true, revealing: null } };
  expect(differences(before, after)).toEqual([
    { path: 'shots[0]', before: undefined, after: { cell: 'A1' } },
    { path: 'replay.playing', before: false, after: true },
    { path: 'replay.cursor', before: null, after: undefined },
  ]);
});

test('the log of a duel says who made each move, and that of a solo game does not', () => {
  const seatsIn = (game) => selectGameLog(storeWith(recordOf(game)).getState()).map(({ by }) => by);
  const game = duel();
  for (const cell of ['J10', 'J9']) fire(game, cell);
  expect(seatsIn(game)).toEqual([undefined, 0, 1]);
  const solo = soloGame();
  fire(solo, 'A1');
  expect(seatsIn(solo)).toEqual([undefined, undefined]);
});
