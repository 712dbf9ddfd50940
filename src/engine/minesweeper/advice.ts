// A hint: the nearest safe cell with its proof, or else the best guess.
import { cellName, type Cell, type CellName } from '@/lib/coordinates';
import { ok, type Result } from '@/lib/result';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { bestGuess } from './guess';
import { isClue, knowledgeOf, MINED, prove, type Knowledge } from './knowledge';
import { solve } from './odds';
import { nearestFirst, proofOf } from './proof';

/** Plain JSON, so that the store can hold it. */
export interface MineAdvice {
  exact: boolean;
  odds: number[];
  /** A safe cell, or else the best guess. `null` when only mines are left. */
  cell: CellName | null;
  /** The numbers that show a safe cell to be safe, if a few do. */
  proof: CellName[];
}

/** The cell proved safe that is nearest to where the player is looking. */
export function nearestSafeCell(knowledge: Knowledge, near: Cell): Cell | undefined {
  const covered = knowledge.safe.filter((cell) => !isClue(knowledge, cell));
  return nearestFirst(knowledge.rules, covered, near)[0];
}

export function adviseOnMinefield(
  position: FieldPosition,
  near: Cell = 0,
  shownMines: readonly Cell[] = [],
): Result<MineAdvice> {
  const knowledge = knowledgeOf(position);
  for (const mine of shownMines) prove(knowledge, mine, MINED);
  const solved = solve(knowledge);
  if (!solved.ok) return solved;
  const { exact, odds } = solved.value;
  const safe = nearestSafeCell(knowledge, near);
  const cell = safe ?? (knowledge.unknownCells > 0 ? bestGuess(knowledge, solved.value) : null);
  const proof = safe === undefined ? [] : proofOf(position, safe);
  return ok({ exact, odds: [...odds], cell: cell === null ? null : cellName(position.rules, cell), proof });
}
