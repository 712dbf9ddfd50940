import type { Cell } from '../../../lib/coordinates';
import type { Random } from '../../../lib/random';
import { along, DIRECTIONS, type Chart } from '../evidence/chart';
import { highestRanked, openHits } from './targets';

const RANK = { water: 0, unknown: 1, besideHit: 2 };

/** Hunts at random, and follows up a hit by firing beside it. */
export function cadetTargets(chart: Chart, count: number, random: Random): Cell[] {
  const besideHits = new Set<Cell>();
  for (const hit of openHits(chart)) {
    for (const direction of DIRECTIONS) {
      besideHits.add(along(chart.rules, hit, direction, -1)).add(along(chart.rules, hit, direction, 1));
    }
  }
  const rankOf = (cell: Cell): number => {
    if (chart.isWater[cell]) return RANK.water;
    return besideHits.has(cell) ? RANK.besideHit : RANK.unknown;
  };
  return highestRanked(chart, rankOf, count, random);
}
