import fc from 'fast-check';
import { describeSituation, selectSituation } from '@/features/minesweeper/play/fieldStatus';
import { checkRecord } from '@/formats/record/checkRecord';
import { summarise } from '@/formats/record/summarise';
import { cellNamed } from '@/lib/coordinates';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { elapsed } from '@/rules/minesweeper/standing';
import { reportedMove, toldOf } from '@/rules/minesweeper/view';
import { tasks } from '@/services/engine/tasks';
import { autoplayStarted, scrubbed, selectSpeed } from '@/store/game/replay';
import { selectNotesToSave } from '@/store/game/reviewNotes';
import { selectStep } from '@/store/game/selectors';
import { boardDealt, minefieldOpened, movePlayed, moveReported } from '@/store/minesweeper/events';
import { askForCell, selectFieldAdvice, switchOdds } from '@/store/minesweeper/fieldHint';
import { selectFieldReview } from '@/store/minesweeper/fieldReview';
import {
  dealCancelled,
  playAgain,
  retryMinefield,
  selectCanTryAgain,
  startMinefield,
} from '@/store/minesweeper/fieldStart';
import { sweep } from '@/store/minesweeper/input';
import { selectField } from '@/store/minesweeper/minefield';
import { rootReducer } from '@/store/rootReducer';
import { settingsChanged } from '@/store/settings';
import { fieldWith, indexGame, mineRecordOf, play, randomSweep, smallFields } from '../support/minefields';
import { started, testStore, visit } from '../support/store';
import { messageOf, say } from '../support/words';

const selectRefusalText = ({ refusal }) => refusal && messageOf(refusal);

const settle = () => new Promise((resolve) => setTimeout(resolve));

function storeWith(game, services = {}, changes = {}) {
  const store = testStore(services);
  store.dispatch(minefieldOpened(mineRecordOf(game, changes)));
  const leave = () => store.dispatch(visit('home'));
  const act = (cell, intent = 'open', by = 'mouse') =>
    store.dispatch(sweep(cellNamed(selectField(store.getState()).rules, cell), intent, by));
  return {
    ...store,
    act,
    leave,
    get: (selector) => selector(store.getState()),
    record: () => store.getState().minefield,
  };
}

/** An engine that answers only when told to. */
function slowEngine() {
  const calls = [];
  const engine = (name, args, signal) =>
    new Promise((resolve) => calls.push({ signal, answer: () => resolve(tasks[name](...args)) }));
  return { calls, engine };
}

const unlaid = (rules, dealer) => ({ rules, dealer, layout: null, startedAt: null, moves: [] });
const actionsOf = (store) => store.record().moves.map((move) => move.action);
const prefer = (store, changes) =>
  store.dispatch(settingsChanged({ minesweeper: { ...store.getState().settings.minesweeper, ...changes } }));

describe('the reducer', () => {
  const reduce = (...actions) => actions.reduce(rootReducer, undefined);
  const opened = minefieldOpened(mineRecordOf(unlaid(FIELD_LEVELS.expert, 'random')));
  const open = (cell, seed = 1) => movePlayed({ action: 'open', cell, time: 0, seed });

  it('lays the same mines from the same actions, around whichever opening comes first', () => {
    expect(reduce(opened, open('A1'))).toEqual(reduce(opened, open('A1')));
    const mine = reduce(opened, open('A1')).minefield.layout[50];
    expect(reduce(opened, open(mine)).minefield.layout).not.toContain(mine);
  });

  it('returns the same game for an illegal move, and holds one game at a time', () => {
    const state = reduce(opened, open('A1'));
    expect(rootReducer(state, open('A1')).minefield).toBe(state.minefield);
    expect(reduce(opened, started(), open('A1')).minefield).toBeNull();
    expect(reduce(started(), opened).board.id).toBeNull();
  });

  it('refuses a move made while rewound', () => {
    const state = reduce(opened, open('A1'), scrubbed(0));
    const flagged = rootReducer(
      state,
      movePlayed({ action: 'flag', cell: state.minefield.layout[0], time: 0, seed: 1 }),
    );
    expect([flagged.minefield === state.minefield, flagged.refusal.code]).toEqual([true, 'rewound']);
  });

  it('indexes each state as if from nothing, in whatever order they are looked at', () => {
    fc.assert(
      fc.property(smallFields(5), fc.nat(), (rules, seed) => {
        const game = randomSweep(rules, seed);
        const states = [reduce(minefieldOpened(mineRecordOf(game, { moves: [] })))];
        for (const move of game.moves) states.push(rootReducer(states.at(-1), movePlayed({ ...move, seed })));
        const visits = [...states, ...states.toReversed()];
        expect(visits.map(selectField)).toEqual(visits.map((state) => indexGame(state.minefield)));
      }),
      { numRuns: 15 },
    );
  });

  it('follows a server, and drops what is stale', () => {
    const truth = play(fieldWith(3, 3, 'A1'), 'open B2', 'open A1');
    const record = mineRecordOf(unlaid(truth.rules, 'server'));
    const report = (after, gameId = record.id) =>
      moveReported({ gameId, after, move: reportedMove(truth, after + 1) });
    const state = reduce(
      minefieldOpened(record),
      report(1),
      report(0, 'other'),
      open('C3'),
      report(0),
      report(0),
      report(1),
    );
    expect(state.minefield).toMatchObject({ layout: null, moves: toldOf(truth).moves });
  });
});

