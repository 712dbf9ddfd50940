import type { MineAdvice } from '../../engine/minesweeper/advice';
import type { ReviewedOpening } from '../../engine/minesweeper/verdicts';
import type { MinesweeperRecord } from '../../formats/record/types';
import { startGame, type IndexedGame } from '../../rules/minesweeper/gameIndex';
import { LEVELS } from '../../rules/minesweeper/levels';
import { isOver, statusOf } from '../../rules/minesweeper/standing';
import { selectStep } from '../game/timeline';
import type { RootState } from '../types';
import { cachedIndex } from './cachedIndex';
import type { Answer, AssistState } from './hints';

export const selectMinefield = (state: RootState): MinesweeperRecord | null => state.minefield;

export const selectAssist = (state: RootState): AssistState => state.assist;

/** Stands in while the store holds another kind of game, so that no selector has to ask. */
const NO_FIELD = startGame({ rules: LEVELS.beginner, dealer: 'random', layout: null, startedAt: null });

export const selectField = ({ minefield }: RootState): IndexedGame =>
  minefield ? cachedIndex(minefield) : NO_FIELD;

export const selectIsOver = (state: RootState): boolean => isOver(selectField(state));

/** Whether the odds at this step mean anything: not after the end, nor before mines are laid around the first cell. */
export function selectHasOdds(state: RootState): boolean {
  const [field, step] = [selectField(state), selectStep(state)];
  return statusOf(field, step) === 'playing' && (field.openCounts[step] > 0 || field.dealer === 'fixed');
}

/** Names what had been opened by a step. Flags do not change it, and DevTools cannot fool it by skipping a move. */
function positionName(state: RootState, step: number): string {
  const { opened, openCounts, numbers } = selectField(state);
  let hash = 0;
  for (let index = 0; index < openCounts[step]; index++) {
    hash = (Math.imul(hash, 65_599) + opened[index] * 9 + numbers[opened[index]]) | 0;
  }
  return `${state.minefield?.id} ${openCounts[step]} ${hash}`;
}

/** The position that the screen wants advice on, if any. */
export function selectAdviceWanted(state: RootState): string | null {
  const { pointing, oddsShown } = state.assist;
  return (pointing || oddsShown) && selectHasOdds(state) ? positionName(state, selectStep(state)) : null;
}

/** Every finished game is reviewed at once, so that its result can say whose fault it was. */
export function selectReviewWanted(state: RootState): string | null {
  const { length } = selectField(state).moves;
  return selectIsOver(state) ? `${positionName(state, length)} ${length}` : null;
}

const answerFor = <T>(answer: Answer<T> | null, position: string | null): T | null =>
  answer?.position === position ? answer.value : null;

export const selectAdvice = (state: RootState): MineAdvice | null =>
  answerFor(state.assist.advice, selectAdviceWanted(state));

export const selectReview = (state: RootState): ReviewedOpening[] | null =>
  answerFor(state.assist.review, selectReviewWanted(state));

export const selectIsReviewing = (state: RootState): boolean => state.assist.reviewing && selectIsOver(state);

/** In a review, the verdict on the move that comes next. */
export function selectNextOpening(state: RootState): ReviewedOpening | undefined {
  const next = selectStep(state) + 1;
  return selectIsReviewing(state) ? selectReview(state)?.find((opening) => opening.step === next) : undefined;
}
