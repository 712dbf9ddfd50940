import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import { cellNamed, type Cell } from '@/lib/coordinates';
import { statusOf } from '@/rules/minesweeper/standing';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { createQuestion } from '@/store/engine';
import { inputRefused } from '@/store/game/refusal';
import { autoplayStarted, scrubbed } from '@/store/game/replay';
import { leavesGame } from '@/store/game/screen';
import { selectIsRacing, selectIsRewound, selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { LATEST_ONLY } from '@/store/memoise';
import type { AppThunk, RootState } from '@/store/types';
import { movePlayed, moveReported } from './events';
import { reviewSwitched } from './fieldReview';
import { hintTaken, selectIsFieldOver } from './minefield';

interface FieldHintState {
  /** Whether a cell is pointed out, until the next move. */
  pointing: boolean;
  /** Each one brings that cell back into view. */
  hintsAsked: number;
  oddsShown: boolean;
}

const initialState: FieldHintState = { pointing: false, hintsAsked: 0, oddsShown: false };

export const fieldHintSlice = createSlice({
  name: 'fieldHint',
  initialState,
  reducers: {
    cellAskedFor: (hint) => ({ ...hint, pointing: true, hintsAsked: hint.hintsAsked + 1 }),
    oddsSwitched: (hint, { payload: oddsShown }: PayloadAction<boolean>) => ({ ...hint, oddsShown }),
    engineFailed: (hint) => ({ ...hint, pointing: false, oddsShown: false }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(reviewSwitched, (hint, { payload: isOpen }) => ({ ...hint, oddsShown: isOpen }))
      .addMatcher(isAnyOf(movePlayed, moveReported, scrubbed, autoplayStarted), (hint) => {
        hint.pointing = false;
      })
      .addMatcher(leavesGame, () => initialState);
  },
  selectors: {
    selectIsPointing: (hint) => hint.pointing,
    selectHintsAsked: (hint) => hint.hintsAsked,
    selectShowsFieldOdds: (hint) => hint.oddsShown,
  },
});

export const { cellAskedFor, oddsSwitched } = fieldHintSlice.actions;
const { engineFailed } = fieldHintSlice.actions;
export const { selectIsPointing, selectHintsAsked, selectShowsFieldOdds } = fieldHintSlice.selectors;

/** Whether the odds at this step mean anything: not after the end, nor before mines are laid around the first cell. */
export function selectHasOdds(state: RootState): boolean {
  const [field, step] = [selectShownField(state), selectStep(state)];
  return statusOf(field, step) === 'playing' && (field.openCounts[step] > 0 || field.dealer === 'fixed');
}

export const selectAllowsFieldHints = (state: RootState): boolean =>
  !selectIsRacing(state) || selectIsFieldOver(state);

const selectWantsAdvice = (state: RootState): boolean =>
  (state.fieldHint.pointing || state.fieldHint.oddsShown) && selectHasOdds(state);

export const adviceQuestion = createQuestion({
  topic: 'minefieldAdvice',
  task: 'adviseOnMinefield',
  selectArgs: createSelector(
    [(state: RootState) => (selectWantsAdvice(state) ? selectShownField(state) : null), selectStep],
    (field, step): [FieldPosition, Cell] | null =>
      field && [fieldPositionOf(field, step), cellNamed(field.rules, field.moves[step - 1]?.cell ?? 'A1')],
    LATEST_ONLY,
  ),
  // The cell last played only breaks ties, so a flag does not ask again.
  keyedBy: ([{ cells }]) => Array.from(cells),
  onFailure(problem, { dispatch }) {
    dispatch(engineFailed());
    dispatch(inputRefused(problem));
  },
});

export const selectFieldAdvice = (state: RootState): MineAdvice | null =>
  adviceQuestion.selectValue(state) ?? null;

/** Help during play marks the game as hinted. After the end it is free. */
export const markIfPlaying = (): AppThunk => (dispatch, getState) => {
  if (!selectIsFieldOver(getState()) && !getState().minefield?.hinted) dispatch(hintTaken());
};

export const askForCell = (): AppThunk => (dispatch, getState) => {
  if (selectIsFieldOver(getState()) || !selectAllowsFieldHints(getState())) return;
  if (selectIsRewound(getState())) dispatch(scrubbed(null));
  if (!selectHasOdds(getState())) return void dispatch(inputRefused({ code: 'first-cell-safe' }));
  dispatch(markIfPlaying());
  dispatch(cellAskedFor());
};

export const switchOdds = (): AppThunk => (dispatch, getState) => {
  if (!selectAllowsFieldHints(getState())) return;
  const shown = !getState().fieldHint.oddsShown;
  if (shown) dispatch(markIfPlaying());
  dispatch(oddsSwitched(shown));
};
