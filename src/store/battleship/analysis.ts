import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Position, Report } from '../../rules/battleship/types';

export interface AnalysisState {
  /** `null` until the board is first opened. */
  position: Position | null;
  /** The last marked position that was cleared or replaced, for Undo to bring back. */
  replaced: Position | null;
}

const initialState: AnalysisState = { position: null, replaced: null };

/** The analysis board is apart from the game in play, so using it disturbs nothing. */
export const analysisSlice = createSlice({
  name: 'analysis',
  initialState,
  reducers: {
    positionSet: (analysis, { payload }: PayloadAction<Position>) => ({
      position: payload,
      replaced: analysis.position?.reports.length ? analysis.position : analysis.replaced,
    }),
    shotMarked: ({ position }, { payload }: PayloadAction<Report>) => {
      if (!position?.reports.some(({ cell }) => cell === payload.cell)) position?.reports.push(payload);
    },
    markUndone: (analysis) => {
      if (analysis.position?.reports.pop() || !analysis.replaced) return;
      return { position: analysis.replaced, replaced: null };
    },
  },
});

export const { positionSet, shotMarked, markUndone } = analysisSlice.actions;
