import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { IllegalShot } from '@/rules/battleship/fire';
import type { IllegalMark } from '@/rules/battleship/marking';
import type { IllegalMove } from '@/rules/minesweeper/move';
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
import { devicePassed } from '@/store/battleship/view';
import {
  boardDealt,
  dealRequested,
  movePlayed,
  moveReported,
  moveRequested,
} from '@/store/minesweeper/events';
import { routeOpened } from '@/store/routes';
import type { RootState } from '@/store/types';
import { leavesGame } from './events';
import { autoplayStarted, scrubbed } from './replay';
import type { GameKind } from './selectors';

/** Why the last input came to nothing. A `Problem` is passed on from the engine, the server or a reader. */
export type InputRefusal =
  | IllegalShot
  | IllegalMove
  | IllegalMark
  | { code: 'rewound'; kind: GameKind }
  | { code: 'too-many-targets'; size: number }
  | {
      code:
        | 'first-cell-safe'
        | 'clock-set-back'
        | 'computer-unreachable'
        | 'no-ship-chosen'
        | 'no-cell-chosen'
        | 'own-board';
    };

/** Any new input clears the refusal. The cross-slice reducers run next, and may refuse that input in turn. */
export const refusalSlice = createSlice({
  name: 'refusal',
  initialState: null as InputRefusal | null,
  reducers: {
    inputRefused: (_, { payload }: PayloadAction<InputRefusal>) => ({ ...payload }),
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
export const refused = (state: RootState, refusal: InputRefusal): RootState => ({
  ...state,
  refusal: { ...refusal },
});
