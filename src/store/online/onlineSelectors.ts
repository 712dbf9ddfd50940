import type { RootState } from '../types';

export const selectIsRematchOffered = ({ board, online: { match } }: RootState): boolean =>
  match?.id === board.id && match.rematch !== null && match.rematch.by !== board.ownSeat;
