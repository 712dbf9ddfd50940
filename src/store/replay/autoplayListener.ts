import type { Speed } from '../../formats/preferences';
import type { RootState, StartListening } from '../types';
import { autoplayAdvanced, autoplayStarted } from './replaySlice';
import { selectCursorFor, selectIsAutoplaying, selectStep } from './timelineSelectors';

const STEP_MS: Record<Speed, number> = { slow: 1200, normal: 600, fast: 200 };

const selectStepDelay = (state: RootState): number => STEP_MS[state.settings.speed];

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
