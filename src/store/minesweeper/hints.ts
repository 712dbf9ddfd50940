import { createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { MineAdvice } from '../../engine/minesweeper/advice';
import type { ReviewedOpening } from '../../engine/minesweeper/verdicts';
import type { CellName } from '../../lib/coordinates';
import { gameLeft, replacesGame } from '../game/events';
import { autoplayStarted, scrubbed } from '../game/replay';
import { boardDealt, movePlayed, moveReported } from './minefield';

/** An answer of the engine, with the name of the position that it is for. No other position shows it. */
export interface Answer<T> {
  position: string;
  value: T;
}

/** What surrounds a game of Minesweeper and is not saved with it. */
export interface AssistState {
  /** Why the last input was refused, or why the engine gave no answer. */
  refusal: string | null;
  /** The first cell of a no-guess board that is being made. */
  dealing: CellName | null;
  dealFailure: string | null;
  /** Whether a cell is pointed out, until the next move. */
  pointing: boolean;
  oddsShown: boolean;
  reviewing: boolean;
  advice: Answer<MineAdvice> | null;
  review: Answer<ReviewedOpening[]> | null;
}

const initialState: AssistState = {
  refusal: null,
  dealing: null,
  dealFailure: null,
  pointing: false,
  oddsShown: false,
  reviewing: false,
  advice: null,
  review: null,
};

export const assistSlice = createSlice({
  name: 'assist',
  initialState,
  reducers: {
    moveRefused: (assist, { payload: refusal }: PayloadAction<string>) => ({ ...assist, refusal }),
    engineFailed: (assist, { payload: refusal }: PayloadAction<string>) => ({
      ...assist,
      refusal,
      pointing: false,
      oddsShown: false,
    }),
    dealRequested: (assist, { payload: dealing }: PayloadAction<CellName>) => ({
      ...assist,
      dealing,
      dealFailure: null,
    }),
    dealCancelled: (assist) => ({ ...assist, dealing: null }),
    dealFailed: (assist, { payload: dealFailure }: PayloadAction<string>) => ({
      ...assist,
      dealing: null,
      dealFailure,
    }),
    cellAskedFor: (assist) => ({ ...assist, pointing: true }),
    oddsSwitched: (assist, { payload: oddsShown }: PayloadAction<boolean>) => ({ ...assist, oddsShown }),
    reviewSwitched: (assist, { payload: on }: PayloadAction<boolean>) => ({
      ...assist,
      reviewing: on,
      oddsShown: on,
    }),
    adviceArrived: (assist, { payload: advice }: PayloadAction<Answer<MineAdvice>>) => ({
      ...assist,
      advice,
    }),
    reviewArrived: (assist, { payload: review }: PayloadAction<Answer<ReviewedOpening[]>>) => ({
      ...assist,
      review,
    }),
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(isAnyOf(movePlayed, moveReported, scrubbed, autoplayStarted), (assist) => {
        assist.refusal = null;
        assist.pointing = false;
      })
      .addMatcher(boardDealt.match, (assist) => ({ ...assist, dealing: null, refusal: null }))
      .addMatcher(
        (action) => replacesGame(action) || gameLeft.match(action),
        () => initialState,
      );
  },
});

export const {
  moveRefused,
  engineFailed,
  dealRequested,
  dealCancelled,
  dealFailed,
  cellAskedFor,
  oddsSwitched,
  reviewSwitched,
  adviceArrived,
  reviewArrived,
} = assistSlice.actions;
