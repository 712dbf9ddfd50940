import { clamp } from '../../lib/lists';
import type { RootState, StartListening } from '../types';
import { autoplayAdvanced, autoplayStarted } from './replay';
import { selectCursorFor, selectIsAutoplaying, selectSpeed, selectStep } from './timeline';

const STEP_MS = { slow: 1200, normal: 600, fast: 200 };

/** A longer gap between two moves was a break, not thought. */
const LONGEST_PAUSE_MS = 15_000;

function selectStepDelay(state: RootState): number {
  const speed = selectSpeed(state);
  if (speed !== 'played') return STEP_MS[speed];
  const [last, next] = [-1, 0].map((offset) => state.minefield?.moves[selectStep(state) + offset]?.time);
  return last === undefined || next === undefined ? STEP_MS.normal : clamp(next - last, 0, LONGEST_PAUSE_MS);
}

export function listenForAutoplay(startListening: StartListening): void {
  startListening({
    actionCreator: autoplayStarted,
    effect: async (_, { cancelActiveListeners, delay, dispatch, getState }) => {
      cancelActiveListeners();
      while (selectIsAutoplaying(getState())) {
        await delay(selectStepDelay(getState()));
        const state = getState();
        if (selectIsAutoplaying(state))
          dispatch(autoplayAdvanced(selectCursorFor(state, selectStep(state) + 1)));
      }
    },
  });
}
