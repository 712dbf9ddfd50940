// The Admiral's endgame: one step of search over every layout, with a plain strategy after it. A full search
// is exponential in the layouts, so it is not tried.
import type { Cell } from '../../../lib/coordinates';
import type { Budget } from '../budget';
import type { PositionAnalysis } from '../odds';
import { listLayouts } from './listLayouts';
import { PlainStrategy, Playout } from './playout';
import { hiddenShips, thinnestLattices, TUNING } from './scores';

/** A playout looks at every live cell for each shot, so it is kept from the open sea of a large board. */
const MAX_LIVE_CELLS = 200;
const STEPS_A_LAYOUT = 1000;

/**
 * Plays each of the leading shots to the end in every layout, and keeps those that miss least.
 * `live` is every cell that may hold a ship. `null` while there are too many layouts.
 */
export function searchEndgame(
  analysis: PositionAnalysis,
  live: readonly Cell[],
  scores: Float64Array,
  meter: Budget,
): Cell[] | null {
  const count = Number(analysis.counter?.layouts ?? Infinity);
  if (count > TUNING.endgameLayouts || live.length > MAX_LIVE_CELLS) return null;
  const targets = [...live].sort((a, b) => scores[b] - scores[a]);
  const shots = targets
    .slice(0, Math.min(TUNING.endgameShots, Math.floor(TUNING.endgamePlayouts / count)))
    .filter((cell) => scores[cell] >= scores[targets[0]] - TUNING.endgameMargin);
  if (shots.length === 1) return shots;

  const { rules } = analysis.constraints.evidence;
  const [shortest] = hiddenShips(analysis);
  const lattice = new Set(shortest && shortest.length > 2 ? thinnestLattices(rules, shortest) : []);
  const layouts = listLayouts(analysis, count, targets);
  const strategy = new PlainStrategy(
    layouts,
    Uint8Array.from(targets, (cell) => Number(lattice.has(cell))),
  );
  const playout = new Playout(layouts, strategy, rules.announce);
  const misses = shots.map((_, target) => playout.missesAfter(target));
  meter.spend(shots.length * count * STEPS_A_LAYOUT);
  const fewest = Math.min(...misses);
  return shots.filter((_, target) => misses[target] === fewest);
}
