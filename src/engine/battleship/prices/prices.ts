// Prices a position in shots: how many the Admiral still needs, and what any other move adds to that. An
// endgame is searched, and anything earlier is fitted. The ratio of chances would double the true costs.
import { VolleyPlan } from '@/engine/battleship/admiral/volley';
import { analyseChecked, oddsIn, type PositionAnalysis } from '@/engine/battleship/odds';
import type { PricedOdds } from '@/engine/battleship/types';
import { cellCount, type Cell } from '@/lib/coordinates';
import { clamp, range } from '@/lib/lists';
import { ok, type Result } from '@/lib/result';
import { isOpen } from '@/rules/battleship/gameIndex';
import { hasRoomForHabits } from '@/rules/battleship/habits';
import type { Against, Forecast, ShotsAhead } from '@/rules/battleship/review';
import { MAX_PAST_GAMES, type Hider, type Position, type Rules } from '@/rules/battleship/types';
import { Terms, type Scored, type Values } from './terms';
import { COST_WEIGHTS, fitFor, MISS_WEIGHTS, VARIANCE_WEIGHTS, type Weights } from './weights';

/** Each costs a search in an endgame. */
const ALTERNATIVES = 4;

/** How one shot of a move stands beside the Admiral's. */
export interface Comparison {
  shot: Scored;
  /** The doubtful cell that it is priced against, where the terms are needed. */
  rival?: Scored;
  /** What the Admiral would have fired at, where that differs. */
  better?: Cell;
  /** Where it is certain, or searched. */
  cost?: number;
  /** In a volley: each cell's score when this one was taken. */
  scores?: Float64Array;
}

export class Prices {
  readonly terms: Terms;
  private readonly column: number;
  private opening?: { shortlist: Cell[]; rival?: Scored };

  constructor(
    readonly analysis: PositionAnalysis,
    private readonly plan = new VolleyPlan(analysis),
  ) {
    this.terms = new Terms(analysis, plan);
    this.column = fitFor(analysis.constraints.evidence.rules).column;
  }

  /** The Admiral's mean misses from here, where they are searched or certain. */
  knownMisses(): number | undefined {
    if (this.terms.hitsLeft === 0 || this.plan.live().length === this.terms.hitsLeft) return 0;
    return this.plan.endgame()?.missesAfter(this.first().shortlist[0]);
  }

  forecast(): ShotsAhead {
    const { hitsLeft, outlook } = this.terms;
    const fitted = (): number => this.weigh(MISS_WEIGHTS, this.terms.ofPosition());
    const misses = this.knownMisses() ?? clamp(fitted(), 0, Math.max(0, this.plan.live().length - hitsLeft));
    const variance = misses && this.weigh(VARIANCE_WEIGHTS, { huntVariance: outlook.huntVariance, misses });
    return { remaining: hitsLeft + misses, spread: Math.sqrt(Math.max(0, variance)) };
  }

  costOf({ shot, rival, cost }: Comparison): number {
    return cost ?? (rival ? clamp(this.weigh(COST_WEIGHTS, this.terms.ofShot(shot, rival)), 0, 1) : 0);
  }

  /** The best scored few of the live cells that pass the test, each with its cost in that shot's place. */
  inPlaceOf({ rival, scores }: Comparison, passes: (cell: Cell) => boolean): { cell: Cell; cost: number }[] {
    const ranks = scores ?? this.plan.scores();
    const compare = (cell: Cell): Comparison =>
      scores && this.analysis.chances[cell] < 1
        ? { shot: { cell, score: scores[cell] }, rival }
        : this.compareShot(cell);
    return this.plan
      .live()
      .filter(passes)
      .sort((a, b) => ranks[b] - ranks[a])
      .slice(0, ALTERNATIVES)
      .map((cell) => ({ cell, cost: this.costOf(compare(cell)) }));
  }

  /** For each cell of a move, in its order. */
  compare(move: readonly Cell[]): Comparison[] {
    return move.length === 1 ? [this.compareShot(move[0])] : this.compareVolley(move);
  }

  private weigh<Term extends string>(weights: Weights<Term>, values: Values<Term>): number {
    let total = 0;
    for (const term in values) total += (values[term] ?? 0) * weights[term][this.column];
    return total;
  }

  private first(): { shortlist: Cell[]; rival?: Scored } {
    const { chances } = this.analysis;
    return (this.opening ??= {
      shortlist: [...this.plan.shortlist()].sort((a, b) => chances[b] - chances[a]),
      rival: highestScored(
        this.plan,
        this.plan.live().filter((cell) => chances[cell] < 1),
      ),
    });
  }

