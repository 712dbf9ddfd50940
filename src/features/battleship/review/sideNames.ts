import { createSelector } from '@reduxjs/toolkit';
import { isolated } from '@/lib/words';
import { enemyOf } from '@/rules/battleship/players';
import { selectBoard } from '@/store/battleship/board';
import { selectReviewedSeat } from '@/store/battleship/review';
import { selectIsFromLink } from '@/store/game/record';

/** How the review speaks of its side. It says "You" only to someone who surely played it. */
export const selectSideNames = createSelector(
  [selectBoard, selectReviewedSeat, selectIsFromLink],
  ({ mode, seats, ownSeat = 0 }, seat, isFromLink) => {
    const isOwn = seat === ownSeat && mode !== 'hotseat' && !isFromLink;
    const name = isolated(seats[seat].name);
    return {
      team: isOwn ? null : name,
      who: isOwn ? 'You' : name,
      whose: isOwn ? 'Your' : `${name}’s`,
      whoseWithin: isOwn ? 'your' : `${name}’s`,
      enemy: isolated(seats[enemyOf(seat)].name),
    };
  },
);
