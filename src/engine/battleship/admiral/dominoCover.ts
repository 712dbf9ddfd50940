import { cellCount, type Cell, type Size } from '../../../lib/coordinates';
import { firstCellOf, lastCellOf, type Box } from '../evidence/box';

const NONE = -1;
const MOST_LINKS = 4;

/** The places where a two-cell ship may lie, as edges between cells, with a maximum matching of them. */
class DominoGraph {
  readonly degree: Uint8Array;
  readonly partner: Int32Array;
  private readonly links: Int32Array;

  constructor(size: Size, dominoes: readonly Box[]) {
    this.degree = new Uint8Array(cellCount(size));
    this.partner = new Int32Array(cellCount(size)).fill(NONE);
    this.links = new Int32Array(cellCount(size) * MOST_LINKS);
    for (const domino of dominoes) {
      const first = firstCellOf(size, domino);
      const last = lastCellOf(size, domino);
      this.links[first * MOST_LINKS + this.degree[first]++] = last;
      this.links[last * MOST_LINKS + this.degree[last]++] = first;
      if (this.partner[first] === NONE && this.partner[last] === NONE) this.pair(first, last);
    }
  }

  unmatched(): Cell[] {
    const cells: Cell[] = [];
    for (let cell = 0; cell < this.degree.length; cell++) {
      if (this.degree[cell] > 0 && this.partner[cell] === NONE) cells.push(cell);
    }
    return cells;
  }

  /**
   * Follows alternating paths from an unmatched cell, and marks the cells an even number of steps away.
   * If it meets another unmatched cell, it enlarges the matching and takes its marks back.
   */
  explore(start: Cell, cameFrom: Int32Array): void {
    const { links, degree, partner } = this;
    const reached = [start];
    cameFrom[start] = start;
    for (const cell of reached) {
      for (let link = 0; link < degree[cell]; link++) {
        const neighbour = links[cell * MOST_LINKS + link];
        const next = partner[neighbour];
        if (next === NONE) {
          this.augment(cell, neighbour, cameFrom);
          for (const marked of reached) cameFrom[marked] = NONE;
          return;
        }
        if (cameFrom[next] !== NONE) continue;
        cameFrom[next] = cell;
        reached.push(next);
      }
    }
  }

  private augment(end: Cell, free: Cell, cameFrom: Int32Array): void {
    for (let cell = end, other = free; other !== NONE; cell = cameFrom[cell]) {
      const displaced = this.partner[cell];
      this.pair(cell, other);
      other = displaced;
    }
  }

  private pair(a: Cell, b: Cell): void {
    this.partner[a] = b;
    this.partner[b] = a;
  }
}

/**
 * The cells that belong to some smallest set of shots that is sure to hit a two-cell ship. Such a set is
 * a minimum vertex cover, and by König's theorem it avoids just the cells that `explore` leaves marked.
 */
export function dominoCover(size: Size, dominoes: readonly Box[]): Cell[] {
  const graph = new DominoGraph(size, dominoes);
  const cameFrom = new Int32Array(cellCount(size)).fill(NONE);
  for (const cell of graph.unmatched()) if (graph.partner[cell] === NONE) graph.explore(cell, cameFrom);
  const cover: Cell[] = [];
  for (let cell = 0; cell < cameFrom.length; cell++) {
    if (graph.degree[cell] > 0 && cameFrom[cell] === NONE) cover.push(cell);
  }
  return cover;
}
