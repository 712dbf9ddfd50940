import type { Progress } from '@/formats/api/games';
import type { CellName } from '@/lib/coordinates';
import type { IndexedGame } from '@/rules/battleship/gameIndex';
import { enemyOf } from '@/rules/battleship/players';
import { livesOf } from '@/rules/battleship/standing';
import type { Seat } from '@/rules/battleship/types';

/** How far one player has got in a game of a room. It is stored with each move, so standings replay no game. */
export interface SideProgress extends Progress {
  timedOut: boolean;
  toGo: number;
  shots: number;
  /** A secret, until the round is over. */
  firstCell: CellName | null;
}

export function huntOf(
  game: IndexedGame,
  seat: Seat,
): Omit<SideProgress, 'status' | 'timedOut' | 'playedAt'> {
  const own = game.shots.filter((shot) => shot.seat === seat);
  return {
    moveCount: new Set(own.map(({ turn }) => turn)).size,
    toGo: livesOf(game, enemyOf(seat)),
    shots: own.length,
    firstCell: own.at(0)?.cell ?? null,
  };
}
