import type { IndexedGame } from './gameIndex';
import { reportOf } from './history';
import { isOver } from './standing';
import type { Game, Layout, Position, Seat } from './types';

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
