import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import { cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import { statusOf } from '@/rules/minesweeper/standing';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { keptQuestion } from '@/store/engine';
import { leavesGame } from '@/store/game/events';
import { inputRefused } from '@/store/game/refusal';
import { autoplayStarted, scrubbed } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { boardDealt, movePlayed, moveReported } from './events';
import { selectShownField } from './view';

/** What surrounds a game of Minesweeper and is not saved with it. */
interface AssistState {
  /** The first cell of a no-guess board that is being made. */
  dealing: CellName | null;
  dealFailure: string | null;
  /** Whether a cell is pointed out, until the next move. */
  pointing: boolean;
  /** Each one brings that cell back into view. */
  hintsAsked: number;
  oddsShown: boolean;
  reviewing: boolean;
  /** The id of the game that a restart left for this one. */
  abandonedId: string | null;
  /** How far a review that comes in parts has got. */
  movesReviewed: number;
}

const initialState: AssistState = {
  dealing: null,
  dealFailure: null,
  pointing: false,
  hintsAsked: 0,
  oddsShown: false,
  reviewing: false,
  abandonedId: null,
  movesReviewed: 0,
};

export const assistSlice = createSlice({
  name: 'assist',
  initialState,
  reducers: {
    dealCancelled: (assist) => ({ ...assist, dealing: null }),
    dealFailed: (assist, { payload: dealFailure }: PayloadAction<string>) => ({
      ...assist,
      dealing: null,
      dealFailure,
    }),
    undoOffered: (assist, { payload: abandonedId }: PayloadAction<string>) => ({ ...assist, abandonedId }),
    cellAskedFor: (assist) => ({ ...assist, pointing: true, hintsAsked: assist.hintsAsked + 1 }),
    oddsSwitched: (assist, { payload: oddsShown }: PayloadAction<boolean>) => ({ ...assist, oddsShown }),
    reviewSwitched: (assist, { payload: on }: PayloadAction<boolean>) => ({
      ...assist,
      reviewing: on,
      oddsShown: on,
    }),
    reviewAdvanced: (assist, { payload: movesReviewed }: PayloadAction<number>) => ({
      ...assist,
      movesReviewed,
    }),
    engineFailed: (assist) => ({ ...assist, pointing: false, oddsShown: false }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(boardDealt, (assist) => ({ ...assist, dealing: null }))
      .addMatcher(isAnyOf(movePlayed, moveReported, scrubbed, autoplayStarted), (assist) => {
        assist.pointing = false;
      })
      .addMatcher(leavesGame, () => initialState);
  },
});

export const {
  cellAskedFor,
  oddsSwitched,
  dealCancelled,
  dealFailed,
  reviewAdvanced,
  reviewSwitched,
  undoOffered,
} = assistSlice.actions;
const { engineFailed } = assistSlice.actions;
export const selectAssist = assistSlice.selectSlice;

/** Whether the odds at this step mean anything: not after the end, nor before mines are laid around the first cell. */
export function selectHasOdds(state: RootState): boolean {
  const [field, step] = [selectShownField(state), selectStep(state)];
  return statusOf(field, step) === 'playing' && (field.openCounts[step] > 0 || field.dealer === 'fixed');
}

const selectWantsAdvice = (state: RootState): boolean =>
  (state.assist.pointing || state.assist.oddsShown) && selectHasOdds(state);

export const adviceQuestion = keptQuestion({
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

export function selectFieldAdvice(state: RootState): MineAdvice | null {
  const answer = adviceQuestion.selectAnswer(state);
  return answer?.ok ? answer.value : null;
}
