import { createSlice } from '@reduxjs/toolkit';
import type { Shot } from '@/rules/battleship/types';
import { replacesGame } from '@/store/game/events';
import { battleOpened } from './events';

const initialState: readonly Shot[] = [];

/** The append-only history. Only `fireReducer` adds to it. */
export const shotsSlice = createSlice({
  name: 'shots',
  initialState,
  reducers: {},
  extraReducers: (builder) => {
    builder
      .addMatcher(replacesGame, () => initialState)
      .addMatcher(battleOpened.match, (_, { payload }) => payload.shots);
  },
});
