// The Admiral's move. A volley is built greedily, each cell discounting those that would find the same ships,
// since there are too many whole volleys to compare.
import { Budget } from '@/engine/battleship/budget';
import { spreadShips, UntouchedBoxes } from '@/engine/battleship/evidence/boxMap';
import type { Constraints } from '@/engine/battleship/evidence/constraints';
import { openCells } from '@/engine/battleship/evidence/evidence';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { presetLike } from '@/engine/battleship/prices/weights';
import type { Cell } from '@/lib/coordinates';
import { pick, type Random } from '@/lib/random';
import { Endgame, isEndgame } from './endgame';
import { bestByMerit } from './merits';
import { patternFor, type Pattern } from './patterns';
import { Scores, TUNING } from './scores';

/** Keeps the shots of a volley from looking for the same ship in the same place. */
class Overlap {
  /** By group: the boxes that no shot of the volley would find so far. */
  private readonly unfound: UntouchedBoxes[];
  /** By cell: the weight of the boxes over it, and of those that the volley would find. */
  private readonly all: Float64Array;
  private readonly found: Float64Array;

  constructor({ evidence: { rules }, groups }: Constraints) {
    this.all = spreadShips(rules, groups);
    this.found = new Float64Array(this.all.length);
    this.unfound = groups.map((ships) => new UntouchedBoxes(rules, ships, this.found, ships.count));
  }

  add(shot: Cell): void {
    for (const boxes of this.unfound) boxes.fireAt(shot);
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
  private readonly open: Cell[];
  private liveCells: readonly Cell[];
  private readonly taken = new Set<Cell>();
  // Each of these is worked out when it is first needed.
  private findPattern?: Pattern;
  private patternCells?: readonly Cell[];
  private bonuses?: Scores;
  private overlap?: Overlap;
  private withBonuses?: Float64Array;
  private discounted?: Float64Array;
  private search?: Endgame | null;

  constructor(
    readonly analysis: PositionAnalysis,
    private readonly meter = new Budget(),
  ) {
    this.open = openCells(analysis.constraints.evidence);
    this.liveCells = this.open.filter((cell) => analysis.chances[cell] > 0);
  }

  /** The cells not yet taken that may hold a ship. */
  live(): readonly Cell[] {
    return this.liveCells;
  }

  /** The cells that best corner the shortest hidden ship. */
  pattern(): readonly Cell[] {
    this.findPattern ??= patternFor(this.analysis);
    return (this.patternCells ??= this.findPattern(this.liveCells));
  }

  /** The search that decides the first cell, once there are few enough layouts. */
  endgame(): Endgame | null {
    if (this.taken.size > 0) return null;
    if (this.search !== undefined) return this.search;
    const live = this.live();
    const isDue = live.length > 0 && isEndgame(this.analysis, live);
    return (this.search = isDue ? new Endgame(this.analysis, live, this.scores(), this.meter) : null);
  }

  /** The equally good choices for the next cell. It is empty only when no cell may be fired at. */
  shortlist(): Cell[] {
    const { chances } = this.analysis;
    const live = this.live();
    if (live.length === 0) return this.open.filter((cell) => !this.taken.has(cell));
    const certain = live.filter((cell) => chances[cell] === 1);
    if (certain.length > 0) return certain;

    const endgame = this.endgame();
    if (endgame) return endgame.bestShots();
    if (presetLike(this.analysis.constraints.evidence.rules) === 'classic')
      return bestByMerit(this.analysis, live, this.pattern());
    const scores = this.scores();
    const best = live.reduce((a, b) => (scores[b] > scores[a] ? b : a));
    return live.filter((cell) => scores[cell] >= scores[best] - chances[best] * TUNING.tieShare);
  }

  take(cell: Cell): void {
    const { size } = this.taken.add(cell);
    if (size < CELLS_A_REFRESH || size % CELLS_A_REFRESH === 0)
      this.patternCells = this.withBonuses = undefined;
    this.discounted = undefined;
    this.liveCells = this.liveCells.filter((other) => other !== cell);
    // After a likely hit, its neighbours in line are as well worth a shot as before.
    if (this.analysis.chances[cell] <= 0.5)
      (this.overlap ??= new Overlap(this.analysis.constraints)).add(cell);
  }

  /** By cell: its worth as the next of the volley, on the scale of a chance. */
  scores(): Float64Array {
    this.bonuses ??= new Scores(this.analysis);
    this.withBonuses ??= this.bonuses.withPattern(this.pattern());
    return (this.discounted ??=
      this.overlap?.discount(this.withBonuses, this.bonuses.weighted) ?? this.withBonuses);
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
