import { columnOf, rowOf, type Cell, type Size } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import { addUnder, firstCellOf, lastCellOf, type Box } from '../evidence/box';
import type { Survey } from '../survey';
import { dominoCover } from './dominoCover';
import { TUNING } from './tuning';

/** The cells on whichever sets of evenly spaced diagonals have the fewest left to fire at. */
function thinnestLattices(size: Size, boxes: readonly Box[], spacing: number): Cell[] {
  const reach = new Float64Array(size.width * size.height);
  for (const box of boxes) addUnder(size, reach, box, 1);
  const lattices = range(2 * spacing).map((): Cell[] => []);
  for (let cell = 0; cell < reach.length; cell++) {
    if (reach[cell] === 0) continue;
    const column = columnOf(size, cell);
    const row = rowOf(size, cell);
    lattices[(column + row) % spacing].push(cell);
    lattices[spacing + ((column + size.height - row) % spacing)].push(cell);
  }
  const fewest = Math.min(...lattices.map((cells) => cells.length));
  return lattices.filter((cells) => cells.length === fewest).flat();
}

/**
 * The shortest ship is usually found last, so a shot is worth more where it also helps to corner that
 * ship. The cells already `taken` for this volley count as misses.
 */
export function bonusesFor({ puzzle, postings, chances }: Survey, taken: ReadonlySet<Cell>): Float64Array {
  const { rules } = puzzle.chart;
  const bonuses = new Float64Array(chances.length);
  const hidden = puzzle.squadrons.filter(({ id, length }) => length > 1 && postings.clear[id].length > 0);
  if (hidden.length === 0) return bonuses;
  const { id, length } = hidden.reduce((a, b) => (b.length < a.length ? b : a));

  if (length === 2) {
    const isLive = (cell: Cell): boolean => chances[cell] > 0 && !taken.has(cell);
    const dominoes = postings.clear[id].filter(
      (box) => isLive(firstCellOf(rules, box)) && isLive(lastCellOf(rules, box)),
    );
    for (const cell of dominoCover(rules, dominoes)) bonuses[cell] = TUNING.coverBonus;
  } else if (puzzle.hits.length === 0) {
    for (const cell of thinnestLattices(rules, postings.clear[id], length))
      bonuses[cell] = TUNING.latticeBonus;
  }
  return bonuses;
}
