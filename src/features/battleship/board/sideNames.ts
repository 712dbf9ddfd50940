import { useSay } from '@/components/Words';
import { enemyOf, type Player } from '@/rules/battleship/players';
import type { Seat } from '@/rules/battleship/types';
import { selectBoard } from '@/store/battleship/board';
import { selectReviewedSeat } from '@/store/battleship/review';
import { selectIsFromLink } from '@/store/game/record';
import { useAppSelector } from '@/store/hooks';
import { teamName } from '@/words/names';

interface SideNames {
  /** The values for a message that speaks of the side. */
  side: { whose: 'own' | 'team'; team: string };
  /** Its name, or `null` for "You". */
  team: string | null;
  enemy: string;
  /** Whoever hid the fleet that the side fired at, or `null` where nobody did, or their name is not known. */
  hider: Player | null;
}

/** A result or a review says "You" only to someone who surely played the side, by default the one under review. */
export function useSideNames(chosen?: Seat): SideNames {
  const say = useSay();
  const { mode, seats, ownSeat = 0, challenge } = useAppSelector(selectBoard);
  const seat = useAppSelector((state) => chosen ?? selectReviewedSeat(state));
  const isFromLink = useAppSelector(selectIsFromLink);
  const isOwn = seat === ownSeat && mode !== 'hotseat' && !isFromLink;
  const team = teamName(say, seats[seat]);
  const enemy = teamName(say, seats[enemyOf(seat)]);
  // A friend who sends a score hunted that fleet, so someone else hid it.
  const friend = challenge?.shots === null && !challenge.passedOn ? challenge : null;
  return {
    side: { whose: isOwn ? 'own' : 'team', team },
    team: isOwn ? null : team,
    enemy,
    hider: mode === 'solo' ? friend : seats[enemyOf(seat)],
  };
}
