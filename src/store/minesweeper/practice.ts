import { createSelector } from '@reduxjs/toolkit';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import { labelOf } from '@/formats/record/summarise';
import type { CheckedRecord, GameLabel } from '@/formats/record/types';
import {
  cellAt,
  cellCount,
  cellName,
  cellNamed,
  columnOf,
  rowOf,
  type Cell,
  type CellName,
} from '@/lib/coordinates';
import { range } from '@/lib/lists';
import type { FieldRules } from '@/rules/minesweeper/types';
import { faceOf, fieldPositionOf } from '@/rules/minesweeper/view';
import { createQuestion } from '@/store/engine';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';

/** A position in which the player guessed, although a cell was safe. */
export interface FieldDrill {
  kind: 'minesweeper';
  position: { rules: FieldRules; cells: number[] };
  flags: Cell[];
  played: CellName;
  label: GameLabel;
}

const selectTried = createSelector(
  [({ practice }: RootState) => practice],
  ({ drill, move }): [FieldDrill['position'], Cell] | null =>
    drill?.kind === 'minesweeper' && (move?.cell || move?.revealed)
      ? [drill.position, cellNamed(drill.position.rules, move.cell ?? drill.played)]
      : null,
  LATEST_ONLY,
);

/** The advice nearest to a safe cell is that cell, so one answer judges the try and proves it. */
export const practiceOpeningQuestion = createQuestion({
  topic: 'practiceOpening',
  task: 'adviseOnMinefield',
  selectArgs: selectTried,
});

export const selectJudgedPracticeOpening = createSelector(
  [practiceOpeningQuestion.selectValue, selectTried],
  (advice, tried): { advice: MineAdvice; isSafe: boolean } | null =>
    advice && tried ? { advice, isSafe: advice.odds[tried[1]] === 0 } : null,
  LATEST_ONLY,
);

/** Left for right, top for bottom, or both. None changes the board's shape, and each undoes itself. */
const MIRRORS = [
  { across: true, down: false },
  { across: false, down: true },
  { across: true, down: true },
];

/** The position before the move at this index, mirrored so that remembering the game does not solve it. */
export function guessToPractise(
  saved: CheckedRecord & { kind: 'minesweeper' },
  index: number,
  turn: number,
): FieldDrill | null {
  const { game } = saved;
  if (index >= game.moves.length) return null;
  const { rules, cells } = fieldPositionOf(game, index);
  const { across, down } = MIRRORS[turn % MIRRORS.length];
  function mirrored(cell: Cell): Cell {
    const [column, row] = [columnOf(rules, cell), rowOf(rules, cell)];
    return cellAt(rules, across ? rules.width - 1 - column : column, down ? rules.height - 1 - row : row);
  }
  const everyCell = range(cellCount(rules));
  return {
    kind: 'minesweeper',
    position: { rules, cells: everyCell.map((cell) => cells[mirrored(cell)]) },
    flags: everyCell.filter((cell) => faceOf(game, mirrored(cell), index) === 'flagged'),
    played: cellName(rules, mirrored(cellNamed(rules, game.moves[index].cell))),
    label: labelOf(saved.record),
  };
}
