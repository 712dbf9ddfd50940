import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { MatchView } from '../../formats/api/matches';

/** What a match has beyond the game itself, which is in `board`, `fleet` and `shots` as ever. */
export type MatchFacts = Pick<MatchView, 'id' | 'phase' | 'ending' | 'claimableAt' | 'rematch'>;

export interface OnlineState {
  match: MatchFacts | null;
  reconnecting: boolean;
}

const initialState: OnlineState = { match: null, reconnecting: false };

export const onlineSlice = createSlice({
  name: 'online',
  initialState,
  reducers: {
    matchChanged: (online, { payload: match }: PayloadAction<MatchFacts>) => ({ ...online, match }),
    connectionLost: (online) => ({ ...online, reconnecting: true }),
    connectionRestored: (online) => ({ ...online, reconnecting: false }),
  },
  selectors: {
    selectMatch: (online) => online.match,
    selectIsReconnecting: (online) => online.reconnecting,
  },
});

export const { matchChanged, connectionLost, connectionRestored } = onlineSlice.actions;
export const { selectMatch, selectIsReconnecting } = onlineSlice.selectors;
