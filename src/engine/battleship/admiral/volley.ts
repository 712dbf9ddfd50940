// The Admiral's move. A volley is built greedily, each cell discounting those that would find the same ships,
// since there are too many whole volleys to compare.
import type { Cell } from '../../../lib/coordinates';
import { pick, type Random } from '../../../lib/random';
import { Budget } from '../budget';
import { addUnder, boxFrom, clash, spreadEvenly, type Box } from '../evidence/box';
import type { Constraints } from '../evidence/constraints';
import { openCells } from '../evidence/evidence';
import type { PositionAnalysis } from '../odds';
import { Endgame, isEndgame } from './endgame';
import { addBonuses, TUNING, weightedChances } from './scores';

/** Keeps the shots of a volley from looking for the same ship in the same place. */
class Overlap {
  /** By group: the boxes that no shot of the volley would find so far. */
  private unfound: (readonly Box[])[];
  /** By cell: the weight of the boxes over it, and of those that the volley would find. */
  private readonly all: Float64Array;
  private readonly found: Float64Array;

  constructor(private readonly constraints: Constraints) {
    this.unfound = constraints.groups.map(({ boxes }) => boxes);
    const counts = constraints.groups.map(({ count }) => count);
    this.all = spreadEvenly(constraints.evidence.rules, this.unfound, counts);
    this.found = new Float64Array(this.all.length);
  }

  add(shot: Cell): void {
    const { rules } = this.constraints.evidence;
    const spot = boxFrom(rules, shot, 1, 'h');
    this.unfound = this.constraints.groups.map(({ id, count, boxes }) =>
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

/** Past so many cells of a volley, the bonuses are worked out again only every so many, to save time. */
const CELLS_A_REFRESH = 12;

/**
 * The Admiral's move, a cell at a time. It draws no random numbers: it gives every cell that the Admiral
 * might take next, so that the review can accept them all.
 */
export class VolleyPlan {
  private left: Cell[];
  private weighted?: Float64Array;
  private overlap?: Overlap;
  private withBonuses?: Float64Array;
  private search?: Endgame | null;
  private taken = 0;

  constructor(
    private readonly analysis: PositionAnalysis,
    private readonly meter = new Budget(),
  ) {
    this.left = openCells(analysis.constraints.evidence);
  }

  /** The cells not yet taken that may hold a ship. */
  live(): Cell[] {
    return this.left.filter((cell) => this.analysis.chances[cell] > 0);
  }

  /** The search that decides the first cell, once there are few enough layouts. */
  endgame(): Endgame | null {
    if (this.taken > 0) return null;
    if (this.search !== undefined) return this.search;
    const live = this.live();
    const isDue = live.length > 0 && isEndgame(this.analysis, live);
    return (this.search = isDue ? new Endgame(this.analysis, live, this.scores(), this.meter) : null);
  }

  /** The equally good choices for the next cell. It is empty only when no cell may be fired at. */
  shortlist(): Cell[] {
    const { chances } = this.analysis;
    const live = this.live();
    if (live.length === 0) return this.left;
    const certain = live.filter((cell) => chances[cell] === 1);
    if (certain.length > 0) return certain;

    const endgame = this.endgame();
    if (endgame) return endgame.bestShots();
    const scores = this.scores();
    const best = live.reduce((a, b) => (scores[b] > scores[a] ? b : a));
    return live.filter((cell) => scores[cell] >= scores[best] - chances[best] * TUNING.tieShare);
  }

  take(cell: Cell): void {
    this.taken++;
    if (this.taken < CELLS_A_REFRESH || this.taken % CELLS_A_REFRESH === 0) this.withBonuses = undefined;
    this.left = this.left.filter((other) => other !== cell);
    // After a likely hit, its neighbours in line are as well worth a shot as before.
    if (this.analysis.chances[cell] <= 0.5)
      (this.overlap ??= new Overlap(this.analysis.constraints)).add(cell);
  }

  /** By cell: its worth as the next of the volley, on the scale of a chance. */
  scores(): Float64Array {
    const weighted = (this.weighted ??= weightedChances(this.analysis));
    if (!this.withBonuses) {
      this.withBonuses = weighted.slice();
      addBonuses(this.analysis, this.live(), this.withBonuses);
    }
    return this.overlap?.discount(this.withBonuses, weighted) ?? this.withBonuses;
  }
}

export function admiralTargets(
  analysis: PositionAnalysis,
  count: number,
  random: Random,
  meter?: Budget,
): Cell[] {
  const plan = new VolleyPlan(analysis, meter);
  const targets: Cell[] = [];
  while (targets.length < count) {
    if (targets.length > 0) plan.take(targets[targets.length - 1]);
    const shortlist = plan.shortlist();
    if (shortlist.length === 0) break;
    targets.push(pick(random, shortlist));
  }
  return targets;
}
