import { clamp } from '../../lib/lists';
import type { RootState } from '../types';

/** The id of the game in the store, of whichever kind. */
export const selectGameId = (state: RootState): string | null => state.board.id;

/** The length of the timeline. */
export const selectStepCount = (state: RootState): number => state.shots.length;

/** The step on screen. It is clamped, since DevTools can shorten the history under the cursor. */
export const selectStep = (state: RootState): number =>
  clamp(state.replay.cursor ?? Infinity, 0, selectStepCount(state));

export const selectIsRewound = (state: RootState): boolean => selectStep(state) < selectStepCount(state);

export const selectIsAutoplaying = (state: RootState): boolean => state.replay.playing;

/** The cursor that shows a step. The last step is live, so that it follows new moves. */
export const selectCursorFor = (state: RootState, step: number): number | null =>
  step >= selectStepCount(state) ? null : Math.max(0, step);
