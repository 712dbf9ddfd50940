import type { Speed } from '../../formats/preferences';
import { clamp } from '../../lib/lists';
import { shotsBy } from '../../rules/battleship/standing';
import { selectGame } from '../battleship/gameSelectors';
import type { RootState } from '../types';

/** The id of the game in the store, of whichever kind. */
export const selectGameId = (state: RootState): string | null => state.minefield?.id ?? state.board.id;

/** The length of the timeline. A review of Battleship steps through one side's shots only. */
export function selectStepCount(state: RootState): number {
  if (state.review) return shotsBy(selectGame(state), state.review.subject.seat);
  return (state.minefield?.moves ?? state.shots).length;
}

/** The step on screen. It is clamped, since DevTools can shorten the history under the cursor. */
export const selectStep = (state: RootState): number =>
  clamp(state.replay.cursor ?? Infinity, 0, selectStepCount(state));

export const selectIsRewound = (state: RootState): boolean => selectStep(state) < selectStepCount(state);

export const selectIsAutoplaying = (state: RootState): boolean => state.replay.playing;

/** Only a game of Minesweeper is played against the clock, so only it replays at the speed played. */
export const selectSpeed = ({ settings: { speed }, minefield }: RootState): Speed =>
  speed === 'played' && !minefield ? 'normal' : speed;

/** The cursor that shows a step. The last step is live, so that it follows new moves. */
export const selectCursorFor = (state: RootState, step: number): number | null =>
  step >= selectStepCount(state) ? null : Math.max(0, step);
