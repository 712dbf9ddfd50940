import { createSelector } from '@reduxjs/toolkit';
import type { MineAdvice } from '@/engine/minesweeper/advice';
import type { GameLabel } from '@/formats/record/types';
import { cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import type { FieldRules } from '@/rules/minesweeper/types';
import { keptQuestion } from '@/store/engine';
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
  ({ drill, attempt }): [FieldDrill['position'], Cell] | null =>
    drill?.kind === 'minesweeper' && (attempt?.cell || attempt?.revealed)
      ? [drill.position, cellNamed(drill.position.rules, attempt.cell ?? drill.played)]
      : null,
  LATEST_ONLY,
);

/** The advice nearest to a safe cell is that cell, so one answer judges the attempt and proves it. */
export const fieldAttemptQuestion = keptQuestion({
  topic: 'minefieldAttempt',
  task: 'adviseOnMinefield',
  selectArgs: selectTried,
});

export const selectFieldAttempt = createSelector(
  [fieldAttemptQuestion.selectAnswer, selectTried],
  (answer, tried): { advice: MineAdvice; isSafe: boolean } | null =>
    answer?.ok && tried ? { advice: answer.value, isSafe: answer.value.odds[tried[1]] === 0 } : null,
  LATEST_ONLY,
);
