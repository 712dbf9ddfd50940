// A hint: the nearest safe cell with its proof, or else the best guess.
import { cellName, columnOf, rowOf, type Cell, type CellName, type Size } from '@/lib/coordinates';
import { ok, type Result } from '@/lib/result';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { countRegion, writeOdds } from './countRegion';
import { bestGuess } from './guess';
import { cellsWhere, isClue, knowledgeOf, MINED, prove, type Knowledge } from './knowledge';
import { buildLattice } from './lattice';
import { solve } from './odds';
import { findRegions } from './regions';
import { tilted } from './shareMines';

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

// Finds a few numbers that prove a cell safe, by trying the nearest and dropping those not needed.

/** How many of the nearest numbers to try. A proof that needs more would teach nobody anything. */
const REACHES = [4, 12, 32];
/** Pairs come first, since they are the patterns that players know. */
const PAIR_REACH = 8;
const PROOF_STEPS = 100_000;

export function nearestFirst(size: Size, cells: readonly Cell[], near: Cell): Cell[] {
  const distance = (cell: Cell): number =>
    Math.hypot(columnOf(size, cell) - columnOf(size, near), rowOf(size, cell) - rowOf(size, near));
  return [...cells].sort((a, b) => distance(a) - distance(b));
}

/** Drops each clue, the last first, if the rest are enough without it. Those left are in the board's order. */
export const withNoneToSpare = (
  clues: readonly Cell[],
  isEnough: (clues: readonly Cell[]) => boolean,
): Cell[] =>
  clues
    .reduceRight(
      (kept, clue) => {
        const fewer = kept.filter((other) => other !== clue);
        return isEnough(fewer) ? fewer : kept;
      },
      [...clues],
    )
    .sort((a, b) => a - b);

/** Numbers that by themselves prove a safe cell safe, with none to spare. Empty if that takes the wider board. */
export function proofOf(position: FieldPosition, safe: Cell): CellName[] {
  const knowledge = knowledgeOf(position);
  const odds = new Float64Array(position.cells.length);

  function isProof(clues: readonly Cell[]): boolean {
    const region = findRegions(knowledge, clues).find((groups) =>
      groups.some((group) => group.cells.includes(safe)),
    );
    const lattice = region && buildLattice(region, { steps: PROOF_STEPS });
    const counted = lattice && countRegion(lattice);
    if (counted) writeOdds(counted, tilted(counted, 0).chances, odds);
    return Boolean(counted) && odds[safe] === 0;
  }

  const usable = (cell: Cell): boolean => isClue(knowledge, cell) && knowledge.unknownAround[cell] > 0;
  const nearest = nearestFirst(position.rules, cellsWhere(knowledge, usable), safe);
  const pairs = nearest
    .slice(0, PAIR_REACH)
    .flatMap((clue, index) => nearest.slice(0, index).map((nearer) => [nearer, clue]));
  const enough = [...pairs, ...REACHES.map((reach) => nearest.slice(0, reach))].find(isProof) ?? [];
  return withNoneToSpare(enough, isProof).map((cell) => cellName(position.rules, cell));
}
