// Finds a few numbers that prove a cell safe, by trying the nearest and dropping those not needed.
import { cellName, columnOf, rowOf, type Cell, type CellName, type Size } from '@/lib/coordinates';
import type { FieldPosition } from '@/rules/minesweeper/types';
import { countRegion, writeOdds } from './countRegion';
import { cellsWhere, isClue, knowledgeOf } from './knowledge';
import { buildLattice } from './lattice';
import { findRegions } from './regions';
import { tilted } from './shareMines';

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
