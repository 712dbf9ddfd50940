import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Position } from '@/rules/battleship/types';
import { createQuestion } from '@/store/engine';
import { selectPracticeMove } from '@/store/game/practice';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { selectAnalysedPosition } from './analysis';
import { hintQuestion, selectHintPosition, selectHintWanted } from './hint';
import { selectDrill, selectShowsAnswer } from './practice';
import { selectPositionInReview } from './review';

export const heatMapSlice = createSlice({
  name: 'heatMap',
  initialState: { showsCosts: false },
  reducers: { costsSwitched: (_, { payload: showsCosts }: PayloadAction<boolean>) => ({ showsCosts }) },
  selectors: {
    /** Whether heat maps give each cell's cost in shots, and not its chance. */
    selectShowsCosts: (heatMap) => heatMap.showsCosts,
  },
});

export const { costsSwitched } = heatMapSlice.actions;
export const { selectShowsCosts } = heatMapSlice.selectors;

/** The position whose odds a review or a drill is showing. */
function selectStudiedPosition(state: RootState): Position | null {
  if (selectPracticeMove(state))
    return selectShowsAnswer(state) ? (selectDrill(state)?.position ?? null) : null;
  return state.review.side ? selectPositionInReview(state) : null;
}

/** The same for any screen with a heat map. A hint's costs wait for the hint, which is what marks the game. */
function selectMappedPosition(state: RootState): Position | null {
  if (state.analysis.isOpen) return selectAnalysedPosition(state);
  const isHinted = selectHintWanted(state) === 'map' && hintQuestion.selectAnswer(state);
  return isHinted ? selectHintPosition(state) : selectStudiedPosition(state);
}

const argsFrom = (select: (state: RootState) => Position | null): ((state: RootState) => [Position] | null) =>
  createSelector([select], (position): [Position] | null => position && [position], LATEST_ONLY);

export const heatMapQuestion = createQuestion({
  topic: 'heatMap',
  task: 'oddsOf',
  selectArgs: argsFrom(selectStudiedPosition),
});

export const costMapQuestion = createQuestion({
  topic: 'costMap',
  task: 'pricedOddsOf',
  selectArgs: argsFrom((state) => (selectShowsCosts(state) ? selectMappedPosition(state) : null)),
});

/** Each cell's cost in the position on screen, where that is wanted and known. */
export const selectCosts = costMapQuestion.selectValue;
