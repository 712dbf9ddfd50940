import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Speed } from '@/formats/preferences';
import { clamp } from '@/lib/lists';
import type { AppThunk, RootState, StartListening } from '@/store/types';
import { leavesGame } from './screen';
import { selectGameKind, selectIsRewound, selectStep, selectStepCount } from './selectors';

interface ReplayState {
  /** How many shots or moves are shown, or `null` for the live game. */
  cursor: number | null;
  playing: boolean;
  /** Whether a finished game shows what was hidden. `null` leaves it to the game: only at the last step. */
  revealing: boolean | null;
}

const initialState: ReplayState = { cursor: null, playing: false, revealing: null };

type CursorAction = PayloadAction<ReplayState['cursor']>;

export const replaySlice = createSlice({
  name: 'replay',
  initialState,
  reducers: {
    scrubbed: (replay, { payload: cursor }: CursorAction) => ({ ...replay, cursor, playing: false }),
    autoplayStarted: (replay, { payload: cursor }: CursorAction) => ({ ...replay, cursor, playing: true }),
    autoplayAdvanced: (replay, { payload: cursor }: CursorAction) => ({
      ...replay,
      cursor,
      playing: cursor !== null,
    }),
    autoplayPaused: (replay) => ({ ...replay, playing: false }),
    revealSwitched: (replay, { payload: revealing }: PayloadAction<boolean>) => ({ ...replay, revealing }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(leavesGame, () => initialState);
  },
});

export const { scrubbed, autoplayStarted, revealSwitched } = replaySlice.actions;
const { autoplayAdvanced, autoplayPaused } = replaySlice.actions;

export const selectIsAutoplaying = (state: RootState): boolean => state.replay.playing;

/** Only a game of Minesweeper is played against the clock, so only it replays at the speed played. */
export function selectSpeed(state: RootState): Speed {
  const { speed } = state.settings;
  return speed === 'played' && selectGameKind(state) !== 'minesweeper' ? 'normal' : speed;
}

/** The cursor that shows a step. The last step is live, so that it follows new moves. */
const selectCursorFor = (state: RootState, step: number): number | null =>
  step >= selectStepCount(state) ? null : Math.max(0, step);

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
