import { isMistake } from '../../engine/minesweeper/verdicts';
import { scrubbed } from '../replay/replaySlice';
import { scrubTo } from '../replay/replayThunks';
import { selectStep, selectStepCount } from '../replay/timelineSelectors';
import type { AppThunk } from '../types';
import { reviewSwitched } from './assistSlice';
import { selectField, selectReview } from './gameSelectors';

/** Opens just before what the player will want to see: the fatal move, or else the first guess. */
export const openReview = (): AppThunk => (dispatch, getState) => {
  const state = getState();
  const firstGuess = selectReview(state)?.find((opening) => opening.risk > 0)?.step ?? 1;
  dispatch(reviewSwitched(true));
  dispatch(scrubTo((selectField(state).exploded.length > 0 ? selectStepCount(state) : firstGuess) - 1));
};

export const closeReview = (): AppThunk => (dispatch) => {
  dispatch(reviewSwitched(false));
  dispatch(scrubbed(null));
};

/** After the last one it starts again from the first. */
export const goToNext =
  (kind: 'mistake' | 'guess'): AppThunk =>
  (dispatch, getState) => {
    const found = (selectReview(getState()) ?? []).filter((opening) =>
      kind === 'guess' ? opening.risk > 0 : isMistake(opening),
    );
    const next = found.find((opening) => opening.step > selectStep(getState()) + 1) ?? found.at(0);
    if (next) dispatch(scrubTo(next.step - 1));
  };
