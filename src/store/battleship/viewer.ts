import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { Seat } from '../../rules/battleship/types';
import { gameLeft } from '../game/events';
import { fleetDeployed, gameOpened, gameStarted } from './events';

/** Which of two players on one device is holding it, or `null` while it is being handed over. */
export const viewerSlice = createSlice({
  name: 'viewer',
  initialState: null as Seat | null,
  reducers: {
    devicePassed: () => null,
    deviceTaken: (_, { payload }: PayloadAction<{ seat: Seat }>) => payload.seat,
  },
  extraReducers: (builder) => {
    builder
      .addCase(gameStarted, () => 0)
      .addMatcher(isAnyOf(gameOpened, gameLeft, fleetDeployed), () => null);
  },
});

export const { devicePassed, deviceTaken } = viewerSlice.actions;
