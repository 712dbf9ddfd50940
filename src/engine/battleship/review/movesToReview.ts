// Splits a side's shots into moves. The page imports this without the rest of the engine.
import { reportOf } from '@/rules/battleship/history';
import type { Game, Position, Report, Seat } from '@/rules/battleship/types';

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
