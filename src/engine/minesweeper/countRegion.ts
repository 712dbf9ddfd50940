// Counts a region's fillings by a forward and a backward pass over its lattice. Listing them is exponential.
import type { Lattice } from './lattice';
import { logChoose, type MineWays } from './shareMines';

/** A region's fillings, counted by how many mines they use. */
export interface CountedRegion extends MineWays {
  lattice: Lattice;
  /** `paths[origin[state] + k]` is the ways to reach a state with k mines, to its layer's own scale. */
  paths: Float64Array;
  origin: number[];
}

const CHOOSE = Array.from({ length: 9 }, (_, cells) =>
  Array.from({ length: cells + 1 }, (__, mines) => Math.round(Math.exp(logChoose(cells, mines)))),
);

/** Scales a layer so that its largest count is 1, since the true counts can overflow. Returns the divisor. */
function rescale(
  counts: Float64Array,
  { firstState, fewest, most }: Lattice,
  origin: number[],
  layer: number,
): number {
  const [first, last] = [firstState[layer], firstState[layer + 1] - 1];
  const [start, end] = [origin[first] + fewest[first], origin[last] + most[last]];
  let largest = 0;
  for (let index = start; index <= end; index++) largest = Math.max(largest, counts[index]);
  for (let index = start; index <= end; index++) counts[index] /= largest;
  return largest;
}

/** Counts forwards. `null` if no filling meets the clues. */
export function countRegion(lattice: Lattice): CountedRegion | null {
  const { region, firstState, firstEdge, from, to, mines, fewest, most } = lattice;
  const end = firstState[region.length];
  if (end === fewest.length) return null;

  const origin: number[] = [];
  let length = 0;
  for (let state = 0; state <= end; state++) {
    origin.push(length - fewest[state]);
    length += most[state] - fewest[state] + 1;
  }
  const paths = new Float64Array(length);
  paths[0] = 1;
  let logScale = 0;
  region.forEach(({ cells }, layer) => {
    for (let edge = firstEdge[layer]; edge < firstEdge[layer + 1]; edge++) {
      const state = from[edge];
      const ways = CHOOSE[cells.length][mines[edge]];
      const [source, target] = [origin[state], origin[to[edge]] + mines[edge]];
      for (let used = fewest[state]; used <= most[state]; used++)
        paths[target + used] += ways * paths[source + used];
    }
    logScale += Math.log(rescale(paths, lattice, origin, layer + 1));
  });

  const logWays: number[] = [];
  for (let used = fewest[end]; used <= most[end]; used++)
    logWays.push(Math.log(paths[origin[end] + used]) + logScale);
  return { lattice, paths, origin, fewest: fewest[end], logWays };
}

/** A chance from two weights. It is exactly 0 or 1 only if one of them is nothing. */
export const chanceOf = (mined: number, safe: number): number =>
  safe > 0 ? Math.min(mined / (mined + safe), 1 - Number.EPSILON) : 1;

/** Counts backwards, and writes each cell's odds, given the chance of each number of mines in the region. */
export function writeOdds(counted: CountedRegion, shares: readonly number[], odds: Float64Array): void {
  const { lattice, paths, origin } = counted;
  const { region, firstEdge, from, to, mines, fewest, most } = lattice;
  const futures = new Float64Array(paths.length);
  shares.forEach((share, extra) => {
    const index = paths.length - shares.length + extra;
    if (share > 0) futures[index] = share / paths[index];
  });

  for (let layer = region.length - 1; layer >= 0; layer--) {
    const { cells } = region[layer];
    let [mined, safe] = [0, 0];
    for (let edge = firstEdge[layer]; edge < firstEdge[layer + 1]; edge++) {
      const state = from[edge];
      const ways = CHOOSE[cells.length][mines[edge]];
      const [source, target] = [origin[state], origin[to[edge]] + mines[edge]];
      let weight = 0;
      for (let used = fewest[state]; used <= most[state]; used++) {
        const future = ways * futures[target + used];
        futures[source + used] += future;
        weight += future * paths[source + used];
      }
      mined += weight * mines[edge];
      safe += weight * (cells.length - mines[edge]);
    }
    rescale(futures, lattice, origin, layer);
    for (const cell of cells) odds[cell] = chanceOf(mined, safe);
  }
}
