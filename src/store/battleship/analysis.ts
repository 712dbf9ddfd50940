import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { Position, Report } from '../../rules/battleship/types';
import { keptQuestion } from '../engine';
import { LATEST_ONLY } from '../memoise';
import { listenForRoute } from '../routes';
import type { RootState, StartListening } from '../types';

interface AnalysisState {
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

const ANALYSIS_KEY = 'analysis';

/** One seed, so that a position always gets the same advice. */
const SEED = 1;

export const analysisQuestion = keptQuestion({
  topic: 'analysis',
  task: 'adviseShot',
  selectArgs: createSelector(
    [({ screen, analysis }: RootState) => (screen.route === 'analysis' ? analysis.position : null)],
    (position): [Position, number] | null => position && [position, SEED],
    LATEST_ONLY,
  ),
});

/** Brings back the last position, and keeps each change to it. */
export function listenForAnalysis(startListening: StartListening): void {
  listenForRoute(startListening, ['analysis'], async (_, { dispatch, getState, pause, take, extra }) => {
    const { makePosition, parsePosition } = await pause(
      import(/* webpackChunkName: "analysis" */ '../../formats/position'),
    );
    if (!getState().analysis.position) {
      const stored = parsePosition(String(extra.localValues.read(ANALYSIS_KEY)));
      dispatch(positionSet(stored.ok ? stored.value : { rules: getState().settings.rules, reports: [] }));
    }
    for (;;) {
      await take(isAnyOf(positionSet, shotMarked, markUndone));
      extra.localValues.write(ANALYSIS_KEY, makePosition(getState().analysis.position!));
    }
  });
}
