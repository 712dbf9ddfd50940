import { cellName, columnOf, rowOf, type Cell, type CellName } from '../../lib/coordinates';
import { ok, type Result } from '../../lib/result';
import type { Position } from '../../rules/minesweeper/types';
import { bestGuess } from './guess';
import { isClue, knowledgeOf, type Knowledge } from './knowledge';
import { solve } from './odds';

/** Plain JSON, so that the store can hold it. */
export interface Advice {
  exact: boolean;
  odds: number[];
  /** A safe cell, or else the best guess. `null` when only mines are left. */
  cell: CellName | null;
}

/** The cell proved safe that is nearest to where the player is looking. */
export function nearestSafeCell(knowledge: Knowledge, near: Cell): Cell | undefined {
  const { rules } = knowledge;
  const distance = (cell: Cell): number =>
    Math.hypot(columnOf(rules, cell) - columnOf(rules, near), rowOf(rules, cell) - rowOf(rules, near));
  return knowledge.safe
    .filter((cell) => !isClue(knowledge, cell))
    .sort((a, b) => distance(a) - distance(b))[0];
}

export function adviseOn(position: Position, near: Cell = 0): Result<Advice> {
  const knowledge = knowledgeOf(position);
  const solved = solve(knowledge);
  if (!solved.ok) return solved;
  const { exact, odds } = solved.value;
  const cell =
    nearestSafeCell(knowledge, near) ??
    (knowledge.unknownCells > 0 ? bestGuess(knowledge, solved.value) : null);
  return ok({ exact, odds: [...odds], cell: cell === null ? null : cellName(position.rules, cell) });
}
