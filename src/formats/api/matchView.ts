// What the page reads from the server's view of a match.
import { enemyOf, nameBeside } from '@/rules/battleship/players';
import type { PerSeat } from '@/rules/battleship/types';
import type { MatchView } from './matches';

/** The API lets both teams have one name, and the page could not then say who did what. */
export const teamNamesIn = ({ players: [host, guest] }: MatchView): PerSeat<string> => [
  host.name,
  nameBeside(host.name, guest.name),
];

export const enemyIn = (match: MatchView): string | null =>
  match.phase === 'inviting' ? null : teamNamesIn(match)[enemyOf(match.seat)];

/** A rematch that ended before both players had taken it up. It counts for nobody. */
export const isCalledOff = ({ phase, invited, moveCount }: MatchView): boolean =>
  phase === 'over' && invited !== null && moveCount === 0;
