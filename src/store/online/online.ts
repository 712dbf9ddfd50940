import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Reaction } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import type { Problem } from '@/lib/result';
import type { Seat } from '@/rules/battleship/types';
import type { RootState } from '@/store/types';

/** What a match has beyond the game itself, which is in `board`, `fleet` and `shots` as ever. */
export type MatchFacts = Pick<
  MatchView,
  | 'id'
  | 'phase'
  | 'winner'
  | 'ending'
  | 'claimableAt'
  | 'rematch'
  | 'series'
  | 'timeLimit'
  | 'offeredBy'
  | 'invited'
  | 'strangers'
> & { isEnemyBot: boolean };

/** The server's deadline, and when that is by this device's steady clock. */
interface Clock {
  deadline: number;
  endsAt: number;
}

interface Said {
  seat: Seat;
  reaction: Reaction;
}

interface OnlineState {
  match: MatchFacts | null;
  clock: Clock | null;
  isEnemyHere: boolean;
  /** The reaction on show. */
  said: Said | null;
  reconnecting: boolean;
  /** The limit that keeps a stream from opening, while that is the reason for reconnecting. */
  limitMet: Problem | null;
  /** The last match to be opened in which this browser has a seat, and so can ask for a rematch. */
  seatedIn: string | null;
  /** Whether storage refused the seat in the match that is being played. */
  isSeatUnkept: boolean;
}

const initialState: OnlineState = {
  match: null,
  clock: null,
  isEnemyHere: false,
  said: null,
  reconnecting: false,
  limitMet: null,
  seatedIn: null,
  isSeatUnkept: false,
};

export const onlineSlice = createSlice({
  name: 'online',
  initialState,
  reducers: {
    matchChanged: (online, { payload: match }: PayloadAction<MatchFacts>) => ({ ...online, match }),
    clockSet: (online, { payload: clock }: PayloadAction<Clock | null>) => ({ ...online, clock }),
    presenceChanged: (online, { payload: isEnemyHere }: PayloadAction<boolean>) => ({
      ...online,
      isEnemyHere,
    }),
    reacted: (online, { payload: said }: PayloadAction<Said>) => ({ ...online, said }),
    reactionFaded: (online) => ({ ...online, said: null }),
    seatFound: (online, { payload: seatedIn }: PayloadAction<string>) => ({ ...online, seatedIn }),
    seatKeepingChanged: (online, { payload }: PayloadAction<Pick<OnlineState, 'isSeatUnkept'>>) => ({
      ...online,
      ...payload,
    }),
    connectionLost: (online, { payload: limitMet }: PayloadAction<Problem | null>) => ({
      ...online,
      reconnecting: true,
      limitMet,
    }),
    connectionRestored: (online) => ({ ...online, reconnecting: false, limitMet: null }),
  },
  selectors: {
    selectMatch: (online) => online.match,
    selectTurnEndsAt: (online) => online.clock?.endsAt ?? null,
    selectIsReconnecting: (online) => online.reconnecting,
    selectIsSeatUnkept: (online) => online.isSeatUnkept,
  },
});

export const {
  matchChanged,
  clockSet,
  presenceChanged,
  reacted,
  reactionFaded,
  seatFound,
  seatKeepingChanged,
  connectionLost,
  connectionRestored,
} = onlineSlice.actions;
export const selectOnline = onlineSlice.selectSlice;
export const { selectMatch, selectTurnEndsAt, selectIsReconnecting, selectIsSeatUnkept } =
  onlineSlice.selectors;

/** The id of the game in the store, if it is a match in which this browser has a seat. */
export const selectSeatedMatchId = ({ board, online }: RootState): string | null =>
  board.id === online.seatedIn ? board.id : null;

export const selectIsRematchOffered = ({ board, online: { match } }: RootState): boolean =>
  match?.id === board.id && match.rematch !== null && match.rematch.by !== board.ownSeat;
