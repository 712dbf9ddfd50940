import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '@/formats/record/types';
import type { Shot } from '@/rules/battleship/types';
import { routeOpened } from '@/store/routes';
import { leavesGame } from './events';

/**
 * A finished game, played again without some of its actions. Like the cursor it is only a view: screens draw it,
 * while saving, sharing and reviews go on reading `shots` and `minefield`, which it never changes.
 */
export interface WhatIf {
  gameId: string;
  /** Numbered as the inspector lists them. */
  skipped: readonly number[];
  /** How many shots or moves had been made after each action. */
  steps: readonly number[];
  shots: readonly Shot[];
  minefield: MinesweeperRecord | null;
}

export const whatIfSlice = createSlice({
  name: 'whatIf',
  initialState: null as WhatIf | null,
  reducers: {
    whatIfPlayed: (_, { payload }: PayloadAction<WhatIf>) => payload,
    whatIfReset: () => null,
  },
  extraReducers: (builder) => {
    builder.addMatcher(isAnyOf(leavesGame, routeOpened), () => null);
  },
});

export const { whatIfPlayed, whatIfReset } = whatIfSlice.actions;
