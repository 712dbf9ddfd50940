import type { Result } from '../../../lib/result';
import type { Game, Seat } from '../../../rules/battleship/types';
import type { ShotReview } from '../types';
import { movesToReview } from './movesToReview';
import { reviewMove } from './reviewMove';

/** The review of each of one seat's moves, in order, as it is worked out. */
export function* reviewGame(
  game: Pick<Game, 'rules' | 'shots'>,
  seat: Seat,
): Generator<Result<ShotReview[]>> {
  for (const move of movesToReview(game, seat)) yield reviewMove(...move);
}
