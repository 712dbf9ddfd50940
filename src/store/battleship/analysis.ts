import {
  createSelector,
  createSlice,
  isAnyOf,
  original,
  type PayloadAction,
  type UnknownAction,
} from '@reduxjs/toolkit';
import { underRules, withMarkAt } from '@/rules/battleship/marking';
import type { Position, Rules } from '@/rules/battleship/types';
import { keptQuestion } from '@/store/engine';
import { refused } from '@/store/game/refusal';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { markRemoved, shotMarked } from './events';

/** A position as it was before a change that taking off the last mark would not undo. */
interface Earlier {
  position: Position;
  /** How many marks that change left. */
  marksLeft: number;
}

interface AnalysisState {
  /** `null` until the board is first opened. */
  position: Position | null;
  earlier: Earlier[];
  /** How many marks the last change of rules took off or changed. */
  marksLost: number;
}

const MOST_EARLIER = 20;

const initialState: AnalysisState = { position: null, earlier: [], marksLost: 0 };

/** A change that changes nothing leaves Undo nothing to take back. */
function replaced({ position, earlier }: AnalysisState, next: Position, marksLost = 0): AnalysisState {
  const isChange = position !== null && JSON.stringify(position) !== JSON.stringify(next);
  const undo = isChange ? [{ position, marksLeft: next.reports.length }] : [];
  return { position: next, earlier: [...earlier, ...undo].slice(-MOST_EARLIER), marksLost };
}

/** The analysis board is apart from the game in play, so using it disturbs nothing. */
export const analysisSlice = createSlice({
  name: 'analysis',
  initialState,
  reducers: {
    analysisLoaded: (_, { payload }: PayloadAction<Omit<AnalysisState, 'marksLost'>>) => ({
      ...payload,
      marksLost: 0,
    }),
    positionSet: (analysis, { payload }: PayloadAction<Position>) => replaced(analysis, payload),
    analysisRulesChanged(draft, { payload: rules }: PayloadAction<Rules>) {
      const analysis = original(draft)!;
      if (!analysis.position) return;
      const next = underRules(analysis.position, rules);
      const outcomes = new Map(next.reports.map(({ cell, outcome }) => [cell, outcome]));
      return replaced(
        analysis,
        next,
        analysis.position.reports.filter(({ cell, outcome }) => outcomes.get(cell) !== outcome).length,
      );
    },
    markUndone(analysis) {
      const last = analysis.earlier.at(-1);
      analysis.marksLost = 0;
      if ((analysis.position?.reports.length ?? 0) > (last?.marksLeft ?? 0)) analysis.position?.reports.pop();
      else if (last) analysis.position = analysis.earlier.pop()!.position;
    },
  },
});

export const { analysisLoaded, positionSet, analysisRulesChanged, markUndone } = analysisSlice.actions;

/** A mark can be refused, and the refusal has a slice of its own. */
export function markReducer(state: RootState, action: UnknownAction): RootState {
  const { analysis } = state;
  if (!analysis.position || !isAnyOf(shotMarked, markRemoved)(action)) return state;
  const next = withMarkAt(
    analysis.position,
    action.payload.cell,
    shotMarked.match(action) ? action.payload : null,
  );
  if (!next.ok) return refused(state, next.error);
  const isNew = next.value.reports.length > analysis.position.reports.length;
  return {
    ...state,
    analysis: isNew ? { ...analysis, position: next.value, marksLost: 0 } : replaced(analysis, next.value),
  };
}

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
