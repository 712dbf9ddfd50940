// Finds the cells that belong to some smallest set of shots that is sure to hit a two-cell ship. With the
// dominoes as edges, such a set is a minimum vertex cover. By König's theorem, given a maximum matching,
// the cells in none are those that an even alternating path reaches from an unmatched cell.

const NONE = -1;
const MOST_LINKS = 4;

/** Two neighbouring cells where a two-cell ship may lie. The caller numbers the cells as it likes. */
export type Domino = readonly [number, number];

export class DominoCover {
  /** By cell: set this before `update`. Only a domino with both its cells live counts. */
  readonly isLive: Uint8Array;
  private readonly links: Int32Array;
  private readonly degree: Uint8Array;
  /** The matching is kept between updates, as most of it usually still holds. */
  private readonly partner: Int32Array;
  private readonly cameFrom: Int32Array;
  private readonly queue: Int32Array;

  constructor(cells: number, dominoes: readonly Domino[] = []) {
    this.isLive = new Uint8Array(cells);
    this.links = new Int32Array(cells * MOST_LINKS);
    this.degree = new Uint8Array(cells);
    this.partner = new Int32Array(cells).fill(NONE);
    this.cameFrom = new Int32Array(cells);
    this.queue = new Int32Array(cells);
    for (const [a, b] of dominoes) this.addDomino(a, b);
  }

  addDomino(a: number, b: number): void {
    this.links[a * MOST_LINKS + this.degree[a]++] = b;
    this.links[b * MOST_LINKS + this.degree[b]++] = a;
  }

  update(): void {
    const { isLive, partner, cameFrom } = this;
    for (let cell = 0; cell < partner.length; cell++) {
      cameFrom[cell] = isLive[cell] ? NONE : cell;
      if (isLive[cell] || partner[cell] === NONE) continue;
      partner[partner[cell]] = NONE;
      partner[cell] = NONE;
    }
    for (let cell = 0; cell < partner.length; cell++) {
      if (isLive[cell] && partner[cell] === NONE) this.explore(cell);
    }
  }

  includes(cell: number): boolean {
    return this.cameFrom[cell] === NONE;
  }

  /**
   * Follows alternating paths from an unmatched cell, and marks the cells an even number of steps away.
   * If it meets another unmatched cell, it enlarges the matching and takes its marks back.
   */
  private explore(start: number): void {
    const { isLive, links, degree, partner, cameFrom, queue } = this;
    queue[0] = cameFrom[start] = start;
    for (let done = 0, queued = 1; done < queued; done++) {
      const cell = queue[done];
      for (let link = 0; link < degree[cell]; link++) {
        const neighbour = links[cell * MOST_LINKS + link];
        if (!isLive[neighbour]) continue;
        const next = partner[neighbour];
        if (next === NONE) {
          this.augment(cell, neighbour);
          while (queued > 0) cameFrom[queue[--queued]] = NONE;
          return;
        }
        if (cameFrom[next] !== NONE) continue;
        cameFrom[next] = cell;
        queue[queued++] = next;
      }
    }
  }

  private augment(end: number, free: number): void {
    const { partner, cameFrom } = this;
    for (let cell = end, other = free; other !== NONE; cell = cameFrom[cell]) {
      const displaced = partner[cell];
      partner[cell] = other;
      partner[other] = cell;
      other = displaced;
    }
  }
}
