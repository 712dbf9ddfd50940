import type { RootState } from '../types';

/** Whether only a server can answer the player's moves, because only it knows the fleet or the mines. */
export const selectIsRefereed = ({ board, fleet, minefield }: RootState): boolean =>
  minefield
    ? minefield.dealer === 'server' && !minefield.layout
    : (board.mode === 'solo' || board.mode === 'online') && !fleet.layouts[board.ownSeat ? 0 : 1];

export const selectIsRematchOffered = ({ board, online: { match } }: RootState): boolean =>
  match?.id === board.id && match.rematch !== null && match.rematch.by !== board.ownSeat;
