import type { Cell } from '../../../lib/coordinates';
import { addUnder, boxFrom, clash, type Box } from '../evidence/box';
import type { Puzzle } from '../evidence/puzzle';
import { scatter } from '../evidence/scatter';

/** Keeps the shots of a volley from looking for the same ship in the same place. */
export class Overlap {
  /** By squadron: the boxes that no shot of the volley would find so far. */
  private unfound: (readonly Box[])[];
  /** By cell: the weight of the boxes over it, and of those that the volley would find. */
  private readonly all: Float64Array;
  private readonly found: Float64Array;

  constructor(private readonly puzzle: Puzzle) {
    this.unfound = puzzle.squadrons.map(({ boxes }) => boxes);
    const counts = puzzle.squadrons.map(({ count }) => count);
    this.all = scatter(puzzle.chart.rules, this.unfound, counts);
    this.found = new Float64Array(this.all.length);
  }

  add(shot: Cell): void {
    const { rules } = this.puzzle.chart;
    const spot = boxFrom(rules, shot, 1, 'h');
    this.unfound = this.puzzle.squadrons.map(({ id, count, boxes }) =>
      this.unfound[id].filter((box) => {
        const isFound = clash(box, spot, 0);
        if (isFound) addUnder(rules, this.found, box, count / boxes.length);
        return !isFound;
      }),
    );
  }

  /** The scores, less the part of each cell's chance that the volley would find without it. */
  discount(scores: Float64Array, chances: Float64Array): Float64Array {
    const { found, all } = this;
    const discounted = scores.slice();
    for (let cell = 0; cell < scores.length; cell++) {
      if (found[cell] > 0) discounted[cell] -= (chances[cell] * found[cell]) / all[cell];
    }
    return discounted;
  }
}
