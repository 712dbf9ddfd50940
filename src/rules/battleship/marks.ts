import type { Cell } from '../../lib/coordinates';
import { NO_SHIP, type Waters } from './gameIndex';
import type { Report } from './types';

export interface Mark {
  /** `water` is known without a shot, beside a wreck. `ship` is an unhit ship that may be shown. */
  state: 'unknown' | 'water' | 'ship' | 'miss' | 'hit' | 'sunk';
  ship?: number;
}

/**
 * What a cell showed after the given step. With `uncovered`, ships that the index knows of are shown
 * too; without it, the mark is only what the shooter had been told by then.
 */
export function markAt(
  waters: Waters,
  reports: readonly Report[],
  cell: Cell,
  step: number,
  uncovered: boolean,
): Mark {
  const occupant = waters.occupant[cell];
  if (waters.firedAt[cell] > step) {
    if (waters.clearedAt[cell] <= step) return { state: 'water' };
    return uncovered && occupant !== NO_SHIP ? { state: 'ship', ship: occupant } : { state: 'unknown' };
  }
  const isDrawnSunk =
    occupant !== NO_SHIP && waters.sunkAt[occupant] <= step && (uncovered || waters.wrecks[occupant]);
  if (isDrawnSunk) return { state: 'sunk', ship: occupant };
  const { outcome, ship } = reports[waters.firedAt[cell] - 1];
  return { state: outcome, ship };
}
