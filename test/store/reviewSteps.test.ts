import { CLASSIC } from '../../src/rules/battleship/presets';
import { showBattleReview } from '../../src/store/battleship/openReview';
import { selectKeyMoments, selectNextMoment, selectShotReviews } from '../../src/store/battleship/review';
import { selectReportCard } from '../../src/store/battleship/reviewVerdicts';
import { recordOpened } from '../../src/store/game/record';
import { scrubTo } from '../../src/store/game/replay';
import { selectStep } from '../../src/store/game/selectors';
import { until } from '../server/support/devices';
import { layoutOf, shipsOf } from '../support/games';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked } from '../support/records';
import { fireEach, started, testStore, visit } from '../support/store';

test('Next moment stops once for a mistake that was made again and again', async () => {
  const store = testStore();
  const rules = { ...CLASSIC, width: 5, height: 5, ships: shipsOf(2) };
  store.dispatch(started({ rules, layouts: [null, layoutOf('C3h')] }));
  fireEach(store, ['A1', 'C3', 'E1', 'A5', 'E5', 'C1', 'C5', 'D3']);
  await until(store, () => selectReportCard(store.getState()));
  store.dispatch(showBattleReview({ review: '0', step: '8' }));
  const reasons = selectShotReviews(store.getState()).map(({ reason }) => reason?.code);
  expect(new Set(reasons.slice(2, 7)).size).toBe(1);
  expect(selectKeyMoments(store.getState())).toEqual([2, 3, 4]);

  for (const from of [8, 2, 3]) {
    store.dispatch(scrubTo(from));
    expect(selectNextMoment(store.getState())).toBe(2);
  }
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