describe('input', () => {
  it('cycles marks, through a question mark only if asked to', () => {
    const store = storeWith(fieldWith(3, 3, 'A1'));
    [1, 2].forEach(() => store.act('A1', 'mark'));
    prefer(store, { questionMarks: true });
    [1, 2, 3].forEach(() => store.act('A1', 'mark'));
    expect(actionsOf(store)).toEqual(['flag', 'clear', 'flag', 'question', 'clear']);
  });

  it('swaps a tap and a long press in flag mode, but not the keys', () => {
    const store = storeWith(fieldWith(4, 3, 'A1', 'D1'));
    prefer(store, { flagMode: true });
    store.act('A1');
    store.act('A2', 'mark');
    store.act('B1', 'open', 'keyboard');
    store.act('A2');
    expect(actionsOf(store)).toEqual(['flag', 'open', 'open', 'chord']);
  });

  it('explains a refusal to the keyboard, and spares the mouse the obvious ones', () => {
    const store = storeWith(play(fieldWith(3, 3, 'A1'), 'open B2'));
    store.act('B2');
    expect(store.get(selectRefusalText)).toBeNull();
    store.act('B2', 'open', 'keyboard');
    expect(store.get(selectRefusalText)).toBe('B2 shows 1, but has 0 flags around it.');
  });

  it('refuses a move while rewound', () => {
    const store = storeWith(play(fieldWith(3, 3, 'A1'), 'open B2'));
    store.dispatch(scrubbed(0));
    store.act('C3');
    expect([actionsOf(store), store.get(selectRefusalText)]).toEqual([
      ['open'],
      'This is an earlier move. Press Back to live to play.',
    ]);
  });
});

describe('a no-guess board', () => {
  it('starts the clock only once it is made', async () => {
    let now = 0;
    const { calls, engine } = slowEngine();
    const store = storeWith(unlaid(FIELD_LEVELS.beginner, 'no-guess'), { engine, now: () => now });
    store.act('E5');
    store.act('A1');
    now = 5000;
    calls[0].answer();
    await settle();
    expect(store.record().moves).toEqual([{ action: 'open', cell: 'E5', time: 5000 }]);
  });

  it.each([
    ['cancelled', (store) => store.dispatch(dealCancelled())],
    ['left', (store) => store.leave()],
    [
      'replaced',
      (store) => store.dispatch(startMinefield({ rules: FIELD_LEVELS.beginner, dealer: 'no-guess' })),
    ],
  ])('stops being made when %s', async (_, stop) => {
    const { calls, engine } = slowEngine();
    const store = storeWith(unlaid(FIELD_LEVELS.beginner, 'no-guess'), { engine });
    store.act('E5');
    stop(store);
    calls[0].answer();
    await settle();
    expect([calls[0].signal.aborted, store.record().layout]).toEqual([true, null]);
  });

  it('is dropped if it was for another game', () => {
    const store = storeWith(unlaid({ width: 3, height: 1, mines: 1 }, 'no-guess'));
    store.dispatch(
      boardDealt({ gameId: 'other', layout: ['C1'], move: { action: 'open', cell: 'A1', time: 0 } }),
    );
    expect(store.record().layout).toBeNull();
  });
});

