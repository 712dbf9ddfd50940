// Builds the graph of a region's fillings by dynamic programming. Its size follows the region's width, where
// backtracking would follow the number of fillings.
import type { Clue, Region } from './regions';

/** Counted in steps, not in time, so that results repeat. */
export interface StepsLeft {
  steps: number;
}

/**
 * Every way to fill a region, as paths through layers of states, with a layer between each two groups.
 * A state is what the half-done clues still need, so fillings that leave the same needs share their future.
 */
export interface Lattice {
  region: Region;
  /** The states of layer i are numbered from `firstState[i]`, and the edges of group i from `firstEdge[i]`. */
  firstState: number[];
  firstEdge: number[];
  from: number[];
  to: number[];
  mines: number[];
  /** The fewest and the most mines on any path to each state. */
  fewest: number[];
  most: number[];
}

// A state is one number, with a digit for each half-done clue: the mines that it has so far.
// A half-done clue has at most 7 cells behind it, and a double holds 17 such digits exactly.
const BASE = 8;
const PLACES = Array.from({ length: 17 }, (_, digit) => BASE ** digit);

/** Making an edge costs about as much as this many multiplications along it. */
const EDGE_STEPS = 12;

/** Counts that differ by more mines than this may differ by more than a double can span. */
const MAX_SPREAD = 200;

interface Digit {
  place: number;
  need: number;
  /** The clue's cells in later groups. */
  room: number;
}

/** `null` if the budget runs out, or too many clues are half-done at once. */
export function buildLattice(region: Region, budget: StepsLeft): Lattice | null {
  const lattice: Lattice = {
    region,
    firstState: [0, 1],
    firstEdge: [0],
    from: [],
    to: [],
    mines: [],
    fewest: [0],
    most: [0],
  };
  const { firstState, firstEdge, from, to, mines, fewest, most } = lattice;
  const freePlaces = [...PLACES].reverse();
  const digitOf = new Map<Clue, Digit>();
  const keys = [0];

  for (let layer = 0; layer < region.length; layer++) {
    const { cells, clues } = region[layer];
    const digits: Digit[] = [];
    for (const clue of clues) {
      const digit = digitOf.get(clue) ?? { place: freePlaces.pop() ?? 0, need: clue.need, room: clue.room };
      if (digit.place === 0) return null;
      digit.room -= cells.length;
      digitOf.set(clue, digit);
      digits.push(digit);
    }

    const stateOf = new Map<number, number>();
    for (let state = firstState[layer]; state < firstState[layer + 1]; state++) {
      let [least, greatest, key, perMine] = [0, cells.length, keys[state], 0];
      for (const { place, need, room } of digits) {
        const missing = need - (Math.floor(keys[state] / place) % BASE);
        least = Math.max(least, missing - room);
        greatest = Math.min(greatest, missing);
        perMine += place;
        if (room === 0) key -= need * place;
      }
      for (let count = least; count <= greatest; count++) {
        const nextKey = key + count * perMine;
        let next = stateOf.get(nextKey);
        if (next === undefined) {
          next = keys.push(nextKey) - 1;
          stateOf.set(nextKey, next);
          fewest.push(fewest[state] + count);
          most.push(most[state] + count);
        }
        fewest[next] = Math.min(fewest[next], fewest[state] + count);
        most[next] = Math.max(most[next], most[state] + count);
        from.push(state);
        to.push(next);
        mines.push(count);
        budget.steps -= EDGE_STEPS + most[state] - fewest[state];
      }
      if (budget.steps < 0 || most[state] - fewest[state] > MAX_SPREAD) return null;
    }
    firstState.push(keys.length);
    firstEdge.push(from.length);
    for (const { place, room } of digits) if (room === 0) freePlaces.push(place);
  }
  return lattice;
}
