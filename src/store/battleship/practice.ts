import { createSelector } from '@reduxjs/toolkit';
import type { GameLabel } from '@/formats/record/types';
import type { CellName } from '@/lib/coordinates';
import type { Judgement } from '@/rules/battleship/review';
import type { Position } from '@/rules/battleship/types';
import { keptQuestion } from '@/store/engine';
import { selectAttempt } from '@/store/game/practice';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { selectMoveStart, selectPositionInReview, selectReviewedGame } from './review';

// Trying a shot in a position, which changes no game: in a review's Find a better shot, and in a round of practice.

/** A position in which a shot was fired, or is apt to be. */
export interface Drill {
  position: Position;
  played: CellName;
  /** The rest of that shot's volley, which stays as it was. */
  others: CellName[];
}

/** With where it came from: a lesson has no game. */
export interface BattleDrill extends Drill {
  kind: 'battleship';
  game?: { label: GameLabel; seat: 0 | 1 };
}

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

export function selectDrill(state: RootState): Drill | null {
  const { drill } = state.practice;
  if (state.review) return selectReviewDrill(state);
  return drill?.kind === 'battleship' ? drill : null;
}

/** The drill, while a shot is being tried at it. */
export const selectAttemptedDrill = (state: RootState): Drill | null =>
  selectAttempt(state) && selectDrill(state);

export const attemptQuestion = keptQuestion({
  topic: 'attempt',
  task: 'judgeMove',
  selectArgs: createSelector(
    [selectAttemptedDrill, selectAttempt],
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
