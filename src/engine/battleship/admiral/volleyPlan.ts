import type { Cell } from '../../../lib/coordinates';
import { Budget } from '../budget';
import { openCells } from '../levels/targets';
import type { Survey } from '../survey';
import { searchEndgame } from './endgame';
import { Overlap } from './overlap';
import { addBonuses, weightedChances } from './scores';
import { TUNING } from './tuning';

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
  private taken = 0;

  constructor(
    private readonly survey: Survey,
    private readonly meter = new Budget(),
  ) {
    this.left = openCells(survey.puzzle.chart);
  }

  /** The equally good choices for the next cell. It is empty only when no cell may be fired at. */
  shortlist(): Cell[] {
    const { survey, left } = this;
    const { chances } = survey;
    const live = left.filter((cell) => chances[cell] > 0);
    if (live.length === 0) return left;
    const certain = live.filter((cell) => chances[cell] === 1);
    if (certain.length > 0) return certain;

    const scores = this.scoresFor(live);
    // The search counts shots, each with its answer known before the next.
    const maySearch = !survey.puzzle.chart.rules.salvo && this.taken === 0;
    const searched = maySearch && searchEndgame(survey, live, scores, this.meter);
    if (searched) return searched;
    const best = live.reduce((a, b) => (scores[b] > scores[a] ? b : a));
    return live.filter((cell) => scores[cell] >= scores[best] - chances[best] * TUNING.tieShare);
  }

  take(cell: Cell): void {
    this.taken++;
    if (this.taken < CELLS_A_REFRESH || this.taken % CELLS_A_REFRESH === 0) this.withBonuses = undefined;
    this.left = this.left.filter((other) => other !== cell);
    // After a likely hit, its neighbours in line are as well worth a shot as before.
    if (this.survey.chances[cell] <= 0.5) (this.overlap ??= new Overlap(this.survey.puzzle)).add(cell);
  }

  private scoresFor(live: readonly Cell[]): Float64Array {
    const weighted = (this.weighted ??= weightedChances(this.survey));
    if (!this.withBonuses) {
      this.withBonuses = weighted.slice();
      addBonuses(this.survey, live, this.withBonuses);
    }
    return this.overlap?.discount(this.withBonuses, weighted) ?? this.withBonuses;
  }
}
