import type { Reducer, UnknownAction } from '@reduxjs/toolkit';
import { markReducer } from './battleship/analysis';
import { fireReducer } from './battleship/fireReducer';
import { placementReducer } from './battleship/placementReducer';
import { moveReducer } from './minesweeper/moveReducer';
import { slicesReducer } from './slices';
import type { RootState } from './types';

/** A move needs the board, the fleet and the history at once, and a slice sees only itself. */
const crossSliceReducers = [placementReducer, fireReducer, moveReducer, markReducer];

export const rootReducer: Reducer<RootState, UnknownAction, Partial<RootState>> = (state, action) =>
  crossSliceReducers.reduce((next, reducer) => reducer(next, action), slicesReducer(state, action));
