import { createSelector } from '@reduxjs/toolkit';
import type { StatusText } from '@/components/Status';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import { describeAdvice } from '@/features/minesweeper/board/moveText';
import { openSeaOf } from '@/features/minesweeper/board/openSea';
import { COVERED } from '@/rules/minesweeper/types';
import { LATEST_ONLY } from '@/store/memoise';
import { positionQuestion, selectFieldPosition, selectIsPositionEdited } from '@/store/minesweeper/position';
import type { RootState } from '@/store/types';
import { inEnglish } from '@/words/inEnglish';
import { ENGLISH } from '@/words/languages';
import { describeConflict } from './conflictText';

/** The odds from before an edit stay until the new ones come, so that the board does not blink. */
export function selectPositionAdvice(state: RootState): MineAdvice | undefined {
  const isEdited = selectIsPositionEdited(state);
  const answer = isEdited ? positionQuestion.selectLatest(state) : positionQuestion.selectAnswer(state);
  return answer?.ok ? answer.value.advice : undefined;
}

export const selectPositionSea = createSelector(
  [selectFieldPosition, selectPositionAdvice],
  (position, advice) =>
    position && advice && openSeaOf(position.rules, advice, (cell) => position.cells[cell] !== COVERED),
  LATEST_ONLY,
);

export const selectPositionStatus = createSelector(
  [selectFieldPosition, positionQuestion.selectAnswer],
  (position, answer): StatusText => {
    if (!position || !answer) return { headline: 'Working out the odds…' };
    if (!answer.ok)
      return { headline: 'This position has no odds', detail: inEnglish(answer.error), tone: 'danger' };
    const { advice, conflict } = answer.value;
    return conflict
      ? describeConflict(conflict, position)
      : describeAdvice(ENGLISH.say, advice, position.rules, (cell) => position.flags.includes(cell));
  },
  LATEST_ONLY,
);
