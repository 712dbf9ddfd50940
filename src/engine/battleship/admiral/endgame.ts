// The Admiral's endgame: one step of search over every layout, with a plain strategy after it. A full search
// is exponential in the layouts, so it is not tried.
import type { Budget } from '@/engine/battleship/budget';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import type { Cell } from '@/lib/coordinates';
import { listLayouts } from './listLayouts';
import { hiddenShips, thinnestLattices } from './patterns';
import { PlainStrategy, Playout } from './playout';
import { TUNING } from './scores';

/** A playout looks at every live cell for each shot, so it is kept from the open sea of a large board. */
const MAX_LIVE_CELLS = 200;
const STEPS_A_LAYOUT = 1000;

const layoutsIn = ({ counter }: PositionAnalysis): number => Number(counter?.layouts ?? Infinity);

/** The search counts shots, each with its answer known before the next, so it is no use for a volley. */
export const isEndgame = (analysis: PositionAnalysis, live: readonly Cell[]): boolean =>
  !analysis.constraints.evidence.rules.salvo &&
  layoutsIn(analysis) <= TUNING.endgameLayouts &&
  live.length <= MAX_LIVE_CELLS;

export class Endgame {
  private readonly targets: Cell[];
  private readonly misses = new Map<Cell, number>();
  private playout?: Playout;

  /** `live` is every cell that may hold a ship. */
  constructor(
    private readonly analysis: PositionAnalysis,
    live: readonly Cell[],
    private readonly scores: Float64Array,
    private readonly meter: Budget,
  ) {
    this.targets = [...live].sort((a, b) => scores[b] - scores[a]);
  }

  /** Of the leading shots, those that miss least. */
  bestShots(): Cell[] {
    const { targets, scores } = this;
    const affordable = Math.floor(TUNING.endgamePlayouts / layoutsIn(this.analysis));
    const shots = targets
      .slice(0, Math.min(TUNING.endgameShots, affordable))
      .filter((cell) => scores[cell] >= scores[targets[0]] - TUNING.endgameMargin);
    if (shots.length === 1) return shots;
    const fewest = Math.min(...shots.map((cell) => this.missesAfter(cell)));
    return shots.filter((cell) => this.missesAfter(cell) === fewest);
  }

  /** The mean misses from here to the end, if this live cell is fired at first. */
  missesAfter(cell: Cell): number {
    const known = this.misses.get(cell);
    if (known !== undefined) return known;
    this.playout ??= this.startPlayout();
    const misses = this.playout.missesAfter(this.targets.indexOf(cell));
    this.meter.spend(layoutsIn(this.analysis) * STEPS_A_LAYOUT);
    this.misses.set(cell, misses);
    return misses;
  }

  private startPlayout(): Playout {
    const { analysis, targets } = this;
    const { rules } = analysis.constraints.evidence;
    const [shortest] = hiddenShips(analysis);
    const lattice = new Set(shortest && shortest.length > 2 ? thinnestLattices(rules, shortest) : []);
    const layouts = listLayouts(analysis, layoutsIn(analysis), targets);
    const isOnLattice = Uint8Array.from(targets, (cell) => Number(lattice.has(cell)));
    return new Playout(layouts, new PlainStrategy(layouts, isOnLattice), rules.announce);
  }
}
