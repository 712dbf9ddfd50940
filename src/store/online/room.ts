import { createSlice, original, type PayloadAction } from '@reduxjs/toolkit';
import { withMatchEvent } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import { withRoomEvent } from '@/formats/api/roomEvents';
import type { LiveRoom, RoomEvent, RoomPlayer } from '@/formats/api/rooms';
import type { Problem } from '@/lib/result';
import type { RoomKey } from '@/services/api/roomsApi';

/** Where in a room the address is: at the room, at one of its rounds or duels, or at a game that was reached from it. */
export interface RoomPlace extends RoomKey {
  round?: number;
  duel?: string;
  isAtGame?: boolean;
  /** Set where that game is the player's own in the room. */
  gameId?: string;
}

/** The player's game in the latest round. */
interface OwnGame {
  round: number;
  path: string;
}

interface RoomState {
  place: RoomPlace | null;
  live: LiveRoom | null;
  /** When the race ends, by this device's steady clock. */
  endsAt: number | null;
  ownGame: OwnGame | null;
  watchedDuel: MatchView | null;
  /** Why the room, or the watched duel, can no longer be followed. */
  problem: Problem | null;
}

const initialState: RoomState = {
  place: null,
  live: null,
  endsAt: null,
  ownGame: null,
  watchedDuel: null,
  problem: null,
};

export const roomSlice = createSlice({
  name: 'room',
  initialState,
  reducers: {
    placeChanged(room, { payload: place }: PayloadAction<RoomPlace | null>) {
      const stays = place?.id === room.place?.id && place?.isWatching === room.place?.isWatching;
      if (!stays) return { ...initialState, place };
      return { ...room, place, watchedDuel: null, problem: room.live ? null : room.problem };
    },
    roomHeard(room, { payload: { event, heardAt } }: PayloadAction<{ event: RoomEvent; heardAt: number }>) {
      const before = original(room)!;
      const { timeLeft } = event;
      const endsAt = timeLeft === undefined ? before.endsAt : timeLeft === null ? null : heardAt + timeLeft;
      return {
        ...before,
        live: withRoomEvent(before.live, event),
        endsAt,
        problem: before.live && before.problem,
      };
    },
    roomLost: ({ place }, { payload: problem }: PayloadAction<Problem>) => ({
      ...initialState,
      place,
      problem,
    }),
    ownGameFound(room, { payload }: PayloadAction<OwnGame>) {
      room.ownGame = payload;
    },
    duelHeard(room, { payload: view }: PayloadAction<MatchView>) {
      return { ...room, watchedDuel: withMatchEvent(room.watchedDuel, view) };
    },
    duelLost(room, { payload: problem }: PayloadAction<Problem>) {
      room.problem = problem;
    },
  },
  selectors: {
    selectRoomPlace: (room) => room.place,
    /** Clearing a race's board wins nothing by itself, so there the game's own screens must not say so. */
    selectIsAtRace: ({ place, live }) => place !== null && live?.settings.kind !== 'tournament',
    selectRoom: (room) => room.live,
    selectRoomProblem: (room) => room.problem,
    selectRaceEndsAt: (room) => room.endsAt,
    selectWatchedDuel: (room) => room.watchedDuel,
    selectOwnRow: ({ live }): RoomPlayer | undefined => live?.players.find(({ id }) => id === live.you),
    selectOwnGamePath: ({ live, ownGame }) =>
      ownGame && ownGame.round === live?.round ? ownGame.path : null,
    /** The latest round to be over, or 0. */
    selectRoundsOver: ({ live }) => (live ? live.round - Number(live.phase === 'playing') : 0),
  },
});

export const { placeChanged, roomHeard, roomLost, ownGameFound, duelHeard, duelLost } = roomSlice.actions;
export const {
  selectRoomPlace,
  selectIsAtRace,
  selectRoom,
  selectRoomProblem,
  selectRaceEndsAt,
  selectWatchedDuel,
  selectOwnRow,
  selectOwnGamePath,
  selectRoundsOver,
} = roomSlice.selectors;
