import { counted } from '@/lib/words';
import type { ListedGame } from '@/services/library/types';

/** A daily's score, once its fleet is sunk and the game has been reviewed. */
export const dailyScoreOf = ({ cleared, shotsLost }: ListedGame): number | null =>
  cleared ? (shotsLost ?? null) : null;

export function describeAttempt(game: ListedGame | undefined): string {
  if (!game) return 'Not played';
  const shots = counted(game.score, 'shot') + (game.hinted ? ', with hints' : '');
  if (game.status === 'playing') return `Unfinished, after ${shots}`;
  if (!game.cleared) return `Gave up after ${shots}`;
  const lost = dailyScoreOf(game);
  return lost === null ? `Sunk in ${shots}` : `${lost.toFixed(1)} shots lost to choices. Sunk in ${shots}`;
}
