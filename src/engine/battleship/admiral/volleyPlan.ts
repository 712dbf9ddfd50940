import type { Cell } from '../../../lib/coordinates';
import { Budget } from '../budget';
import { addUnder, boxFrom, clash, type Box } from '../evidence/box';
import { openCells } from '../levels/targets';
import type { Survey } from '../survey';
import { bonusesFor } from './bonuses';
import { searchEndgame } from './endgame';
import { TUNING } from './tuning';

/**
 * The Admiral's move, a cell at a time. Chance has no part in it: it gives every cell that the Admiral
 * might take next, so that the review can accept them all.
 */
export class VolleyPlan {
  private readonly taken = new Set<Cell>();
  private readonly open: Cell[];
  /** By squadron: the boxes that no cell taken so far would find. */
  private unfound: (readonly Box[])[] | null = null;
  /** By cell: the share of its boxes that are still unfound. */
  private novelty: Float64Array | null = null;
  private density: Float64Array | null = null;

  constructor(
    private readonly survey: Survey,
    private readonly meter = new Budget(),
  ) {
    this.open = openCells(survey.puzzle.chart);
  }

  /** The equally good choices for the next cell. It is empty only when no cell may be fired at. */
  shortlist(): Cell[] {
    const { survey, taken, novelty } = this;
    const { chances } = survey;
    const left = this.open.filter((cell) => !taken.has(cell));
    const live = left.filter((cell) => chances[cell] > 0);
    if (live.length === 0) return left;
    const certain = live.filter((cell) => chances[cell] === 1);
    if (certain.length > 0) return certain;

    const bonuses = bonusesFor(survey, taken);
    const scores = chances.map((chance, cell) => chance * (novelty?.[cell] ?? 1) + bonuses[cell]);
    if (!survey.puzzle.chart.rules.salvo && taken.size === 0) {
      const searched = searchEndgame(survey, live, scores, bonuses, this.meter);
      if (searched) return searched;
    }
    const best = live.reduce((a, b) => (scores[b] > scores[a] ? b : a));
    return live.filter((cell) => scores[cell] >= scores[best] - chances[best] * TUNING.tieShare);
  }

  /** A cell that will probably miss makes its neighbours in line less worth a shot of the same volley. */
  take(cell: Cell): void {
    this.taken.add(cell);
    const { puzzle, chances } = this.survey;
    if (chances[cell] > 0.5) return;
    const { rules } = puzzle.chart;
    const spot = boxFrom(rules, cell, 1, 'h');
    const density = (this.density ??= densityOf(this.survey));
    const novelty = (this.novelty ??= new Float64Array(chances.length).fill(1));
    const found = new Float64Array(chances.length);
    this.unfound = puzzle.squadrons.map(({ id, count, boxes }) =>
      (this.unfound?.[id] ?? boxes).filter((box) => {
        if (!clash(box, spot, 0)) return true;
        addUnder(rules, found, box, count / boxes.length);
        return false;
      }),
    );
    found.forEach((share, other) => {
      if (share > 0) novelty[other] -= (TUNING.volleyOverlap * share) / density[other];
    });
  }
}

function densityOf({ puzzle, chances }: Survey): Float64Array {
  const density = new Float64Array(chances.length);
  for (const { count, boxes } of puzzle.squadrons) {
    for (const box of boxes) addUnder(puzzle.chart.rules, density, box, count / boxes.length);
  }
  return density;
}
