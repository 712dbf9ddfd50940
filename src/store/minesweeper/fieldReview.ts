import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { ReviewPart } from '@/engine/minesweeper/review';
import { ok, type Result } from '@/lib/result';
import { isBadGuess, type ReviewedOpening } from '@/rules/minesweeper/review';
import type { FieldGame } from '@/rules/minesweeper/types';
import { toldOf } from '@/rules/minesweeper/view';
import { askEngine, createQuestion } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { scrubTo } from '@/store/game/replay';
import { leavesGame, selectIsGameOpen } from '@/store/game/screen';
import { selectStep, selectStepCount, selectWhatIf } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { Route } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState } from '@/store/types';
import { selectField, selectIsFieldOver } from './minefield';

interface FieldReviewState {
  isOpen: boolean;
  /** How far a review that comes in parts has got. */
  movesReviewed: number;
}

const initialState: FieldReviewState = { isOpen: false, movesReviewed: 0 };

export const fieldReviewSlice = createSlice({
  name: 'fieldReview',
  initialState,
  reducers: {
    reviewSwitched: (review, { payload: isOpen }: PayloadAction<boolean>) => ({ ...review, isOpen }),
    reviewAdvanced: (review, { payload: movesReviewed }: PayloadAction<number>) => ({
      ...review,
      movesReviewed,
    }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(leavesGame, () => initialState);
  },
  selectors: { selectMovesReviewed: (review) => review.movesReviewed },
});

export const { reviewSwitched, reviewAdvanced } = fieldReviewSlice.actions;
export const { selectMovesReviewed } = fieldReviewSlice.selectors;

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
export const fieldReviewQuestion = createQuestion({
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

export const selectFieldReview = (state: RootState): ReviewedOpening[] | null =>
  selectWhatIf(state) ? null : (fieldReviewQuestion.selectValue(state)?.openings ?? null);

export const selectIsFieldReviewOpen = (state: RootState): boolean =>
  state.fieldReview.isOpen && selectIsFieldOver(state);

/** In a review, the verdict on the move that comes next. */
export function selectNextOpening(state: RootState): ReviewedOpening | undefined {
  const next = selectStep(state) + 1;
  return selectIsFieldReviewOpen(state)
    ? selectFieldReview(state)?.find((opening) => opening.step === next)
    : undefined;
}

/** Opens at the step asked for, or else just before the fatal move or the first guess. */
export const showFieldReview =
  ({ review, step = '' }: Route['query']): AppThunk =>
  (dispatch, getState) => {
    const state = getState();
    const open = review !== undefined;
    if (open === state.fieldReview.isOpen || !selectIsFieldOver(state)) return;
    const firstGuess = selectFieldReview(state)?.find((opening) => opening.risk > 0)?.step ?? 1;
    const interesting = selectField(state).exploded.length > 0 ? selectStepCount(state) : firstGuess;
    dispatch(reviewSwitched(open));
    const asked = /^\d+$/.test(step) ? Number(step) : interesting - 1;
    dispatch(scrubTo(open ? asked : Infinity));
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
