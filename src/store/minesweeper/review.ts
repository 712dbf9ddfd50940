import { createSelector } from '@reduxjs/toolkit';
import { isBadGuess, type ReviewedOpening } from '../../engine/minesweeper/verdicts';
import type { FieldGame } from '../../rules/minesweeper/types';
import { toldOf } from '../../rules/minesweeper/view';
import { keptQuestion } from '../engine';
import { inputRefused } from '../game/refusal';
import { scrubTo } from '../game/replay';
import { selectIsGameOpen } from '../game/screen';
import { selectStep, selectStepCount, selectWhatIf } from '../game/selectors';
import { LATEST_ONLY } from '../memoise';
import type { AppThunk, RootState } from '../types';
import { reviewSwitched } from './hints';
import { selectField, selectIsFieldOver } from './minefield';

/** Every finished game is reviewed at once, so that its result can say whose fault it was. */
export const fieldReviewQuestion = keptQuestion({
  topic: 'minefieldReview',
  task: 'reviewMinefield',
  selectArgs: createSelector(
    [(state: RootState) => (selectIsGameOpen(state) && selectIsFieldOver(state) ? selectField(state) : null)],
    (field): [FieldGame] | null => field && [toldOf(field)],
    LATEST_ONLY,
  ),
  onFailure: (problem, { dispatch }) => dispatch(inputRefused(problem)),
});

export function selectFieldReview(state: RootState): ReviewedOpening[] | null {
  const answer = fieldReviewQuestion.selectAnswer(state);
  return answer?.ok && !selectWhatIf(state) ? answer.value : null;
}

export const selectIsReviewing = (state: RootState): boolean =>
  state.assist.reviewing && selectIsFieldOver(state);

/** In a review, the verdict on the move that comes next. */
export function selectNextOpening(state: RootState): ReviewedOpening | undefined {
  const next = selectStep(state) + 1;
  return selectIsReviewing(state)
    ? selectFieldReview(state)?.find((opening) => opening.step === next)
    : undefined;
}

/** Opens just before what the player will want to see: the fatal move, or else the first guess. */
export const showFieldReview =
  (wanted: string | undefined): AppThunk =>
  (dispatch, getState) => {
    const state = getState();
    const open = wanted !== undefined;
    if (open === state.assist.reviewing || !selectIsFieldOver(state)) return;
    const firstGuess = selectFieldReview(state)?.find((opening) => opening.risk > 0)?.step ?? 1;
    const interesting = selectField(state).exploded.length > 0 ? selectStepCount(state) : firstGuess;
    dispatch(reviewSwitched(open));
    dispatch(scrubTo(open ? interesting - 1 : Infinity));
  };

/** After the last one it starts again from the first. */
export const goToNext =
  (kind: 'mistake' | 'guess'): AppThunk =>
  (dispatch, getState) => {
    const found = (selectFieldReview(getState()) ?? []).filter((opening) =>
      kind === 'guess' ? opening.risk > 0 : isBadGuess(opening),
    );
    const next = found.find((opening) => opening.step > selectStep(getState()) + 1) ?? found.at(0);
    if (next) dispatch(scrubTo(next.step - 1));
  };
