import { cellCount, type Cell } from '../../../lib/coordinates';
import { firstCellOf, lastCellOf, leftOf, rightOf, strideOf, type Box } from './box';
import { narrowed, type Puzzle, type Squadron } from './puzzle';

/** One ship of a squadron, with the boxes in which it covers these hits and no others. */
export interface Posting {
  ship: Squadron;
  hits: Cell[];
}

export interface Postings {
  /** By the first of their hits. */
  startingAt: Map<Cell, Posting[]>;
  /** For each squadron, the boxes that cover no hit. */
  clear: (readonly Box[])[];
}

/** For each cell, the first hit at or after it, going by this stride. */
function nextHits({ chart }: Puzzle, stride: number): Int32Array {
  const cells = cellCount(chart.rules);
  const next = new Int32Array(cells + stride).fill(cells);
  for (let cell = cells - 1; cell >= 0; cell--) next[cell] = chart.isHit[cell] ? cell : next[cell + stride];
  return next;
}

function hitsBetween(first: Cell, last: Cell, next: Int32Array, stride: number): Cell[] {
  const hits: Cell[] = [];
  for (let hit = first; hit <= last; hit = next[hit + stride]) hits.push(hit);
  return hits;
}

/** Sorts each squadron's boxes by the hits that they cover. */
export function postingsOf(puzzle: Puzzle): Postings {
  const { rules } = puzzle.chart;
  const startingAt = new Map(puzzle.hits.map((hit): [Cell, Posting[]] => [hit, []]));
  if (puzzle.hits.length === 0) return { startingAt, clear: puzzle.squadrons.map(({ boxes }) => boxes) };
  const nextAcross = nextHits(puzzle, 1);
  const nextDown = nextHits(puzzle, rules.width);
  // Postings of different squadrons often cover the same hits, and then share one list of them.
  const shares = new Map<number, Cell[]>();

  const clear = puzzle.squadrons.map((squadron) => {
    const boxesByHits = new Map<number, Box[]>();
    return squadron.boxes.filter((box) => {
      const next = leftOf(box) < rightOf(box) ? nextAcross : nextDown;
      const firstHit = next[firstCellOf(rules, box)];
      const last = lastCellOf(rules, box);
      if (firstHit > last) return true;

      // Ships are straight, so the first and last hits give those between.
      const stride = strideOf(rules, box);
      let lastHit = firstHit;
      while (next[lastHit + stride] <= last) lastHit = next[lastHit + stride];
      const key = firstHit * cellCount(rules) + lastHit;
      const known = boxesByHits.get(key);
      if (known) known.push(box);
      else {
        const hits = shares.get(key) ?? hitsBetween(firstHit, lastHit, next, stride);
        shares.set(key, hits);
        const boxes = [box];
        boxesByHits.set(key, boxes);
        startingAt.get(firstHit)?.push({ ship: narrowed(squadron, 1, boxes), hits });
      }
      return false;
    });
  });
  return { startingAt, clear };
}
