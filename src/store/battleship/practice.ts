import { createSelector } from '@reduxjs/toolkit';
import { labelOf, playerSeatOf } from '@/formats/record/summarise';
import type { CheckedRecord, GameLabel } from '@/formats/record/types';
import { parseCell, type CellName } from '@/lib/coordinates';
import { symmetryOf, TURNS } from '@/rules/battleship/placement';
import type { Judgement } from '@/rules/battleship/review';
import type { Hider, Position } from '@/rules/battleship/types';
import { movesToReview, withHider } from '@/rules/battleship/view';
import { createQuestion } from '@/store/engine';
import { selectPracticeMove, type LessonName } from '@/store/game/practice';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { lessonDrill } from './lessons';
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
  if (state.review.side) return selectReviewDrill(state);
  return drill?.kind === 'battleship' ? drill : null;
}

/** The drill, while a shot is being tried at it. */
export const selectOpenDrill = (state: RootState): Drill | null =>
  selectPracticeMove(state) && selectDrill(state);

export const practiceShotQuestion = createQuestion({
  topic: 'practiceShot',
  task: 'judgeMove',
  selectArgs: createSelector(
    [selectOpenDrill, selectPracticeMove],
    (drill, move): [Position, CellName[]] | null =>
      drill && (move?.cell || move?.revealed)
        ? [drill.position, [...drill.others, move.cell ?? drill.played]]
        : null,
    LATEST_ONLY,
  ),
});

export const selectJudgedPracticeShot = (state: RootState): Judgement | null =>
  practiceShotQuestion.selectValue(state)?.at(-1) ?? null;

/** The odds would give the answer away, so they wait for a good shot, or for the player to ask. */
export function selectShowsAnswer(state: RootState): boolean {
  const move = selectPracticeMove(state);
  return !move || move.revealed || selectJudgedPracticeShot(state)?.reason === null;
}

/** Whether a shot can be tried at this cell. */
export const mayTry = ({ position: { rules, reports }, others }: Drill, cell: CellName): boolean =>
  parseCell(rules, cell).ok && !others.includes(cell) && reports.every((report) => report.cell !== cell);

function turned({ position, played, others }: Drill, turn: number): BattleDrill {
  const { positionOf, cellOf } = symmetryOf(position.rules, turn);
  return {
    kind: 'battleship',
    position: positionOf(position),
    played: cellOf(played),
    others: others.map(cellOf),
  };
}

export const lessonToPractise = (lesson: LessonName, turn: number): BattleDrill =>
  turned(lessonDrill(lesson), turn % TURNS);

/**
 * The position before the player's shot at this index, any way round but the way that it was played.
 * Where earlier games tell of the hider it is not turned, since what the player knows of them would not turn with it.
 */
export function shotToPractise(
  saved: CheckedRecord & { kind: 'battleship' },
  index: number,
  turn: number,
  hider: Hider,
): BattleDrill | null {
  const seat = playerSeatOf(saved);
  for (const [position, move] of movesToReview(saved.game, seat)) {
    const played = move[index - position.reports.length];
    if (!played) continue;
    const others = move.filter((shot) => shot !== played).map(({ cell }) => cell);
    const way = hider.past.length > 0 ? 0 : 1 + (turn % (TURNS - 1));
    const drill = turned({ position, played: played.cell, others }, way);
    return {
      ...drill,
      position: withHider(drill.position, hider),
      game: { label: labelOf(saved.record), seat },
    };
  }
  return null;
}
