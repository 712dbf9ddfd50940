import { cellCount } from '../../../lib/coordinates';
import { sum } from '../../../lib/lists';
import type { Postings } from '../evidence/postings';
import { narrowed, type Puzzle, type Squadron } from '../evidence/puzzle';
import type { Budget } from '../budget';

const STEPS_A_POSTING = 40;

/**
 * Visits each way to share out the hits among the ships. A visit gets the ships with just the boxes
 * that do their share, so all that remains is to keep them apart. It stops when the budget is spent.
 */
export function coverHits(
  { chart, squadrons, hits }: Puzzle,
  { startingAt, clear }: Postings,
  budget: Budget,
  visit: (fleet: Squadron[]) => void,
): void {
  const isCovered = new Uint8Array(cellCount(chart.rules));
  const idle = squadrons.map(({ count }) => count);
  const posted: Squadron[] = [];

  /** `slack` is how many cells the idle ships have beyond the hits still to cover. */
  function coverFrom(from: number, slack: number): void {
    let next = from;
    while (next < hits.length && isCovered[hits[next]]) next++;
    if (next === hits.length) {
      budget.spend(squadrons.length * STEPS_A_POSTING);
      const waiting = squadrons.filter(({ id }) => idle[id] > 0);
      visit([...posted, ...waiting.map((ships) => narrowed(ships, idle[ships.id], clear[ships.id]))]);
      return;
    }
    for (const { ship, hits: share } of startingAt.get(hits[next]) ?? []) {
      if (!budget.spend(STEPS_A_POSTING + share.length)) return;
      const slackLeft = slack - (ship.length - share.length);
      if (idle[ship.id] === 0 || slackLeft < 0 || share.some((hit) => isCovered[hit])) continue;
      for (const hit of share) isCovered[hit] = 1;
      idle[ship.id]--;
      posted.push(ship);
      coverFrom(next + 1, slackLeft);
      posted.pop();
      idle[ship.id]++;
      for (const hit of share) isCovered[hit] = 0;
    }
  }

  coverFrom(0, sum(squadrons.map(({ length, count }) => length * count)) - hits.length);
}
