import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { CellName } from '@/lib/coordinates';
import { leavesGame } from '@/store/game/events';
import { playerResigned } from './events';
import { devicePassed } from './view';

interface AimState {
  /** Cells marked but not yet fired at, in the order marked. */
  targets: CellName[];
}

export const NO_AIM: AimState = { targets: [] };

/** Choosing a target needs the rules, so `fireReducer` does that. */
export const aimSlice = createSlice({
  name: 'aim',
  initialState: NO_AIM,
  reducers: {
    targetsMarked: (_, { payload: targets }: PayloadAction<CellName[]>) => ({ targets }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(isAnyOf(playerResigned, devicePassed, leavesGame), () => NO_AIM);
  },
});

export const { targetsMarked } = aimSlice.actions;
