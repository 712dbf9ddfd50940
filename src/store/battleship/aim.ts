import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { CellName } from '../../lib/coordinates';
import { gameLeft, replacesGame } from '../game/events';
import { autoplayStarted, scrubbed } from '../game/replay';
import { playerResigned, shotFired } from './events';
import { devicePassed } from './viewer';

export interface AimState {
  /** Cells marked but not yet fired at, in the order marked. */
  targets: CellName[];
  /** Why the last input was refused. */
  refusal: string | null;
}

const initialState: AimState = { targets: [], refusal: null };

export const aimSlice = createSlice({
  name: 'aim',
  initialState,
  reducers: {
    targetsMarked: (_, { payload: targets }: PayloadAction<CellName[]>) => ({ targets, refusal: null }),
    targetRefused: (aim, { payload: refusal }: PayloadAction<string>) => ({ ...aim, refusal }),
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(isAnyOf(scrubbed, autoplayStarted), (aim) => {
        aim.refusal = null;
      })
      .addMatcher(isAnyOf(shotFired, playerResigned, devicePassed, gameLeft), () => initialState)
      .addMatcher(replacesGame, () => initialState);
  },
});

export const { targetsMarked, targetRefused } = aimSlice.actions;
