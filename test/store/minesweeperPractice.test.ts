import { reviewMinefield } from '@/engine/minesweeper/review';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { toldOf } from '@/rules/minesweeper/view';
import { tasks } from '@/services/engine/tasks';
import { queueOf } from '@/store/game/practice';
import { selectNotesToSave } from '@/store/game/reviewNotes';
import { awaitsReview } from '@/store/game/reviewQueue';
import { minefieldOpened } from '@/store/minesweeper/events';
import { selectFieldReview } from '@/store/minesweeper/fieldReview';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { testStore } from '../support/store';

const settle = () => new Promise((resolve) => setTimeout(resolve));

it('reviews a long game in parts, and says how far it has got', async () => {
  // Every other cell of the top row is a mine, so no opening there follows from the one before.
  const rules = { width: 100, height: 3 };
  const mines = range(100)
    .filter((column) => column % 2 === 1)
    .map((column) => cellName(rules, column));
  const guesses = range(50).map((place) => `open ${cellName(rules, 2 * place)}`);
  const game = play(fieldWith(100, 3, ...mines), ...guesses, 'open B1');
  const progress = [];
  const store = testStore({
    async engine(name, args) {
      await Promise.resolve();
      progress.push(store.getState().fieldReview.movesReviewed);
      return tasks[name](...args);
    },
  });
  store.dispatch(minefieldOpened(mineRecordOf(game)));
  await settle();
  expect(progress).toEqual([0, 40]);
  expect(selectFieldReview(store.getState()).map(({ step }) => step - 1)).toEqual(range(51));
  expect(selectFieldReview(store.getState())).toEqual(reviewMinefield(toldOf(game)).value);
});

it('notes one needless guess for each safe cell that was overlooked, the fatal one first', async () => {
  const game = play(fieldWith(9, 1, 'B1', 'G1', 'I1'), 'open A1', 'open C1', 'open F1', 'open H1', 'open G1');
  const store = testStore();
  store.dispatch(minefieldOpened(mineRecordOf(game)));
  await settle();
  const needless = selectFieldReview(store.getState()).filter(({ verdict }) => verdict === 'needless');
  expect(needless.map(({ step, better }) => `${step} ${better.cell}`)).toEqual(['3 D1', '4 D1', '5 E1']);
  expect(selectNotesToSave(store.getState()).needlessGuesses).toEqual([4, 3]);
});

it('looks again at a game with mistakes of which only the accuracy was kept', () => {
  const notes = [
    { accuracy: 0.5 },
    { accuracy: 1 },
    { accuracy: null },
    { accuracy: 0.5, needlessGuesses: [] },
  ];
  expect(notes.map((kept) => awaitsReview({ kind: 'minesweeper', status: 'lost', ...kept }))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

it('deals the two games’ mistakes in turn, or Minesweeper’s alone', () => {
  const games = [
    { id: 'ships', mistakes: [1, 2].map((index) => ({ index, cost: 1 / index, reason: 'edge' })) },
    { id: 'late', needlessGuesses: [7, 3] },
    { id: 'early', needlessGuesses: [5] },
  ];
  const dealt = (kind?) =>
    queueOf(games, {}, '2026-01-02', kind).map(({ gameId, index }) => `${gameId} ${index}`);
  expect(dealt()).toEqual(['ships 1', 'late 7', 'ships 2', 'early 5', 'late 3']);
  expect(dealt('needless')).toEqual(['late 7', 'early 5', 'late 3']);
  expect(dealt('edge')).toEqual(['ships 1', 'ships 2']);
});
