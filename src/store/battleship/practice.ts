import { createSelector } from '@reduxjs/toolkit';
import { labelOf, playerSeatOf } from '@/formats/record/summarise';
import type { CheckedRecord, GameLabel } from '@/formats/record/types';
import { cellName, type CellName } from '@/lib/coordinates';
import { shipCells, symmetryOf, TURNS } from '@/rules/battleship/placement';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Judgement } from '@/rules/battleship/review';
import type { Direction, Options, Position, Report } from '@/rules/battleship/types';
import { movesToReview } from '@/rules/battleship/view';
import { createQuestion } from '@/store/engine';
import { selectPracticeMove, type LessonName } from '@/store/game/practice';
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

export function selectJudgedPracticeShot(state: RootState): Judgement | null {
  const answer = practiceShotQuestion.selectAnswer(state);
  return answer?.ok ? answer.value.at(-1)! : null;
}

/** The odds would give the answer away, so they wait for a good shot, or for the player to ask. */
export function selectShowsAnswer(state: RootState): boolean {
  const move = selectPracticeMove(state);
  return !move || move.revealed || selectJudgedPracticeShot(state)?.reason === null;
}

// The new player's set: for each reason, a simple position and the shot that tempts. A test holds each to the engine.

interface Lesson {
  options?: Partial<Options>;
  misses: string;
  hits?: string;
  /** Where each ship sank, in the fleet's order, with a dash for one that is afloat. */
  wrecks?: string;
  played: string;
  others?: string;
}

const LESSONS: Record<LessonName, Lesson> = {
  'left-hit': { misses: 'A8 A4 F3', hits: 'B8', played: 'A7' },
  'off-line': { misses: 'C5 G10 J2', hits: 'A4 A5', wrecks: '- - G9h', played: 'B5' },
  'no-room': { misses: 'B1 A2 G3 D7 F7 E8 E6', played: 'E7' },
  edge: { misses: 'J8 D6', wrecks: '- - - - J1v', played: 'J10' },
  'near-miss': { misses: 'D5 F5 E4 E7 G8', played: 'E5' },
  'wrong-side': { misses: 'G6 H7 C1', hits: 'H5', wrecks: '- - B8h F3h', played: 'H6' },
  'near-wreck': { misses: 'H8 B2', wrecks: 'C4h D6h - - B5h', played: 'D5' },
  'off-pattern': {
    misses: 'A1 C1 E1 G1 I1 B2 D2 F2 H2 J2 A3 C3 E3 G3 I3 B4 D4 F4 H4 J4 A5 C5 E5 G5 I5 B6 D6 F6 H6 J6 A7 C7',
    wrecks: 'A10h F10h A9h D9h',
    played: 'H7',
  },
  'ruled-out': { misses: 'C5 E8 G3 H6', hits: 'F6', wrecks: 'A10h A1v J1v J7v', played: 'G7' },
  'would-touch': { options: { touching: false }, misses: 'C3 H7', hits: 'E5', played: 'F6' },
  'same-ships': {
    options: { salvo: true },
    misses: 'B2 H3 C8',
    wrecks: '- F1h A10h J5v A5v',
    played: 'G5',
    others: 'E5',
  },
};

const wordsOf = (text = ''): string[] => text.split(' ').filter(Boolean);

export function lessonDrill(name: LessonName): Drill {
  const { options, misses, hits, wrecks, played, others } = LESSONS[name];
  const rules = { ...CLASSIC, ...options };
  const sinkings = wordsOf(wrecks).flatMap((word, ship): Report[] => {
    if (word === '-') return [];
    const wreck = { at: word.slice(0, -1), direction: word.slice(-1) as Direction };
    const [last, ...earlier] = shipCells(rules, ship, wreck).map((cell) => cellName(rules, cell));
    return [
      ...earlier.map((cell): Report => ({ cell, outcome: 'hit' })),
      { cell: last, outcome: 'sunk', ship, wreck },
    ];
  });
  const told = (cells: string | undefined, outcome: Report['outcome']): Report[] =>
    wordsOf(cells).map((cell) => ({ cell, outcome }));
  return {
    position: { rules, reports: [...told(misses, 'miss'), ...sinkings, ...told(hits, 'hit')] },
    played,
    others: wordsOf(others),
  };
}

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

/** The position before the player's shot at this index, any way round but the way that it was played. */
export function shotToPractise(
  saved: CheckedRecord & { kind: 'battleship' },
  index: number,
  turn: number,
): BattleDrill | null {
  const seat = playerSeatOf(saved);
  for (const [position, move] of movesToReview(saved.game, seat)) {
    const played = move[index - position.reports.length];
    if (!played) continue;
    const others = move.filter((shot) => shot !== played).map(({ cell }) => cell);
    return {
      ...turned({ position, played: played.cell, others }, 1 + (turn % (TURNS - 1))),
      game: { label: labelOf(saved.record), seat },
    };
  }
  return null;
}
