import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { summariseShots } from '../../engine/battleship/review/summary';
import { indexGame } from '../../rules/battleship/gameIndex';
import { isMistake, type ShotReview } from '../../rules/battleship/review';
import { lastVolleyBy } from '../../rules/battleship/standing';
import type { Position, Seat } from '../../rules/battleship/types';
import { positionOf } from '../../rules/battleship/view';
import { keptQuestion } from '../engine';
import { leavesGame } from '../game/events';
import { scrubbed } from '../game/replay';
import { selectStep } from '../game/selectors';
import { LATEST_ONLY } from '../memoise';
import type { AppThunk, RootState } from '../types';
import { selectVerdicts } from './reviewVerdicts';
import { selectIsBattleOver } from './selectors';
import { selectView } from './view';

interface ReviewState {
  seat: Seat;
  oddsShown: boolean;
}

export const reviewSlice = createSlice({
  name: 'review',
  initialState: null as ReviewState | null,
  reducers: {
    reviewOpened: (review, { payload: { seat } }: PayloadAction<{ seat: Seat }>) => ({
      seat,
      oddsShown: review?.oddsShown ?? true,
    }),
    heatMapSwitched: (review, { payload: oddsShown }: PayloadAction<boolean>) =>
      review && { ...review, oddsShown },
    reviewClosed: () => null,
  },
  extraReducers: (builder) => {
    builder.addMatcher(leavesGame, () => null);
  },
});

export const { heatMapSwitched } = reviewSlice.actions;
const { reviewOpened, reviewClosed } = reviewSlice.actions;

export const selectReviewedSeat = (state: RootState): Seat => state.review?.seat ?? 0;

export const selectShotReviews = (state: RootState): ShotReview[] =>
  selectVerdicts(state)[selectReviewedSeat(state)];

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
const selectPositionInReview = createSelector(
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

/** Opens, changes or closes the review, given the address's `review`, which names a seat. */
export const showBattleReview =
  (wanted: string | undefined): AppThunk =>
  (dispatch, getState) => {
    const { review, board } = getState();
    const isWanted = wanted !== undefined && selectIsBattleOver(getState());
    const seat = isWanted ? (wanted === '1' && board.mode !== 'solo' ? 1 : 0) : undefined;
    if (seat === review?.seat) return;
    dispatch(seat === undefined ? reviewClosed() : reviewOpened({ seat }));
    dispatch(scrubbed(seat === undefined ? null : 0));
  };

export const heatMapQuestion = keptQuestion({
  topic: 'heatMap',
  task: 'oddsOf',
  selectArgs: createSelector(
    [(state: RootState) => (state.review?.oddsShown ? selectPositionInReview(state) : null)],
    (position): [Position] | null => position && [position],
    LATEST_ONLY,
  ),
});
