import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Draft, Layout, PerSeat, Ship } from '@/rules/battleship/types';
import { replacesGame } from '@/store/game/events';
import { battleOpened, battleStarted } from './events';

export interface FleetState {
  ships: readonly Ship[];
  /** `null` where a seat has not deployed, or where this device does not know its fleet. */
  layouts: PerSeat<Layout | null>;
  /** A seat is placing its ships for as long as it has a draft. */
  drafts: PerSeat<Draft | null>;
}

const initialState: FleetState = { ships: CLASSIC.ships, layouts: [null, null], drafts: [null, null] };

/** Placing a ship needs the board too, so `placementReducer` does that. */
export const fleetSlice = createSlice({
  name: 'fleet',
  initialState,
  reducers: {},
  extraReducers: (builder) => {
    builder
      .addMatcher(replacesGame, () => initialState)
      .addMatcher(isAnyOf(battleStarted, battleOpened), (_, { payload: { rules, seats } }): FleetState => ({
        ships: rules.ships,
        layouts: [seats[0].layout, seats[1].layout],
        drafts: [seats[0].draft ?? null, seats[1].draft ?? null],
      }));
  },
});
