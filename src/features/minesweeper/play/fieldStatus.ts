import { createSelector } from '@reduxjs/toolkit';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import { moveHeadline, spellOutMove } from '@/features/minesweeper/board/moveText';
import {
  describeAdvice,
  describeFarCells,
  farCellsOf,
  type FarCells,
} from '@/features/minesweeper/board/odds';
import { isAbandoned } from '@/formats/record/record';
import { cellName, type CellName } from '@/lib/coordinates';
import type { Problem } from '@/lib/result';
import { cellMarkAt, uncovers, type IndexedField } from '@/rules/minesweeper/gameIndex';
import type { OpeningVerdict, ReviewedOpening } from '@/rules/minesweeper/review';
import { minesLeft, safeCells, scoreOf, statusOf } from '@/rules/minesweeper/standing';
import { selectIsFromLink } from '@/store/game/record';
import { selectStep } from '@/store/game/selectors';
import { selectShownField } from '@/store/game/whatIf';
import { LATEST_ONLY } from '@/store/memoise';
import { selectFieldAdvice, selectIsPointing, selectShowsFieldOdds } from '@/store/minesweeper/fieldHint';
import {
  selectFieldReview,
  selectIsFieldReviewOpen,
  selectMovesReviewed,
  selectNextOpening,
} from '@/store/minesweeper/fieldReview';
import { selectDealingCell, selectDealProblem, selectUndoableId } from '@/store/minesweeper/fieldStart';
import { selectIsFieldOver, selectMinefield, selectWastedClicks } from '@/store/minesweeper/minefield';
import { selectIsAtRace } from '@/store/online/room';
import type { RootState } from '@/store/types';
import { conclusionOf, describeOpening, figuresOf } from '@/words/minefieldReview';
import { describeProblem } from '@/words/problems';
import type { Say } from '@/words/words';

interface FieldStatus {
  headline: string;
  detail: string;
  spoken?: string;
  /** A win's score in one line, for where the full figures are out of view. */
  figures?: string;
  /** What colours the message: the end of the game, or a verdict of the review. */
  mood?: 'won' | 'lost' | OpeningVerdict;
}

interface Result {
  review: ReviewedOpening[] | null;
  isFromLink: boolean;
  isRace: boolean;
  wastedClicks: number;
}

interface Review {
  opening: ReviewedOpening | undefined;
  movesReviewed: number;
}

/** The facts that the status tells of. They are flat, so that a shallow comparison sees any change. */
type Situation = { field: IndexedField; step: number } & (
  | { kind: 'dealing'; cell: CellName }
  | { kind: 'noBoard'; problem: Problem }
  | ({ kind: 'result' } & Result)
  | ({ kind: 'review' } & Review)
  | { kind: 'hint'; advice: MineAdvice }
  | { kind: 'replayStart' | 'replayEnd' | 'play' }
);

export function selectSituation(state: RootState): Situation {
  const [field, step] = [selectShownField(state), selectStep(state)];
  const [cell, problem] = [selectDealingCell(state), selectDealProblem(state)];
  if (cell) return { field, step, kind: 'dealing', cell };
  if (problem) return { field, step, kind: 'noBoard', problem };
  if (statusOf(field, step) !== 'playing') {
    const [review, isFromLink] = [selectFieldReview(state), selectIsFromLink(state)];
    const [isRace, wastedClicks] = [selectIsAtRace(state), selectWastedClicks(state)];
    return { field, step, kind: 'result', review, isFromLink, isRace, wastedClicks };
  }
  if (field.imported && step === field.moves.length) return { field, step, kind: 'replayEnd' };
  if (selectIsFieldReviewOpen(state)) {
    const [opening, movesReviewed] = [selectNextOpening(state), selectMovesReviewed(state)];
    return { field, step, kind: 'review', opening, movesReviewed };
  }
  if (step === 0 && selectIsFromLink(state)) return { field, step, kind: 'replayStart' };
  const advice = selectIsPointing(state) && selectFieldAdvice(state);
  return advice ? { field, step, kind: 'hint', advice } : { field, step, kind: 'play' };
}