describe('hints and the review', () => {
  it('marks the game, and tells the engine nothing hidden', async () => {
    const engine = jest.fn(async (name, args) => tasks[name](...args));
    const store = storeWith(play(fieldWith(4, 1, 'A1'), 'open B1'), { engine });
    store.dispatch(askForCell());
    await settle();
    expect([store.record().hinted, describeSituation(say, store.get(selectSituation)).headline]).toEqual([
      true,
      'D1 is safe',
    ]);
    expect([...engine.mock.calls[0][1][0].cells]).toEqual([-1, 1, -1, -1]);
  });

  it('does not mark a game for a hint before its first cell', () => {
    const store = storeWith(unlaid(FIELD_LEVELS.beginner, 'random'));
    store.dispatch(askForCell());
    expect(store.record().hinted).toBe(false);
  });

  it('never shows the odds of one position on another, and does not ask again after a flag', async () => {
    const { calls, engine } = slowEngine();
    const store = storeWith(play(fieldWith(4, 1, 'A1'), 'open B1'), { engine });
    store.dispatch(switchOdds());
    calls[0].answer();
    await settle();
    store.act('A1', 'mark');
    expect([store.get(selectFieldAdvice).odds, calls.length]).toEqual([[0.5, 0, 0.5, 0], 1]);
    store.dispatch(scrubbed(0));
    expect([store.get(selectFieldAdvice), calls.length]).toEqual([null, 2]);
  });

  it('says when the engine fails, and asks again when the review is opened', async () => {
    const engine = jest.fn(async (name, args) => tasks[name](...args)).mockRejectedValueOnce(new Error());
    const store = storeWith(play(fieldWith(4, 1, 'A1'), 'open B1', 'open A1'), { engine });
    await settle();
    expect(store.get(selectRefusalText)).toMatch(/did not load/);
    store.dispatch(visit('game', store.record().id, { review: '' }));
    await settle();
    expect(store.get(selectFieldReview)).toHaveLength(2);
    expect([describeSituation(say, store.get(selectSituation)).headline, store.record().hinted]).toEqual([
      'A1: no need to guess',
      false,
    ]);
  });

  it.each([
    [0, 1],
    [2, 2],
    [null, 2],
  ])('tries again from step %s with %i moves, and the clock where it stood', (cursor, kept) => {
    const lost = play(fieldWith(4, 1, 'A1'), 'open B1', 'flag C1', 'open A1');
    const store = storeWith(lost, { now: () => 900_000 }, { dealer: 'server', startedAt: 0 });
    store.dispatch(scrubbed(cursor));
    store.dispatch(retryMinefield());
    const { record, game } = checkRecord(store.record()).value;
    expect(record).toMatchObject({ practice: true, dealer: 'random', layout: ['A1'] });
    expect([game.moves.length, elapsed(game, 900_000)]).toEqual([kept, 1000 * (kept - 1)]);
  });

  it('has nothing to try again in a game won by its first cell', () => {
    expect(
      storeWith(play(fieldWith(4, 1, 'A1'), 'open D1'), {}, { dealer: 'random' }).get(selectCanTryAgain),
    ).toBe(false);
  });
});

it('replays at the speed played, but cuts a long break short', async () => {
  jest.useFakeTimers();
  const moves = [0, 100, 3100, 3_600_000].map((time, index) => ({
    action: 'flag',
    cell: `A${index + 1}`,
    time,
  }));
  const store = storeWith(fieldWith(4, 4, 'A1'), {}, { moves });
  store.dispatch(settingsChanged({ speed: 'played' }));
  store.dispatch(autoplayStarted(1));
  const steps = [];
  for (const wait of [99, 1, 2999, 1, 15_000]) {
    await jest.advanceTimersByTimeAsync(wait);
    steps.push(store.get(selectStep));
  }
  jest.useRealTimers();
  expect(steps).toEqual([1, 2, 2, 3, 4]);
  store.dispatch(started());
  expect(store.get(selectSpeed)).toBe('normal');
});

it('plays a board from a file again, as practice once it has been touched', () => {
  const store = storeWith(fieldWith(3, 3, 'A1'));
  store.dispatch(playAgain());
  expect(store.record()).toMatchObject({ layout: ['A1'], practice: false });
  store.act('A1');
  for (let again = 0; again < 2; again++) {
    store.dispatch(playAgain());
    expect(store.record()).toMatchObject({ dealer: 'fixed', layout: ['A1'], moves: [], practice: true });
  }
});

it('never stamps a move before the last, and sets no best time once the clock has gone back', () => {
  let time = 9000;
  const store = storeWith(fieldWith(3, 1, 'B1'), { now: () => time });
  store.act('A1');
  expect(store.record().practice).toBe(false);
  time = 2000;
  store.act('C1');
  expect(store.record()).toMatchObject({ practice: true, moves: [{ time: 9000 }, { time: 9000 }] });
  expect(store.get(selectRefusalText)).toContain('clock was set back');
});

it('counts a record whose times run backwards as practice', () => {
  const isPractice = (...times) => {
    const moves = ['A1', 'C1'].map((cell, index) => ({ action: 'open', cell, time: times[index] }));
    return summarise(checkRecord(mineRecordOf(fieldWith(3, 1, 'B1'), { moves })).value).practice;
  };
  expect([isPractice(5, 6), isPractice(5, 4)]).toEqual([false, true]);
});

it('has the accuracy for the list as soon as the review is done', async () => {
  const store = storeWith(play(fieldWith(2, 2, 'A1'), 'open B2', 'open A1'));
  expect(store.get(selectNotesToSave)).toBeNull();
  await settle();
  expect(store.get(selectNotesToSave)).toEqual({ accuracy: 1, needlessGuesses: [] });
});
