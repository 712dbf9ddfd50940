// Why a cell is safe, or a mine, as plain data. The engine fills it in, and words/minefieldProof words it.
import type { Cell } from '@/lib/coordinates';

type Argument =
  /** The number touches all its mines, or only as many cells as it has mines. */
  | { rule: 'full' | 'fill' }
  /**
   * The first number forces at least `inShared` mines into the cells that the two share, and the second allows no
   * more. So the second's other cells are safe, and the first's are mines. A step says one or the other.
   */
  | { rule: 'pairSafe' | 'pairMine'; shared: Cell[]; inShared: number }
  /** The numbers stand in a row along a wall of covered cells. */
  | { rule: 'oneTwoOne' | 'oneTwoTwoOne' }
  /** Of the mines `left`, the numbers need `taken`. That leaves none for the other cells, or one for each. */
  | { rule: 'countSafe' | 'countMine'; left: number; taken: number }
  /** Stands for the many easy steps that come before a count. */
  | { rule: 'found' }
  /** No short chain was found. The numbers prove it together, with or without the board's count of mines. */
  | { rule: 'together' | 'togetherWithCount' };

/** It follows from its `numbers` and `known` cells alone, and from the count of mines where its rule says so. */
export type ProofStep = Argument & {
  /** Where its numbers stand side by side, and show just these digits. */
  pattern?: '1-1' | '1-2' | '1-2-1' | '1-2-2-1';
  numbers: Cell[];
  /** Covered cells that an earlier step settled, or that the position shows as mines. */
  known: Cell[];
  safe: Cell[];
  mines: Cell[];
};

export const usesCount = ({ rule }: ProofStep): boolean =>
  rule === 'countSafe' || rule === 'countMine' || rule === 'togetherWithCount';
