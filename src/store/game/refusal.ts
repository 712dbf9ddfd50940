import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { IllegalShot } from '../../rules/battleship/fire';
import type { IllegalMove } from '../../rules/minesweeper/move';
import {
  fleetArranged,
  fleetDeployed,
  playerResigned,
  shipPlaced,
  shotFired,
  targetsChosen,
} from '../battleship/events';
import { devicePassed } from '../battleship/view';
import { boardDealt, dealRequested, movePlayed, moveReported, moveRequested } from '../minesweeper/events';
import { routeOpened } from '../routes';
import type { RootState } from '../types';
import { leavesGame } from './events';
import { autoplayStarted, scrubbed } from './replay';
import type { GameKind } from './selectors';

/** Why the last input came to nothing. A `Problem` is passed on from the engine, the server or a reader. */
export type InputRefusal =
  | IllegalShot
  | IllegalMove
  | { code: 'rewound'; kind: GameKind }
  | { code: 'too-many-targets'; size: number }
  | { code: 'first-cell-safe' | 'clock-set-back' | 'computer-unreachable' | 'no-ship-chosen' };

/** Any new input clears the refusal. The cross-slice reducers run next, and may refuse that input in turn. */
export const refusalSlice = createSlice({
  name: 'refusal',
  initialState: null as InputRefusal | null,
  reducers: {
    inputRefused: (_, { payload }: PayloadAction<InputRefusal>) => payload,
    refusalDismissed: () => null,
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(isAnyOf(routeOpened, leavesGame, scrubbed, autoplayStarted), () => null)
      .addMatcher(isAnyOf(shipPlaced, fleetArranged, fleetDeployed, devicePassed), () => null)
      .addMatcher(isAnyOf(targetsChosen, shotFired, playerResigned), () => null)
      .addMatcher(isAnyOf(movePlayed, moveRequested, moveReported, dealRequested, boardDealt), () => null);
  },
});

export const { inputRefused, refusalDismissed } = refusalSlice.actions;
export const selectRefusal = refusalSlice.selectSlice;

export const refused = (state: RootState, refusal: InputRefusal): RootState => ({ ...state, refusal });
