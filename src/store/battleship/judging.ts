import { createSelector } from '@reduxjs/toolkit';
import type { CheckedBattleship } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { enemyOf } from '@/rules/battleship/players';
import type { Forecast, ShotReview, SideReview } from '@/rules/battleship/review';
import { winnerOf } from '@/rules/battleship/standing';
import type { Game, Hider, Layout, Rules, Seat } from '@/rules/battleship/types';
import { movesToReview, positionOf, withHider } from '@/rules/battleship/view';
import { askEngine, createQuestion } from '@/store/engine';
import { selectBattleshipRecord } from '@/store/game/record';
import { LATEST_ONLY } from '@/store/memoise';
import type { Question } from '@/store/questions';
import { selectShowsSum } from '@/store/settings';
import type { ListenerApi, RootState } from '@/store/types';
import { selectIsDaily } from './board';
import { selectEnemyHider } from './hiders';
import { selectReportCard, selectReviewedCard } from './reportCard';
import {
  fleetReviewed,
  judgingStopped,
  selectHistoryKey,
  selectJudged,
  selectPlayerSeat,
  selectReviewedFleet,
  selectReviewedSeat,
  shotsJudged,
  type JudgedPart,
} from './review';
import { selectGame } from './selectors';
import { selectView } from './viewer';

// Every finished game on screen is judged at once, so that its result can say how it was played.

/** Often enough for a long review to fill in, and seldom enough that a short one is an action a side. */
const PROGRESS_MS = 400;

/** A move at a time, so that the worker is never kept from a heat map for long. */
export async function judgeSide(
  api: ListenerApi,
  game: Game,
  seat: Seat,
  hider: Hider,
  onProgress?: (progress: JudgedPart) => void,
): Promise<Result<SideReview>> {
  const shots: ShotReview[] = [];
  let told = { count: 0, at: api.extra.now() };
  function tell(end?: Forecast): void {
    onProgress?.({ after: told.count, shots: shots.slice(told.count), ...(end && { end }) });
    told = { count: shots.length, at: api.extra.now() };
  }

  for (const [before, move] of movesToReview(game, seat)) {
    const reviewed = await askEngine(api, 'reviewMove', withHider(before, hider), move);
    if (!reviewed.ok) return reviewed;
    shots.push(...reviewed.value);
    if (api.extra.now() - told.at >= PROGRESS_MS) tell();
  }
  const end = await askEngine(api, 'forecastOf', withHider(positionOf(game, seat), hider));
  if (!end.ok) return end;
  tell(end.value);
  return ok({ shots, end: end.value });
}

export const judgingQuestion: Question = {
  selectKey(state) {
    const { ends, problem } = selectJudged(state);
    const isDone = ends[0] && (ends[1] || state.board.mode === 'solo');
    return isDone || problem ? null : selectHistoryKey(state);
  },
  async ask(api) {
    const state = api.getState();
    const [historyKey, game, player] = [selectHistoryKey(state)!, selectGame(state), selectPlayerSeat(state)];
    for (const seat of game.solo ? [player] : [player, enemyOf(player)]) {
      const side = await judgeSide(api, game, seat, selectEnemyHider(state, seat)!, (progress) =>
        api.dispatch(shotsJudged({ historyKey, seat, ...progress })),
      );
      if (!side.ok) return api.dispatch(judgingStopped({ historyKey, problem: side.error }));
    }
  },
};

/** A fleet's trial is part of the sum. A daily's fleet has the Admiral's score already, and needs no second figure. */
export const selectShowsFleet = (state: RootState): boolean => selectShowsSum(state) && !selectIsDaily(state);

export const fleetQuestion: Question = {
  // It takes seconds, so the card comes first.
  selectKey: (state) =>
    selectShowsFleet(state) &&
    state.review.side &&
    state.review.side.fleet === undefined &&
    selectReviewedCard(state)
      ? `${state.board.id} ${state.review.side.seat}`
      : null,
  async ask(api) {
    const state = api.getState();
    const layout = selectReviewedFleet(state);
    const seat = selectReviewedSeat(state);
    // The Admiral knows what this fleet's hunter knew.
    const hider = selectEnemyHider(state, state.board.mode === 'solo' ? seat : enemyOf(seat))!;
    const answer = layout && (await askEngine(api, 'reviewFleet', selectView(state).rules, layout, hider));
    api.dispatch(fleetReviewed({ seat, fleet: answer && 'games' in answer ? answer : null }));
  },
};

/** The fleet of a daily puzzle that was solved, for the Admiral to try. */
export const solvedDailyOf = ({ record, game }: CheckedBattleship): [Rules, Layout] | null =>
  record.daily && winnerOf(game) === 0 ? [game.rules, game.layouts[1]!] : null;

/** The Admiral's score on the daily puzzle. Its games are seeded, so everyone is given the same. */
export const dailyParQuestion = createQuestion({
  topic: 'dailyPar',
  task: 'parOf',
  selectArgs: createSelector(
    [(state: RootState) => selectReportCard(state) && selectBattleshipRecord(state)],
    (checked) => checked && solvedDailyOf(checked),
    LATEST_ONLY,
  ),
});

/** A par as screens give it, or `null` until it is known. */
export const inWholeShots = (par?: number | null): number | null => (par ? Math.round(par) : null);

export const selectDailyPar = (state: RootState): number | null =>
  inWholeShots(dailyParQuestion.selectValue(state));
