import type { Result } from '../../../lib/result';
import { reportOf } from '../../../rules/battleship/history';
import type { Game, Seat } from '../../../rules/battleship/types';
import type { ShotReview } from '../types';
import { reviewMove } from './reviewMove';

/** The review of each of one seat's moves, in order, as it is worked out. */
export function* reviewGame(
  { rules, shots }: Pick<Game, 'rules' | 'shots'>,
  seat: Seat,
): Generator<Result<ShotReview[]>> {
  const own = shots.filter((shot) => shot.seat === seat);
  const reports = own.map(reportOf);
  for (let start = 0, end = 0; start < own.length; start = end) {
    while (own[end]?.turn === own[start].turn) end++;
    yield reviewMove({ rules, reports: reports.slice(0, start) }, reports.slice(start, end));
  }
}
