import { CLASSIC } from '@/rules/battleship/presets';
import {
  selectKeyMoments,
  selectNextMoment,
  selectReportCard,
  selectShotReviews,
} from '@/store/battleship/reportCard';
import { showBattleReview } from '@/store/battleship/review';
import { recordOpened } from '@/store/game/record';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { until } from '../server/support/devices';
import { layoutOf, shipsOf } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked } from '../support/records';
import { fireEach, started, testStore, visit } from '../support/store';

/** The review of these shots at one small ship on C3 and D3, and where Next goes from a step of it. */
async function reviewOf(cells) {
  const store = testStore();
  const rules = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(2) };
  store.dispatch(started({ rules, layouts: [null, layoutOf('C3h')] }));
  fireEach(store, cells);
  await until(store, () => selectReportCard(store.getState()));
  store.dispatch(showBattleReview({ review: '0', step: `${cells.length}` }));
  return {
    reasons: selectShotReviews(store.getState()).map(({ reason }) => reason?.code),
    moments: selectKeyMoments(store.getState()),
    nextFrom(step) {
      store.dispatch(scrubTo(step));
      return selectNextMoment(store.getState());
    },
  };
}

test('Next stops once for a mistake that was made again and again, and then at the best shots', async () => {
  const { reasons, moments, nextFrom } = await reviewOf(['A2', 'B1', 'A1', 'C3', 'E1', 'A5', 'E5', 'D3']);
  expect(new Set(reasons.slice(4, 7)).size).toBe(1);
  expect(reasons[2]).not.toBe(reasons[4]);
  expect(moments).toEqual([2, 4, 5, 7, 0]);
  expect([8, 2, 4, 5, 7, 0].map(nextFrom)).toEqual([2, 4, 7, 7, 0, 2]);
});

test('Next goes through the costliest three when they are all of one kind', async () => {
  const { reasons, moments, nextFrom } = await reviewOf(['A1', 'C3', 'E1', 'A5', 'E5', 'C1', 'C5', 'D3']);
  expect(new Set(reasons.slice(2, 7)).size).toBe(1);
  expect(moments).toEqual([2, 3, 4, 1, 7]);
  expect([8, 2, 3, 4, 1, 7].map(nextFrom)).toEqual([2, 3, 4, 1, 7, 2]);
});

test('a review of Minesweeper keeps its step in the address, for a reload', async () => {
  const game = checked(mineRecordOf(play(fieldWith(7, 1, 'B1', 'G1'), 'open A1', 'open C1', 'open G1')));
  function open(query, navigate) {
    const store = testStore({ navigate });
    store.dispatch(recordOpened(game));
    store.dispatch(visit('game', game.record.id, query));
    return store;
  }
  const address = await new Promise((resolve) => open({ review: '' }, resolve).dispatch(scrubTo(1)));
  expect(address).toBe(`/game/${game.record.id}?review&step=1`);
  expect(selectStep(open({ review: '', step: '1' }, jest.fn()).getState())).toBe(1);
});
