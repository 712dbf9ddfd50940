import { createAction, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { CellName } from '@/lib/coordinates';
import type { BattleDrill } from '@/store/battleship/practice';
import { reviewOpened } from '@/store/battleship/review';
import type { FieldDrill } from '@/store/minesweeper/practice';
import { routeOpened } from '@/store/routes';
import type { RootState } from '@/store/types';
import { leavesGame } from './events';
import type { Source } from './practiceQueue';
import { autoplayStarted, scrubbed } from './replay';

// A round of practice, with positions from either game, and the cell that is being tried.

export interface Attempt {
  cell: CellName | null;
  /** Whether the answer was asked for. With no cell, it is shown by way of the move that was played. */
  revealed: boolean;
}

export interface Round {
  /** The one kind of mistake that it is about, or '' for any. */
  kind: string;
  /** The one game that it is about, if it was begun from that game's review. */
  gameId?: string;
  day: string;
  sources: Source[];
  /** One for each position so far. The first attempt decides it. */
  results: ('solved' | 'missed' | 'skipped')[];
  /** The position on screen. The round is over once this is past the last. */
  index: number;
}

export type RoundDrill = BattleDrill | FieldDrill;

interface PracticeState {
  attempt: Attempt | null;
  round: Round | null;
  drill: RoundDrill | null;
  /** How many positions are left for another round, once this one is over. */
  waiting: number;
}

const initialState: PracticeState = { attempt: null, round: null, drill: null, waiting: 0 };

export const NO_ATTEMPT: Attempt = { cell: null, revealed: false };

export const practiceSlice = createSlice({
  name: 'practice',
  initialState,
  reducers: {
    attemptChanged: (practice, { payload: attempt }: PayloadAction<Attempt | null>) => ({
      ...practice,
      attempt,
    }),
    roundChanged: (practice, { payload }: PayloadAction<Partial<PracticeState>>) => ({
      ...practice,
      ...payload,
    }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(routeOpened, (practice, { payload }) =>
        practice.round && payload.name !== 'practice' ? initialState : practice,
      )
      .addMatcher(isAnyOf(scrubbed, autoplayStarted, reviewOpened, leavesGame), (practice) => {
        practice.attempt = null;
      });
  },
});

export const { attemptChanged, roundChanged } = practiceSlice.actions;

/** The player is done with the position on screen, or with the round. */
export const practiceContinued = createAction('practice/continued');

export const selectAttempt = (state: RootState): Attempt | null => state.practice.attempt;