function playStatus(say: Say, field: IndexedField, step: number): FieldStatus {
  if (step === 0)
    return { headline: say('mineStatus.start'), detail: say(`mineStatus.first.${field.dealer}`) };
  const [mines, cells] = [minesLeft(field, step), safeCells(field.rules) - field.openCounts[step]];
  return {
    headline: moveHeadline(say, field, step),
    detail: `${say('mineStatus.minesLeft', { mines })} · ${say('mineStatus.cellsLeft', { cells })}`,
    spoken: spellOutMove(say, field, step),
  };
}

function resultStatus(
  say: Say,
  field: IndexedField,
  { review, isFromLink, isRace, wastedClicks }: Result,
): FieldStatus {
  // A minefield's record has no name in it.
  const who = isFromLink ? 'other' : 'you';
  const detail = review ? conclusionOf(say, review, who) : say('mineStatus.over');
  if (statusOf(field) === 'lost') {
    const cell = cellName(field.rules, field.exploded[0]);
    return { headline: say('mineStatus.lost', { who, cell }), detail, mood: 'lost' };
  }
  const [[, time], ...rest] = Object.entries(figuresOf(say, scoreOf(field, wastedClicks)));
  const labels = rest.map(([caption, figure]) => say('mineStatus.figure', { caption, figure }));
  const figures = field.layout ? labels.join(' · ') : undefined;
  const headline = isRace ? say('race.cleared', { time }) : say('mineStatus.won', { who, time });
  return { headline, detail, figures, mood: 'won' };
}

function reviewStatus(
  say: Say,
  field: IndexedField,
  step: number,
  { opening, movesReviewed }: Review,
): FieldStatus {
  const headline = say('mineReview.next', { move: moveHeadline(say, field, step + 1) });
  if (!uncovers(field.moves[step])) return { headline, detail: say('mineReview.marks') };
  if (!opening) {
    // In tenths, because the status is read out each time it changes.
    const done = Math.floor((10 * movesReviewed) / field.moves.length) / 10;
    return { headline, detail: done > 0 ? say('mineReview.partDone', { done }) : say('minefield.working') };
  }
  const { cell, verdict } = opening;
  return {
    headline: say('mineReview.headline', { cell, verdict }),
    detail: describeOpening(say, opening),
    mood: verdict,
  };
}

/** The message at the step on screen. */
export function describeSituation(say: Say, situation: Situation): FieldStatus {
  const { field, step } = situation;
  switch (situation.kind) {
    case 'dealing':
      return {
        headline: say('mineStatus.dealing'),
        detail: say('mineStatus.dealingFrom', { cell: situation.cell }),
      };
    case 'noBoard':
      return { headline: say('mineStatus.noBoard'), detail: describeProblem(say, situation.problem) };
    case 'result':
      return resultStatus(say, field, situation);
    case 'replayStart':
      return {
        headline: say('mineStatus.notBegun'),
        detail: say('minefield.mines', { mines: field.rules.mines }),
      };
    case 'replayEnd':
      return { headline: say('mineStatus.replayEnds'), detail: say('mineStatus.unfinished') };
    case 'review':
      return reviewStatus(say, field, step, situation);
    case 'hint':
      return describeAdvice(say, situation.advice, field.rules, (cell) => cellMarkAt(field, cell) === 'flag');
    case 'play':
      return playStatus(say, field, step);
  }
}

export const selectFarCells = createSelector(
  [
    selectShownField,
    selectStep,
    (state: RootState) => (selectShowsFieldOdds(state) ? selectFieldAdvice(state) : null),
  ],
  ({ rules, openedAt }, step, advice) =>
    advice && farCellsOf(rules, advice, (cell) => openedAt[cell] <= step),
  LATEST_ONLY,
);

type Note = FarCells | 'lastAbandoned' | 'abandoned' | null;

/** What stands out after the message: the far cells' chance, or else what a restart has done. */
export function selectFieldNote(state: RootState): Note {
  const far = selectFarCells(state);
  if (far) return far;
  if (selectUndoableId(state)) return 'lastAbandoned';
  const minefield = selectMinefield(state);
  const isLeft = minefield && isAbandoned(minefield) && !selectIsFieldOver(state);
  return isLeft ? 'abandoned' : null;
}

export const describeNote = (say: Say, note: Note): string | null =>
  note && (typeof note === 'string' ? say(`mineStatus.${note}`) : describeFarCells(say, note));
