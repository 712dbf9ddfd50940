import { createSlice, isAnyOf } from '@reduxjs/toolkit';
import type { MinesweeperRecord } from '../../formats/record/types';
import { replacesGame } from '../game/events';
import { minefieldOpened, minefieldStarted } from './events';

/** The game as it is saved, or `null` while the store holds no game of Minesweeper. Only `moveReducer` adds moves. */
export const minefieldSlice = createSlice({
  name: 'minefield',
  initialState: null as MinesweeperRecord | null,
  reducers: {
    hintTaken: (game) => {
      if (game) game.hinted = true;
    },
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(replacesGame, () => null)
      .addMatcher(isAnyOf(minefieldStarted, minefieldOpened), (_, { payload }) => payload);
  },
});

export const { hintTaken } = minefieldSlice.actions;
