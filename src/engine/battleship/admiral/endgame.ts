import type { Cell } from '../../../lib/coordinates';
import type { Budget } from '../budget';
import type { Survey } from '../survey';
import { listLayouts } from './listLayouts';
import { Playout } from './playout';
import { TUNING } from './tuning';

/** A playout looks at every live cell for each shot, so it is kept from the open sea of a large board. */
const MAX_LIVE_CELLS = 200;
const STEPS_A_LAYOUT = 700;

/**
 * Plays each of the leading shots to the end in every layout, and keeps those that miss least.
 * `cells` are all that may hold a ship. `null` while there are too many layouts.
 */
export function searchEndgame(
  survey: Survey,
  cells: Cell[],
  scores: Float64Array,
  bonuses: Float64Array,
  meter: Budget,
): Cell[] | null {
  const count = Number(survey.census?.layouts ?? Infinity);
  if (count > TUNING.endgameLayouts || cells.length > MAX_LIVE_CELLS) return null;

  const live = [...cells].sort((a, b) => scores[b] - scores[a]);
  const playout = new Playout(listLayouts(survey, count, live), survey.puzzle.chart.rules.announce);
  const shots = live.slice(0, Math.min(TUNING.endgameShots, Math.floor(TUNING.endgameWork / count)));
  const liveBonuses = Float64Array.from(live, (cell) => bonuses[cell] * TUNING.rolloutBonus);
  const misses = shots.map((_, target) => playout.missesAfter(target, liveBonuses));
  meter.spend(shots.length * count * STEPS_A_LAYOUT);
  const fewest = Math.min(...misses);
  return shots.filter((_, target) => misses[target] === fewest);
}
