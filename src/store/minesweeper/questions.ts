import type { UnknownAction } from '@reduxjs/toolkit';
import { cellNamed } from '../../lib/coordinates';
import { latestTime } from '../../rules/minesweeper/score';
import { positionOf, toldOf } from '../../rules/minesweeper/view';
import { askEngine } from '../askEngine';
import { selectStep } from '../game/timeline';
import type { AppThunk, RootState } from '../types';
import {
  selectAdvice,
  selectAdviceWanted,
  selectField,
  selectReview,
  selectReviewWanted,
} from './gameSelectors';
import { adviceArrived, dealFailed, engineFailed, reviewArrived } from './hints';
import { boardDealt } from './minefield';

/** Something that the screen may be waiting for from the worker. */
export interface Question {
  /** Names what is wanted and not yet known, if anything is. */
  selectOpen(state: RootState): string | null;
  /** Gives the event that tells the answer. */
  ask(wanted: string, signal: AbortSignal): AppThunk<Promise<UnknownAction>>;
}

const DEAL: Question = {
  selectOpen: (state) => state.assist.dealing,
  ask:
    (cell, signal) =>
    async (dispatch, getState, { freshSeed, now }) => {
      const gameId = getState().minefield?.id ?? '';
      const { rules } = selectField(getState());
      const layout = await dispatch(
        askEngine('noGuessLayout', [rules, cellNamed(rules, cell), freshSeed()], signal),
      );
      if (!layout.ok) return dealFailed(layout.error.message);
      const time = Math.max(now(), latestTime(selectField(getState())));
      return boardDealt({ gameId, layout: layout.value, move: { action: 'open', cell, time } });
    },
};

const ADVICE: Question = {
  selectOpen: (state) => (selectAdvice(state) ? null : selectAdviceWanted(state)),
  ask: (position, signal) => async (dispatch, getState) => {
    const [field, step] = [selectField(getState()), selectStep(getState())];
    const near = cellNamed(field.rules, field.moves[step - 1]?.cell ?? 'A1');
    const advice = await dispatch(askEngine('adviseOnMinefield', [positionOf(field, step), near], signal));
    return advice.ok ? adviceArrived({ position, value: advice.value }) : engineFailed(advice.error.message);
  },
};

const REVIEW: Question = {
  selectOpen: (state) => (selectReview(state) ? null : selectReviewWanted(state)),
  ask: (position, signal) => async (dispatch, getState) => {
    const review = await dispatch(askEngine('reviewMinefield', [toldOf(selectField(getState()))], signal));
    return review.ok ? reviewArrived({ position, value: review.value }) : engineFailed(review.error.message);
  },
};

export const QUESTIONS = [DEAL, ADVICE, REVIEW];
