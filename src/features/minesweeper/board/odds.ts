import type { MineAdvice } from '@/engine/minesweeper/advice';
import { cellNamed, neighbours, type Cell, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { AS_SAFE } from '@/rules/minesweeper/review';
import { percentText } from '@/words/figures';
import { describeProof } from '@/words/minefieldReview';
import { sentences, type Say } from '@/words/words';

// What the odds of a position tell the player.

/** The values of a message that gives a chance of a mine. */
export const riskValues = (say: Say, risk: number, exact: boolean): { risk: string; odds: string } => ({
  risk: percentText(say, risk),
  odds: exact ? 'counted' : 'estimated',
});

export function describeAdvice(
  say: Say,
  { cell, odds, exact, proof }: MineAdvice,
  size: Size,
  isFlagged: (cell: Cell) => boolean,
): { headline: string; detail: string } {
  if (cell === null) return { headline: say('mineHint.onlyMines'), detail: '' };
  const target = cellNamed(size, cell);
  const unflag = isFlagged(target) && say('mineHint.unflag');
  if (odds[target] === 0)
    return {
      headline: say('mineHint.safe', { cell }),
      detail: sentences(describeProof(say, proof), unflag),
    };
  const hasSafer = odds.some((other) => other > 0 && other < odds[target] - AS_SAFE);
  const safer = hasSafer && say('mineHint.saferHelpsLess');
  const risk = say('mineHint.risk', riskValues(say, odds[target], exact));
  return { headline: say('mineHint.guess', { cell }), detail: sentences(risk, safer, unflag) };
}

/** The covered cells that touch no number. Nothing tells them apart, so they share one chance of a mine. */
export interface FarCells {
  cells: Set<Cell>;
  risk: number;
  exact: boolean;
}

/** Up to this many, a figure in each cell is easier to read than a sentence. */
const FEW_CELLS = 8;

export function farCellsOf(
  size: Size,
  { odds, exact }: { odds: ArrayLike<number>; exact: boolean },
  isOpen: (cell: Cell) => boolean,
): FarCells | null {
  const unseen = range(odds.length).filter(
    (cell) => odds[cell] > 0 && odds[cell] < 1 && !neighbours(size, cell).some(isOpen),
  );
  if (unseen.length <= FEW_CELLS) return null;
  return { cells: new Set(unseen), risk: odds[unseen[0]], exact };
}

/** That chance, to be shown once in place of their figures. */
export const describeFarCells = (say: Say, { risk, exact }: FarCells): string =>
  say('minefield.farRisk', riskValues(say, risk, exact));
