import { isBadGuess } from '../../engine/minesweeper/verdicts';
import { scrubTo } from '../game/replayThunks';
import { selectStep, selectStepCount } from '../game/timeline';
import type { AppThunk } from '../types';
import { selectField, selectIsOver, selectReview } from './gameSelectors';
import { reviewSwitched } from './hints';

/** Opens just before what the player will want to see: the fatal move, or else the first guess. */
export const switchReview =
  (open: boolean): AppThunk =>
  (dispatch, getState) => {
    const state = getState();
    if (open === state.assist.reviewing || !selectIsOver(state)) return;
    const firstGuess = selectReview(state)?.find((opening) => opening.risk > 0)?.step ?? 1;
    const interesting = selectField(state).exploded.length > 0 ? selectStepCount(state) : firstGuess;
    dispatch(reviewSwitched(open));
    dispatch(scrubTo(open ? interesting - 1 : Infinity));
  };

/** After the last one it starts again from the first. */
export const goToNext =
  (kind: 'mistake' | 'guess'): AppThunk =>
  (dispatch, getState) => {
    const found = (selectReview(getState()) ?? []).filter((opening) =>
      kind === 'guess' ? opening.risk > 0 : isBadGuess(opening),
    );
    const next = found.find((opening) => opening.step > selectStep(getState()) + 1) ?? found.at(0);
    if (next) dispatch(scrubTo(next.step - 1));
  };
