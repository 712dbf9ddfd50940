import type { UnknownAction } from '@reduxjs/toolkit';
import type { Advice } from '../../engine/minesweeper/advice';
import { cellNamed } from '../../lib/coordinates';
import { fail, type Result } from '../../lib/result';
import type { Position } from '../../rules/minesweeper/types';
import { positionOf, toldOf } from '../../rules/minesweeper/view';
import { selectStep } from '../replay/timelineSelectors';
import type { Services } from '../services';
import type { AppThunk, RootState } from '../types';
import { adviceArrived, dealFailed, engineFailed, reviewArrived } from './assistSlice';
import {
  selectAdvice,
  selectAdviceWanted,
  selectField,
  selectReview,
  selectReviewWanted,
} from './gameSelectors';
import { boardDealt } from './minefieldSlice';

export const ENGINE_LOST = 'The engine could not be started. Check the connection, and try again.';

/** Something that the screen may be waiting for from the worker. */
export interface Question {
  /** Names what is wanted and not yet known, if anything is. */
  selectOpen(state: RootState): string | null;
  ask(wanted: string, state: RootState, services: Services, signal: AbortSignal): Promise<UnknownAction>;
  failed(message: string): UnknownAction;
}

const DEAL: Question = {
  selectOpen: (state) => state.assist.dealing,
  async ask(cell, state, { engine, freshSeed, now }, signal) {
    const { rules } = selectField(state);
    const layout = await engine('noGuessLayout', [rules, cellNamed(rules, cell), freshSeed()], signal);
    if (!layout.ok) return dealFailed(layout.error.message);
    const gameId = state.minefield?.id ?? '';
    return boardDealt({ gameId, layout: layout.value, move: { action: 'open', cell, time: now() } });
  },
  failed: dealFailed,
};

const ADVICE: Question = {
  selectOpen: (state) => (selectAdvice(state) ? null : selectAdviceWanted(state)),
  async ask(position, state, { engine }, signal) {
    const [field, step] = [selectField(state), selectStep(state)];
    const near = cellNamed(field.rules, field.moves[step - 1]?.cell ?? 'A1');
    const advice = await engine('adviseOnMinefield', [positionOf(field, step), near], signal);
    return advice.ok ? adviceArrived({ position, value: advice.value }) : engineFailed(advice.error.message);
  },
  failed: engineFailed,
};

const REVIEW: Question = {
  selectOpen: (state) => (selectReview(state) ? null : selectReviewWanted(state)),
  async ask(position, state, { engine }, signal) {
    const review = await engine('reviewMinefield', [toldOf(selectField(state))], signal);
    return review.ok ? reviewArrived({ position, value: review.value }) : engineFailed(review.error.message);
  },
  failed: engineFailed,
};

export const QUESTIONS = [DEAL, ADVICE, REVIEW];

/** For a position that belongs to no game. */
export const adviseOnPosition =
  ({ rules, cells }: Position, signal: AbortSignal): AppThunk<Promise<Result<Advice>>> =>
  (_, __, { engine }) =>
    engine('adviseOnMinefield', [{ rules, cells }], signal).catch(() => fail('engine-failed', ENGINE_LOST));
