import type { Cell } from '../../lib/coordinates';
import { unwrap } from '../../lib/result';
import { deduce } from './deduce';
import { learnNumber, nextSafeCell, type Knowledge } from './knowledge';
import { solve, type Odds } from './odds';

/**
 * Opens every cell that can be proved safe, and only those: `open` gives a cell's number.
 * Returns the odds where only guesses are left, or `null` once the field is clear.
 */
export function sweepSafeCells(
  knowledge: Knowledge,
  open: (cell: Cell) => number,
  onSolve?: () => void,
): Odds | null {
  for (;;) {
    deduce(knowledge);
    if (nextSafeCell(knowledge) === undefined) {
      if (knowledge.unknownCells === knowledge.unknownMines) return null;
      onSolve?.();
      const odds = unwrap(solve(knowledge));
      if (nextSafeCell(knowledge) === undefined) return odds;
    }
    for (const cell of knowledge.safe.splice(0)) learnNumber(knowledge, cell, open(cell));
  }
}
