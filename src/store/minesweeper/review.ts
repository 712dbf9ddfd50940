import { createSelector } from '@reduxjs/toolkit';
import type { ReviewPart } from '@/engine/minesweeper/review';
import type { ReviewedOpening } from '@/engine/minesweeper/verdicts';
import { ok, type Result } from '@/lib/result';
import type { FieldGame } from '@/rules/minesweeper/types';
import { toldOf } from '@/rules/minesweeper/view';
import { askEngine, keptQuestion } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { scrubTo } from '@/store/game/replay';
import { selectIsGameOpen } from '@/store/game/screen';
import { selectStep, selectStepCount, selectWhatIf } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { Route } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState } from '@/store/types';
import { reviewAdvanced, reviewSwitched } from './hints';
import { selectField, selectIsFieldOver } from './minefield';

/** A part at a time, so that a long review can show its progress, and other questions get their turn. */
export async function reviewField(
  api: ListenerApi,
  told: Omit<FieldGame, 'layout'>,
  onProgress?: (reviewed: number) => void,
): Promise<Result<ReviewPart>> {
  const openings: ReviewedOpening[] = [];
  for (let reviewed = 0; ; onProgress?.(reviewed)) {
    const part = await askEngine(api, 'reviewMinefieldPart', told, reviewed);
    if (!part.ok) return part;
    openings.push(...part.value.openings);
    reviewed = part.value.reviewed;
    if (reviewed === told.moves.length) return ok({ openings, reviewed });
  }
}

/** Every finished game is reviewed at once, so that its result can say whose fault it was. */
export const fieldReviewQuestion = keptQuestion({
  topic: 'minefieldReview',
  task: 'reviewMinefieldPart',
  selectArgs: createSelector(
    [(state: RootState) => (selectIsGameOpen(state) && selectIsFieldOver(state) ? selectField(state) : null)],
    (field): [FieldGame] | null => field && [toldOf(field)],
    LATEST_ONLY,
  ),
  fetch: (api, [told]) => reviewField(api, told, (reviewed) => api.dispatch(reviewAdvanced(reviewed))),
  onFailure(problem, { dispatch }) {
    dispatch(reviewAdvanced(0));
    dispatch(inputRefused(problem));
  },
});

export function selectFieldReview(state: RootState): ReviewedOpening[] | null {
  const answer = fieldReviewQuestion.selectAnswer(state);
  return answer?.ok && !selectWhatIf(state) ? answer.value.openings : null;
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

/** Opens at the step asked for, or else just before the fatal move or the first guess. */
export const showFieldReview =
  ({ review, step = '' }: Route['query']): AppThunk =>
  (dispatch, getState) => {
    const state = getState();
    const open = review !== undefined;
    if (open === state.assist.reviewing || !selectIsFieldOver(state)) return;
    const firstGuess = selectFieldReview(state)?.find((opening) => opening.risk > 0)?.step ?? 1;
    const interesting = selectField(state).exploded.length > 0 ? selectStepCount(state) : firstGuess;
    dispatch(reviewSwitched(open));
    const asked = /^\d+$/.test(step) ? Number(step) : interesting - 1;
    dispatch(scrubTo(open ? asked : Infinity));
  };
