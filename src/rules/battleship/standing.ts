import { countUpTo } from '@/lib/lists';
import { totalLives } from './fleetRules';
import type { IndexedGame } from './gameIndex';
import { enemyOf, SEATS } from './players';
import type { Game, Seat, Shot } from './types';

// Each function that takes a step answers for the moment after that shot, and for now by default.

export const moveCount = ({ shots }: Pick<Game, 'shots'>): number => shots.at(-1)?.turn ?? 0;

export const shotsBy = (game: IndexedGame, seat: Seat, step = game.shots.length): number =>
  countUpTo(game.waters[enemyOf(seat)].shotSteps, step);

export const hitsBy = (game: IndexedGame, seat: Seat, step = game.shots.length): number =>
  countUpTo(game.waters[enemyOf(seat)].hitSteps, step);

export const livesOf = (game: IndexedGame, seat: Seat, step = game.shots.length): number =>
  totalLives(game.rules.ships) - hitsBy(game, enemyOf(seat), step);

export const shipsAfloat = (game: IndexedGame, seat: Seat, step = game.shots.length): number =>
  game.waters[seat].sunkAt.filter((sunkAt) => sunkAt > step).length;

function shotsBackFromLast(
  game: IndexedGame,
  seat: Seat,
  step: number,
  shared: 'turn' | 'seat',
): readonly Shot[] {
  const end = game.waters[enemyOf(seat)].shotSteps[shotsBy(game, seat, step) - 1] ?? 0;
  let start = end;
  while (start > 0 && game.shots[start - 1][shared] === game.shots[end - 1][shared]) start--;
  return game.shots.slice(start, end);
}

/** The shots of the seat's latest move, as far as they had landed. */
export function lastVolleyBy(game: IndexedGame, seat: Seat, step = game.shots.length): readonly Shot[] {
  return shotsBackFromLast(game, seat, step, 'turn');
}

/** The seat's latest shots in a row: a volley, or all that its hits earned it. For two sides only. */
export function lastRunBy(game: IndexedGame, seat: Seat, step = game.shots.length): readonly Shot[] {
  return shotsBackFromLast(game, seat, step, 'seat');
}

export function winnerOf(game: IndexedGame, step = game.shots.length): Seat | null {
  if (game.resigned !== null && step >= game.shots.length) return enemyOf(game.resigned);
  return SEATS.find((seat) => shipsAfloat(game, enemyOf(seat), step) === 0) ?? null;
}

export const isOver = (game: IndexedGame): boolean => winnerOf(game) !== null;

export function seatToMove({ rules, solo, firstSeat, shots }: Game): Seat {
  const last = shots.at(-1);
  if (solo) return 0;
  if (!last) return firstSeat;
  return rules.shootAgain && last.outcome !== 'miss' ? last.seat : enemyOf(last.seat);
}

/** How many cells the seat's next move must name. */
export function volleySize(game: IndexedGame, seat: Seat): number {
  if (!game.rules.salvo) return 1;
  const guns = shipsAfloat(game, game.solo ? enemyOf(seat) : seat);
  return Math.min(guns, game.waters[enemyOf(seat)].openCells);
}
