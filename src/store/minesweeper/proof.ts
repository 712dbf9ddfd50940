import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { cellName, cellNamed, neighbours, type Cell, type CellName } from '@/lib/coordinates';
import type { FieldPosition, FieldRules } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { createQuestion } from '@/store/engine';
import { leavesGame } from '@/store/game/screen';
import { selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { LATEST_ONLY } from '@/store/memoise';
import { routeOpened } from '@/store/routes';
import type { RootState } from '@/store/types';
import { selectFieldAdvice, selectHasOdds, selectIsPointing } from './fieldHint';
import { selectNextOpening } from './fieldReview';

// Why a cell is safe, or a mine: asked of a hint, a review, a position or a puzzle alike.

/** What a screen says of a position: that each of `cells` is safe, or a mine. */
export interface Claim {
  position: { rules: FieldRules; cells: number[] };
  shownMines: Cell[];
  cells: CellName[];
}

interface ProofState {
  /** It keeps its own position, so a move that arrives meanwhile cannot change the steps. */
  claim: Claim | null;
  cell: CellName | null;
  step: number;
}

const initialState: ProofState = { claim: null, cell: null, step: 0 };

export const proofSlice = createSlice({
  name: 'proof',
  initialState,
  reducers: {
    whyAsked: (_, { payload: claim }: PayloadAction<Claim>) => ({ claim, cell: claim.cells[0], step: 0 }),
    proofCellChosen: (proof, { payload: cell }: PayloadAction<CellName>) => ({ ...proof, cell, step: 0 }),
    proofStepChosen: (proof, { payload: step }: PayloadAction<number>) => ({ ...proof, step }),
    proofClosed: () => initialState,
  },
  extraReducers: (builder) => {
    builder.addMatcher(isAnyOf(routeOpened, leavesGame), () => initialState);
  },
  selectors: {
    selectClaim: (proof) => proof.claim,
    selectProofCell: (proof) => proof.cell,
    selectProofStep: (proof) => proof.step,
  },
});

export const { whyAsked, proofCellChosen, proofStepChosen, proofClosed } = proofSlice.actions;
export const { selectClaim, selectProofCell, selectProofStep } = proofSlice.selectors;

export const proofQuestion = createQuestion({
  topic: 'minefieldProof',
  task: 'explainCell',
  selectArgs: createSelector(
    [selectClaim, selectProofCell],
    (claim, cell): [FieldPosition, Cell, Cell[]] | null =>
      claim && cell ? [claim.position, cellNamed(claim.position.rules, cell), claim.shownMines] : null,
    LATEST_ONLY,
  ),
});

/** What the hint or the review says of the game at the step on screen. */
export const selectGameClaim = createSelector(
  [
    selectShownField,
    selectStep,
    (state: RootState) => (selectIsPointing(state) ? selectFieldAdvice(state) : null),
    // A first cell is safe by the rules, and not by any number.
    (state: RootState) => (selectHasOdds(state) ? selectNextOpening(state) : undefined),
  ],
  (field, step, advice, opening): Claim | null => {
    const { rules, openedAt } = field;
    const cells: CellName[] = [];
    if (advice?.cell && advice.odds[cellNamed(rules, advice.cell)] === 0) cells.push(advice.cell);
    if (opening?.better?.risk === 0) cells.push(opening.better.cell);
    if (opening && !opening.chord && Number.isInteger(opening.risk)) cells.push(opening.cell);
    if (opening?.chord && opening.risk === 0) {
      const opened = neighbours(rules, cellNamed(rules, opening.cell)).filter(
        (cell) => openedAt[cell] === step + 1,
      );
      cells.push(...opened.map((cell) => cellName(rules, cell)));
    }
    if (cells.length === 0) return null;
    return {
      position: { rules, cells: Array.from(fieldPositionOf(field, step).cells) },
      shownMines: [],
      cells,
    };
  },
  LATEST_ONLY,
);
