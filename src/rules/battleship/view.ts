import type { Cell } from '@/lib/coordinates';
import { NO_SHIP, type IndexedGame, type Waters } from './gameIndex';
import { reportOf } from './history';
import { isOver } from './standing';
import type { Game, Hider, Layout, Position, Report, Seat } from './types';

/**
 * The one door for secrets: the game as a seat may know it, or as an onlooker (`null`) may.
 * The screen, the engine and every reply of the server are made from this.
 */
export function viewFor(game: IndexedGame, viewer: Seat | null): Game {
  const { rules, solo, firstSeat, layouts, deployed, shots, resigned } = game;
  const over = isOver(game);
  const known = (seat: Seat): Layout | null => (over || seat === viewer ? layouts[seat] : null);
  return { rules, solo, firstSeat, layouts: [known(0), known(1)], deployed, shots, resigned };
}

/** What a seat had been told about its enemy's waters after the given step. */
export const positionOf = (
  { rules, shots }: Pick<Game, 'rules' | 'shots'>,
  seat: Seat,
  step = shots.length,
): Position => ({
  rules,
  reports: shots
    .slice(0, step)
    .filter((shot) => shot.seat === seat)
    .map(reportOf),
});

/** The same, knowing who hid the fleet. A random one needs no saying. */
export const withHider = (position: Position, hider: Hider): Position =>
  hider.kind === 'random' ? position : { ...position, hider };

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

/** Each of one seat's moves, in order, as the arguments of `reviewMove`. */
export function* movesToReview(
  { rules, shots }: Pick<Game, 'rules' | 'shots'>,
  seat: Seat,
): Generator<[before: Position, move: Report[]]> {
  const own = shots.filter((shot) => shot.seat === seat);
  const reports = own.map(reportOf);
  for (let start = 0, end = 0; start < own.length; start = end) {
    while (own[end]?.turn === own[start].turn) end++;
    yield [{ rules, reports: reports.slice(0, start) }, reports.slice(start, end)];
  }
}
