import { createSelector } from '@reduxjs/toolkit';
import { isMistake, summariseShots } from '../../engine/battleship/review/summary';
import type { ShotReview } from '../../engine/battleship/types';
import { indexGame } from '../../rules/battleship/gameIndex';
import { lastVolleyBy } from '../../rules/battleship/standing';
import type { Seat } from '../../rules/battleship/types';
import { positionOf } from '../../rules/battleship/view';
import { selectStep } from '../game/timeline';
import { LATEST_ONLY } from '../memoise';
import type { RootState } from '../types';
import { selectView } from './viewSelectors';

const NONE: ShotReview[] = [];

export const selectReviewedSeat = (state: RootState): Seat => state.review?.subject.seat ?? 0;

export const selectShotReviews = (state: RootState): ShotReview[] => state.review?.shots ?? NONE;

/** The game with only the reviewed side's shots, which are the steps of a review. */
export const selectReviewedGame = createSelector(
  [selectView, selectReviewedSeat],
  (view, seat) => indexGame({ ...view, shots: view.shots.filter((shot) => shot.seat === seat) }),
  LATEST_ONLY,
);

/** The step at which the next shot's move began: a volley is judged on what was known before it. */
export function selectMoveStart(state: RootState): number {
  const game = selectReviewedGame(state);
  const step = selectStep(state);
  return step === game.shots.length
    ? step
    : step + 1 - lastVolleyBy(game, selectReviewedSeat(state), step + 1).length;
}

/** What was known before the next shot, or `null` after the last. */
export const selectPositionInReview = createSelector(
  [selectReviewedGame, selectReviewedSeat, selectMoveStart],
  (game, seat, start) => (start < game.shots.length ? positionOf(game, seat, start) : null),
  LATEST_ONLY,
);

export const selectReviewSummary = createSelector(
  [selectShotReviews],
  (shots) => summariseShots(shots),
  LATEST_ONLY,
);

/** The step before the next mistake, going round to the first after the last. */
export function selectNextMistake(state: RootState): number | null {
  const shots = selectShotReviews(state);
  const step = selectStep(state);
  const later = shots.findIndex(({ grade }, index) => index > step && isMistake(grade));
  const next = later >= 0 ? later : shots.findIndex(({ grade }) => isMistake(grade));
  return next >= 0 ? next : null;
}
