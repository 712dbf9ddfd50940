import { createSelector } from '@reduxjs/toolkit';
import type { StatusText } from '@/components/Status';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import type { Conflict } from '@/engine/minesweeper/conflict';
import { describeAdvice, farCellsOf } from '@/features/minesweeper/board/odds';
import type { MinefieldFile } from '@/formats/minefield';
import { cellName, cellNamed, type Cell } from '@/lib/coordinates';
import { COVERED } from '@/rules/minesweeper/types';
import { LATEST_ONLY } from '@/store/memoise';
import { positionQuestion, selectFieldPosition, selectIsPositionEdited } from '@/store/minesweeper/position';
import type { Claim } from '@/store/minesweeper/proof';
import type { RootState } from '@/store/types';
import { describeProblem } from '@/words/problems';
import type { Say } from '@/words/words';

/** The odds from before an edit stay until the new ones come, so that the board does not blink. */
export function selectPositionAdvice(state: RootState): MineAdvice | undefined {
  const isEdited = selectIsPositionEdited(state);
  const answer = isEdited ? positionQuestion.selectLatest(state) : positionQuestion.selectAnswer(state);
  return answer?.ok ? answer.value.advice : undefined;
}

export const selectPositionFarCells = createSelector(
  [selectFieldPosition, selectPositionAdvice],
  (position, advice) =>
    position && advice && farCellsOf(position.rules, advice, (cell) => position.cells[cell] !== COVERED),
  LATEST_ONLY,
);

export const selectPositionClaim = createSelector(
  [selectFieldPosition, positionQuestion.selectAnswer],
  (file, answer): Claim | null => {
    const advice = answer?.ok ? answer.value.advice : undefined;
    if (!file || !advice?.cell || advice.odds[cellNamed(file.rules, advice.cell)] > 0) return null;
    const { rules, cells, shownMines } = file;
    return { position: { rules, cells }, shownMines, cells: [advice.cell] };
  },
  LATEST_ONLY,
);

const MOST_NAMED = 4;

export const cellsAtFault = (conflict: Conflict): Cell[] =>
  conflict.code === 'number' ? [conflict.cell] : conflict.code === 'numbers' ? conflict.cells : [];

export function describeConflict(say: Say, conflict: Conflict, { rules, cells }: MinefieldFile): string {
  switch (conflict.code) {
    case 'number': {
      const [cell, number] = [cellName(rules, conflict.cell), cells[conflict.cell]];
      return number < conflict.fewest
        ? say('minePosition.touchesMore', { cell, number, mines: conflict.fewest })
        : say('minePosition.noRoomAround', { cell, number, mines: conflict.most });
    }
    case 'numbers': {
      const count = conflict.cells.length;
      if (count > MOST_NAMED) return say('minePosition.manyClash', { count });
      const names = conflict.cells.map((cell) => cellName(rules, cell));
      return say('minePosition.numbersClash', { count, cells: say.list(names) });
    }
    case 'total': {
      const { fewest, most } = conflict;
      const { mines } = rules;
      if (mines < fewest) return say('minePosition.needsMore', { fewest, mines });
      if (mines > most) return say('minePosition.noRoom', { most, mines });
      return say('minePosition.countBetween', { fewest, most, mines });
    }
  }
}

export function describePosition(
  say: Say,
  position: MinefieldFile,
  answer: ReturnType<typeof positionQuestion.selectAnswer>,
): StatusText {
  if (!answer) return { headline: say('minefield.working') };
  if (!answer.ok)
    return {
      headline: say('minePosition.noOdds'),
      detail: describeProblem(say, answer.error),
      tone: 'danger',
    };
  const { advice, conflict } = answer.value;
  return conflict
    ? {
        headline: say('minePosition.impossible'),
        detail: describeConflict(say, conflict, position),
        tone: 'danger',
      }
    : describeAdvice(say, advice, position.rules, (cell) => position.flags.includes(cell));
}