  private compareShot(cell: Cell): Comparison {
    const { shortlist, rival } = this.first();
    const shot = { cell, score: this.plan.scores()[cell] };
    if (shortlist.includes(cell)) return { shot, cost: 0 };
    const [better] = shortlist;
    if (this.analysis.chances[cell] === 0) return { shot, better, cost: 1 };
    const endgame = this.plan.endgame();
    const cost = endgame ? clamp(endgame.missesAfter(cell) - endgame.missesAfter(better), 0, 1) : undefined;
    return { shot, rival, better, cost };
  }

  /**
   * A volley is priced whole. The cells that the Admiral might have taken too are free. The rest, best first,
   * are set against the rest of its volley, so that two shots after the same ship count for less than two.
   */
  private compareVolley(move: readonly Cell[]): Comparison[] {
    const { chances } = this.analysis;
    const [own, admirals] = [new VolleyPlan(this.analysis), new VolleyPlan(this.analysis)];
    const compared = new Map<Cell, Comparison>();
    // In the board's order, so that the order of marking cannot matter.
    const waiting = (): Cell[] => move.filter((cell) => !compared.has(cell)).sort((a, b) => a - b);
    const passedOver: Cell[] = [];
    for (const plan of [own, admirals]) {
      for (const cell of plan.live()) if (chances[cell] === 1) plan.take(cell);
    }
    for (const cell of this.plan.live().filter((other) => chances[other] === 1)) {
      if (move.includes(cell)) compared.set(cell, { shot: { cell, score: 1 }, cost: 0 });
      else passedOver.push(cell);
    }
    while (own.live().length > 0) {
      const shortlist = new Set(own.shortlist());
      const cell = waiting().find((other) => shortlist.has(other));
      if (cell === undefined) break;
      compared.set(cell, { shot: { cell, score: own.scores()[cell] }, cost: 0 });
      for (const plan of [own, admirals]) plan.take(cell);
    }
    const fired = new Set(move);
    const fallback = highestScored(
      own,
      own.live().filter((cell) => !fired.has(cell)),
    )?.cell;
    for (let shot = highestScored(own, waiting()); shot; shot = highestScored(own, waiting())) {
      const rival = highestScored(admirals, admirals.live());
      const better = passedOver[0] ?? (rival && !fired.has(rival.cell) ? rival.cell : fallback);
      // Every gun must fire, even when no cell that could hold a ship is left for it.
      if (better === undefined) compared.set(shot.cell, { shot, cost: 0 });
      else
        compared.set(shot.cell, {
          shot,
          rival,
          better,
          cost: chances[shot.cell] === 0 ? 1 : undefined,
          scores: own.scores(),
        });
      own.take(shot.cell);
      if (rival) admirals.take(rival.cell);
    }
    return move.flatMap((cell) => compared.get(cell) ?? []);
  }
}

function highestScored(plan: VolleyPlan, cells: readonly Cell[]): Scored | undefined {
  if (cells.length === 0) return undefined;
  const scores = plan.scores();
  const cell = cells.reduce((a, b) => (scores[b] > scores[a] ? b : a));
  return { cell, score: scores[cell] };
}

/** What the odds really rest on, which on a very large board is a random fleet. */
export const againstOf = (rules: Rules, hider?: Hider): Against =>
  hider && hider.kind !== 'random' && hasRoomForHabits(rules)
    ? { against: hider.kind, fleetsSeen: Math.min(hider.past.length, MAX_PAST_GAMES) }
    : { against: 'random', fleetsSeen: 0 };

export function forecastOf(position: Position): Result<Forecast> {
  const analysis = analyseChecked(position);
  if (!analysis.ok) return analysis;
  return ok({ ...new Prices(analysis.value).forecast(), ...againstOf(position.rules, position.hider) });
}

/** The odds, with the cost of a single shot at each cell. */
export function pricedOddsOf(position: Position): Result<PricedOdds> {
  const analysis = analyseChecked(position);
  if (!analysis.ok) return analysis;
  const prices = new Prices(analysis.value);
  const mayFire = (cell: Cell): boolean =>
    prices.terms.hitsLeft > 0 && isOpen(analysis.value.constraints.evidence.waters, cell);
  return ok({
    ...oddsIn(analysis.value),
    remaining: prices.forecast().remaining,
    costs: range(cellCount(position.rules)).map((cell) =>
      mayFire(cell) ? prices.costOf(prices.compare([cell])[0]) : null,
    ),
    rough: fitFor(position.rules).rough,
  });
}
