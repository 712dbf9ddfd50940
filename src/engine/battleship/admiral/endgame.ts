import type { Cell } from '../../../lib/coordinates';
import type { Budget } from '../budget';
import type { Survey } from '../survey';
import { listLayouts } from './listLayouts';
import { hiddenShips, thinnestLattices } from './patterns';
import { PlainStrategy } from './plainStrategy';
import { Playout } from './playout';
import { TUNING } from './tuning';

/** A playout looks at every live cell for each shot, so it is kept from the open sea of a large board. */
const MAX_LIVE_CELLS = 200;
const STEPS_A_LAYOUT = 1000;

/**
 * Plays each of the leading shots to the end in every layout, and keeps those that miss least.
 * `live` is every cell that may hold a ship. `null` while there are too many layouts.
 */
export function searchEndgame(
  survey: Survey,
  live: readonly Cell[],
  scores: Float64Array,
  meter: Budget,
): Cell[] | null {
  const count = Number(survey.census?.layouts ?? Infinity);
  if (count > TUNING.endgameLayouts || live.length > MAX_LIVE_CELLS) return null;
  const targets = [...live].sort((a, b) => scores[b] - scores[a]);
  const shots = targets
    .slice(0, Math.min(TUNING.endgameShots, Math.floor(TUNING.endgamePlayouts / count)))
    .filter((cell) => scores[cell] >= scores[targets[0]] - TUNING.endgameMargin);
  if (shots.length === 1) return shots;

  const { rules } = survey.puzzle.chart;
  const [quarry] = hiddenShips(survey);
  const lattice = new Set(quarry && quarry.length > 2 ? thinnestLattices(rules, quarry) : []);
  const layouts = listLayouts(survey, count, targets);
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
