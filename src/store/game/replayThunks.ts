import type { AppThunk } from '../types';
import { autoplayPaused, autoplayStarted, scrubbed } from './replay';
import {
  selectCursorFor,
  selectIsAutoplaying,
  selectIsRewound,
  selectStep,
  selectStepCount,
} from './timeline';

export const scrubTo =
  (step: number): AppThunk =>
  (dispatch, getState) => {
    dispatch(scrubbed(selectCursorFor(getState(), step)));
  };

export const scrubBy =
  (steps: number): AppThunk =>
  (dispatch, getState) =>
    dispatch(scrubTo(selectStep(getState()) + steps));

/** At the end of the timeline, playing starts again from the beginning. */
export const playOrPause = (): AppThunk => (dispatch, getState) => {
  const state = getState();
  if (selectIsAutoplaying(state)) dispatch(autoplayPaused());
  else if (selectStepCount(state) > 0)
    dispatch(autoplayStarted(selectIsRewound(state) ? selectStep(state) : 0));
};
