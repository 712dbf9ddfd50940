import { createSlice, isAnyOf, type PayloadAction, type UnknownAction } from '@reduxjs/toolkit';
import type { Problem } from '@/lib/result';
import {
  fleetArranged,
  fleetDeployed,
  markRemoved,
  playerResigned,
  shipPlaced,
  shotFired,
  shotMarked,
  targetsChosen,
} from '@/store/battleship/events';
import { devicePassed } from '@/store/battleship/viewer';
import {
  boardDealt,
  dealRequested,
  movePlayed,
  moveReported,
  moveRequested,
} from '@/store/minesweeper/events';
import { routeOpened } from '@/store/routes';
import type { AppThunk, RootState } from '@/store/types';
import { autoplayStarted, scrubbed } from './replay';
import { leavesGame } from './screen';

/** Why the last input came to nothing. Any new input clears it. The cross-slice reducers run next, and may refuse that input in turn. */
export const refusalSlice = createSlice({
  name: 'refusal',
  initialState: null as Problem | null,
  reducers: {
    inputRefused: (_, { payload }: PayloadAction<Problem>) => ({ ...payload }),
    refusalDismissed: () => null,
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(isAnyOf(routeOpened, leavesGame, scrubbed, autoplayStarted), () => null)
      .addMatcher(isAnyOf(shipPlaced, fleetArranged, fleetDeployed, devicePassed), () => null)
      .addMatcher(isAnyOf(targetsChosen, shotFired, playerResigned, shotMarked, markRemoved), () => null)
      .addMatcher(isAnyOf(movePlayed, moveRequested, moveReported, dealRequested, boardDealt), () => null);
  },
});

export const { inputRefused, refusalDismissed } = refusalSlice.actions;
export const selectRefusal = refusalSlice.selectSlice;

/** A new object each time, so that a screen can tell the same refusal again. */
export const refused = (state: RootState, refusal: Problem): RootState => ({
  ...state,
  refusal: { ...refusal },
});

/** Dispatches an input, and gives whether the reducers took it. */
export const tryInput =
  (action: UnknownAction): AppThunk<boolean> =>
  (dispatch, getState) => {
    dispatch(action);
    return selectRefusal(getState()) === null;
  };
