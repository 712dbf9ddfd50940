// A hint: the nearest safe cell with its proof, or else the best guess.
import { cellName, type Cell, type CellName } from '@/lib/coordinates';
import { ok, type Result } from '@/lib/result';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { bestGuess } from './guess';
import { isClue, knowledgeOf, nearestFirst, type Knowledge } from './knowledge';
import { solve } from './odds';
import { numbersIn, proofOf } from './proof';

/** Plain JSON, so that the store can hold it. */
export interface MineAdvice {
  exact: boolean;
  odds: number[];
  /** A safe cell, or else the best guess. `null` when only mines are left. */
  cell: CellName | null;
  /** The numbers that show a safe cell to be safe, if they do without the count of mines. */
  proof: CellName[];
}

/** The cell proved safe that is nearest to where the player is looking. */
export function nearestSafeCell(knowledge: Knowledge, near: Cell): Cell | undefined {
  const covered = knowledge.safe.filter((cell) => !isClue(knowledge, cell));
  return nearestFirst(knowledge.rules, covered, near)[0];
}

export const numbersProving = (
  position: FieldPosition,
  safe: Cell,
  shownMines?: readonly Cell[],
): CellName[] =>
  numbersIn(proofOf(position, safe, false, shownMines)).map((cell) => cellName(position.rules, cell));

export function adviseOnMinefield(
  position: FieldPosition,
  near: Cell = 0,
  shownMines: readonly Cell[] = [],
): Result<MineAdvice> {
  const knowledge = knowledgeOf(position, shownMines);
  const solved = solve(knowledge);
  if (!solved.ok) return solved;
  const { exact, odds } = solved.value;
  const safe = nearestSafeCell(knowledge, near);
  const cell = safe ?? (knowledge.unknownCells > 0 ? bestGuess(knowledge, solved.value) : null);
  const proof = safe === undefined ? [] : numbersProving(position, safe, shownMines);
  return ok({ exact, odds: [...odds], cell: cell === null ? null : cellName(position.rules, cell), proof });
}
