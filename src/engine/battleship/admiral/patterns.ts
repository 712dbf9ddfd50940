// The patterns of shots that are sure to find a hidden ship: a minimum vertex cover for one of two cells, and
// diagonals for a longer one, where a smallest set would be too dear to find.
import { firstCellOf, lastCellOf } from '@/engine/battleship/evidence/box';
import { mapOf } from '@/engine/battleship/evidence/boxMap';
import { narrowed, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { cellCount, type Cell, type Size } from '@/lib/coordinates';
import { DominoCover } from './dominoCover';

/**
 * The ships that may not have been hit yet, with their boxes that cover no hit. The shortest comes first:
 * it is usually the last to be found. No pattern finds a one-cell ship, so those are left out.
 */
export const hiddenShips = ({ constraints, assignments: { clear } }: PositionAnalysis): ShipGroup[] =>
  constraints.groups
    .filter(({ id, length }) => length > 1 && clear[id].length > 0)
    .map((ships) => narrowed(ships, ships.count, clear[ships.id]))
    .sort((a, b) => a.length - b.length);

/**
 * Diagonals as far apart as a ship is long are sure to find it. There are `length` such lattices that rise to
 * the right, and as many that fall. This visits each cell that the ship could be on, with its two lattices.
 */
function visitLattices(
  size: Size,
  { boxes, length }: ShipGroup,
  visit: (cell: Cell, rising: number, falling: number) => void,
): void {
  const { reach } = mapOf(size, boxes);
  for (let row = 0, cell = 0; row < size.height; row++) {
    let rising = row % length;
    let falling = (size.height - row) % length;
    for (let column = 0; column < size.width; column++, cell++) {
      if (reach[cell] > 0) visit(cell, rising, length + falling);
      if (++rising === length) rising = 0;
      if (++falling === length) falling = 0;
    }
  }
}

/** By lattice: how many of its cells the ship could be on. */
export function latticeSizes(size: Size, ships: ShipGroup): number[] {
  const sizes = Array<number>(2 * ships.length).fill(0);
  visitLattices(size, ships, (_, rising, falling) => {
    sizes[rising]++;
    sizes[falling]++;
  });
  return sizes;
}

/** The cells of the lattices with the least left. Of several that are tied, it takes the first so many. */
export function thinnestLattices(size: Size, ships: ShipGroup, most = Infinity): Cell[] {
  const sizes = latticeSizes(size, ships);
  const fewest = Math.min(...sizes);
  let taken = 0;
  const isTaken = sizes.map((cells) => cells === fewest && taken++ < most);
  const cells: Cell[] = [];
  visitLattices(size, ships, (cell, rising, falling) => {
    if (isTaken[rising] || isTaken[falling]) cells.push(cell);
  });
  return cells;
}

/** By cell: 1 on a thinnest lattice, and less the more cells its thinner lattice has than that. */
export function latticeThinness(size: Size, ships: ShipGroup): Float64Array {
  const sizes = latticeSizes(size, ships);
  const fewest = Math.min(...sizes);
  const thinness = new Float64Array(cellCount(size));
  visitLattices(size, ships, (cell, rising, falling) => {
    thinness[cell] = 2 / (2 + Math.min(sizes[rising], sizes[falling]) - fewest);
  });
  return thinness;
}

/** Gives the cells that best corner the shortest hidden ship, while these cells are live. */
export type Pattern = (live: readonly Cell[]) => Cell[];

function coverOf(size: Size, { boxes }: ShipGroup): Pattern {
  const cover = new DominoCover(cellCount(size));
  for (const box of boxes) cover.addDomino(firstCellOf(size, box), lastCellOf(size, box));
  return (live) => {
    cover.isLive.fill(0);
    for (const cell of live) cover.isLive[cell] = 1;
    cover.update();
    return live.filter((cell) => cover.includes(cell));
  };
}

export function patternFor(analysis: PositionAnalysis): Pattern {
  const { rules } = analysis.constraints.evidence;
  const [shortest] = hiddenShips(analysis);
  if (shortest?.length === 2) return coverOf(rules, shortest);
  const lattices = shortest ? thinnestLattices(rules, shortest) : [];
  return () => lattices;
}
