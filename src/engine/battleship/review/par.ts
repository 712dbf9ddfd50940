// Par: the Admiral's mean shots against one fleet, by playing it.
import { cellCount } from '../../../lib/coordinates';
import { sum } from '../../../lib/lists';
import type { Layout, Rules } from '../../../rules/battleship/types';
import { playSolo } from '../arena';
import { Budget } from '../budget';
import { chooseTargets } from '../opponents';

const PAR_SEEDS = [1, 2, 3, 4, 5, 6, 7, 8];
/** No game starts once the first is spent, and one still going at the second is given up. */
const STEPS_TO_START = 1.2e9;
const STEPS_TO_FINISH = 6e9;
/** One game on a larger board would always overrun. */
const MAX_CELLS = 2500;

/** The Admiral's mean shots against this fleet, or `null` where not even one game can be afforded. */
export function parOf(rules: Rules, layout: Layout): number | null {
  if (cellCount(rules) > MAX_CELLS) return null;
  const meter = new Budget(STEPS_TO_FINISH);
  const scores: number[] = [];
  for (const seed of PAR_SEEDS) {
    if (meter.spent > STEPS_TO_START) break;
    const reports = playSolo(rules, layout, (position, count) =>
      meter.isSpent ? [] : chooseTargets('admiral', position, count, seed, meter),
    );
    if (reports) scores.push(reports.length);
  }
  return scores.length > 0 ? sum(scores) / scores.length : null;
}
