import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { gameLeft, replacesGame } from './events';

export interface ReplayState {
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
    builder.addMatcher(
      (action) => replacesGame(action) || gameLeft.match(action),
      () => initialState,
    );
  },
});

export const { scrubbed, autoplayStarted, autoplayAdvanced, autoplayPaused, revealSwitched } =
  replaySlice.actions;
