import { createSelector } from '@reduxjs/toolkit';
import { describeAdvice, moveResult, spellOutMove } from '@/features/minesweeper/board/moveText';
import { openSeaOf } from '@/features/minesweeper/board/openSea';
import { isAbandoned } from '@/formats/record/record';
import { cellName } from '@/lib/coordinates';
import { counted } from '@/lib/words';
import { cellMarkAt, uncovers, type IndexedField } from '@/rules/minesweeper/gameIndex';
import type { OpeningVerdict, ReviewedOpening } from '@/rules/minesweeper/review';
import { minesLeft, safeCells, scoreOf, statusOf } from '@/rules/minesweeper/standing';
import type { Dealer } from '@/rules/minesweeper/types';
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
import type { RootState } from '@/store/types';
import { inEnglish } from '@/words/inEnglish';
import { ENGLISH } from '@/words/languages';
import { conclusionOf, describeOpening, figuresOf } from '@/words/minefieldReview';

interface FieldStatus {
  headline: string;
  detail: string;
  spoken?: string;
  /** A win's score in one line, for where the full figures are out of view. */
  figures?: string;
  /** What colours the message: the end of the game, or a verdict of the review. */
  mood?: 'won' | 'lost' | OpeningVerdict;
}

const FIRST_CELL_NOTES: Record<Dealer, string> = {
  random: 'The first cell is always safe.',
  'no-guess': 'From there, logic alone will clear the board.',
  fixed: 'The mines are from a file, so it may be one.',
  server: 'The first cell is safe. The clock is running.',
};

function playStatus(field: IndexedField, step: number): FieldStatus {
  if (step === 0) return { headline: 'Open any cell', detail: FIRST_CELL_NOTES[field.dealer] };
  const covered = safeCells(field.rules) - field.openCounts[step];
  return {
    headline: `${field.moves[step - 1].cell} ${moveResult(ENGLISH.say, field, step)}`,
    detail: `${counted(minesLeft(field, step), 'mine')} left · ${counted(covered, 'cell')} to open`,
    spoken: spellOutMove(ENGLISH.say, field, step),
  };
}

function resultStatus(
  field: IndexedField,
  review: ReviewedOpening[] | null,
  isFromLink: boolean,
  wastedClicks: number,
): FieldStatus {
  // A minefield's record has no name in it.
  const player = isFromLink ? 'The player' : 'You';
  const detail = review ? conclusionOf(ENGLISH.say, review) : 'Game over.';
  if (statusOf(field) === 'lost') {
    return {
      headline: `${player} lost: a mine at ${cellName(field.rules, field.exploded[0])}`,
      detail,
      mood: 'lost',
    };
  }
  const [[, time], ...rest] = Object.entries(figuresOf(ENGLISH.say, scoreOf(field, wastedClicks)));
  const figures = field.layout ? rest.map((entry) => entry.join(' ')).join(' · ') : undefined;
  return { headline: `${player} won in ${time}!`, detail, figures, mood: 'won' };
}

/** In tenths, because the status is read out each time it changes. */
function waitingText(reviewed: number, total: number): string {
  const tenths = Math.floor((10 * reviewed) / total);
  return `Working out the odds…${tenths > 0 ? ` ${10 * tenths}% done` : ''}`;
}

function reviewStatus(
  field: IndexedField,
  step: number,
  opening: ReviewedOpening | undefined,
  reviewed: number,
): FieldStatus {
  const headline = `Next: ${field.moves[step].cell} ${moveResult(ENGLISH.say, field, step + 1)}`;
  if (!uncovers(field.moves[step]))
    return { headline, detail: 'Marks are not judged, and do not change the odds.' };
  if (!opening) return { headline, detail: waitingText(reviewed, field.moves.length) };
  return {
    headline: `${opening.cell}: ${ENGLISH.say(`opening.verdict.${opening.verdict}`).toLowerCase()}`,
    detail: describeOpening(ENGLISH.say, opening),
    mood: opening.verdict,
  };
}

/** The message at the step on screen. */
export const selectFieldStatus = createSelector(
  [
    selectShownField,
    selectStep,
    selectDealingCell,
    selectDealProblem,
    selectIsPointing,
    selectMovesReviewed,
    selectFieldAdvice,
    selectFieldReview,
    selectIsFieldReviewOpen,
    selectNextOpening,
    selectIsFromLink,
    selectWastedClicks,
  ],
  (
    field,
    step,
    dealing,
    dealProblem,
    pointing,
    movesReviewed,
    advice,
    review,
    reviewing,
    opening,
    isFromLink,
    wastedClicks,
  ): FieldStatus => {
    if (dealing)
      return { headline: 'Making a board…', detail: `Looking for one that needs no guess from ${dealing}.` };
    if (dealProblem) return { headline: 'No board yet', detail: inEnglish(dealProblem) };
    if (statusOf(field, step) !== 'playing') return resultStatus(field, review, isFromLink, wastedClicks);
    if (field.imported && step === field.moves.length)
      return { headline: 'The replay stops here', detail: 'The game was neither won nor lost.' };
    if (reviewing) return reviewStatus(field, step, opening, movesReviewed);
    if (!pointing || !advice) return playStatus(field, step);
    return describeAdvice(ENGLISH.say, advice, field.rules, (cell) => cellMarkAt(field, cell) === 'flag');
  },
  LATEST_ONLY,
);

export const selectOpenSea = createSelector(
  [
    selectShownField,
    selectStep,
    (state: RootState) => (selectShowsFieldOdds(state) ? selectFieldAdvice(state) : null),
  ],
  ({ rules, openedAt }, step, advice) => advice && openSeaOf(rules, advice, (cell) => openedAt[cell] <= step),
  LATEST_ONLY,
);

/** What stands out after the message: the open sea's chance, or else what a restart has done. */
export function selectFieldNote(state: RootState): string | null {
  const sea = selectOpenSea(state);
  if (sea) return sea.note;
  if (selectUndoableId(state)) return 'The last game is abandoned.';
  const minefield = selectMinefield(state);
  const isLeft = minefield && isAbandoned(minefield) && !selectIsFieldOver(state);
  return isLeft ? 'Abandoned, until you play on.' : null;
}
