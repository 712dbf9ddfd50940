import { createAction, createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import type { CellName } from '../../lib/coordinates';
import type { Judgement } from '../../rules/battleship/review';
import type { Position } from '../../rules/battleship/types';
import { keptQuestion } from '../engine';
import { leavesGame } from '../game/events';
import { autoplayStarted, scrubbed } from '../game/replay';
import { selectStep } from '../game/selectors';
import { LATEST_ONLY } from '../memoise';
import { routeOpened } from '../routes';
import type { RootState } from '../types';
import type { Source } from './practiceQueue';
import { reviewOpened, selectMoveStart, selectPositionInReview, selectReviewedGame } from './review';

// Trying a shot in a position, which changes no game: in a review's Find a better shot, and in a round of practice.

/** A position in which a shot was fired, or is apt to be. */
export interface Drill {
  position: Position;
  played: CellName;
  /** The rest of that shot's volley, which stays as it was. */
  others: CellName[];
}

export interface Attempt {
  cell: CellName | null;
  /** Whether the answer was asked for. With no cell, it is shown by way of the shot that was played. */
  revealed: boolean;
}

export interface Round {
  /** The one kind of mistake that it is about, or '' for any. */
  kind: string;
  day: string;
  sources: Source[];
  /** One for each position so far. The first attempt decides it. */
  results: ('solved' | 'missed' | 'skipped')[];
  /** The position on screen. The round is over once this is past the last. */
  index: number;
}

/** With where it came from: a lesson has no game. */
export interface RoundDrill extends Drill {
  game?: { name: string; seat: 0 | 1 };
}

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

const selectReviewDrill = createSelector(
  [selectReviewedGame, selectPositionInReview, selectMoveStart, selectStep],
  ({ shots }, position, start, step): Drill | null =>
    position && {
      position,
      played: shots[step].cell,
      others: shots
        .slice(start, start + position.rules.ships.length)
        .filter((shot) => shot.turn === shots[step].turn && shot !== shots[step])
        .map(({ cell }) => cell),
    },
  LATEST_ONLY,
);

export const selectDrill = (state: RootState): Drill | null =>
  state.review ? selectReviewDrill(state) : state.practice.drill;

export const selectAttempt = (state: RootState): Attempt | null => state.practice.attempt;

export const attemptQuestion = keptQuestion({
  topic: 'attempt',
  task: 'judgeMove',
  selectArgs: createSelector(
    [(state: RootState) => selectAttempt(state) && selectDrill(state), selectAttempt],
    (drill, attempt): [Position, CellName[]] | null =>
      drill && (attempt?.cell || attempt?.revealed)
        ? [drill.position, [...drill.others, attempt.cell ?? drill.played]]
        : null,
    LATEST_ONLY,
  ),
});

export function selectJudgedAttempt(state: RootState): Judgement | null {
  const answer = attemptQuestion.selectAnswer(state);
  return answer?.ok ? answer.value.at(-1)! : null;
}

/** The odds would give the answer away, so they wait for a good shot, or for the player to ask. */
export function selectShowsAnswer(state: RootState): boolean {
  const attempt = selectAttempt(state);
  return !attempt || attempt.revealed || selectJudgedAttempt(state)?.reason === null;
}
