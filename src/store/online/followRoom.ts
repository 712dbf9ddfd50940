import { isAnyOf } from '@reduxjs/toolkit';
import type { MatchView } from '@/formats/api/matches';
import type { RoomEvent } from '@/formats/api/rooms';
import { ok } from '@/lib/result';
import { memberRooms, roomNote, roomOfGame, type RoomNote } from '@/services/api/storedSecrets';
import { changesSession } from '@/store/account';
import { recordOpened } from '@/store/game/record';
import { selectGameId, selectIsRacing } from '@/store/game/selectors';
import type { Question } from '@/store/questions';
import { GAME_ROUTES, listenForRoute, paths, routeOpened } from '@/store/routes';
import type { Extra, RootState, StartListening } from '@/store/types';
import { askUntilAnswered, stayConnected } from './connection';
import {
  duelHeard,
  duelLost,
  ownGameFound,
  placeChanged,
  roomHeard,
  roomLost,
  selectOwnRow,
  selectRoom,
  selectRoomPlace,
  selectRoundsOver,
  type RoomPlace,
} from './room';

// A room's games have their usual addresses, so a room is followed across several. Each job here is a question:
// the state names what is wanted, and the work ends when that name changes.

const latestRound = ({ rounds }: RoomNote): number => Math.max(0, ...Object.values(rounds));

function placeAt({ address, localValues }: Extra, before: RoomPlace | null): RoomPlace | null {
  if (!address.current) return null;
  const { name, subject, query } = address.current;
  if (name === 'room') {
    const round = Number(query.round) || undefined;
    return { id: subject, isWatching: 'watch' in query, round, duel: query.duel };
  }
  if (!GAME_ROUTES.includes(name)) return null;
  const room = roomOfGame(localValues, subject);
  // An old game that is opened from the library needs no connection.
  const isCurrent = room?.standing === 'live' && room.rounds[subject] === latestRound(room);
  if (room && (isCurrent || room.id === before?.id))
    return { id: room.id, isWatching: false, isAtGame: true, gameId: subject };
  return before && { id: before.id, isWatching: before.isWatching, isAtGame: true };
}

const streamQuestion: Question = {
  // Who is signed in decides which secrets may be used.
  selectKey: ({ room: { place }, account }) => place && [place.id, place.isWatching, account.email].join(),
  async ask(api) {
    const { dispatch, getState, extra } = api;
    const rooms = extra.server?.rooms;
    if (!rooms) return;
    const key = selectRoomPlace(getState())!;
    function onEvent(event: RoomEvent): void {
      const roundBefore = selectRoom(getState())?.round ?? Infinity;
      dispatch(roomHeard({ event, heardAt: extra.steadyNow() }));
      const isNews = event.name ?? event.expiresAt ?? event.phase ?? event.you !== undefined;
      const { name, expiresAt, you, phase, round } = selectRoom(getState())!;
      if (isNews && !key.isWatching)
        rooms!.amend(key.id, { name, expiresAt, you, standing: phase === 'over' ? 'over' : 'live' });
      // Nobody is at a projector to take it from an old duel or round to the new standings.
      const place = selectRoomPlace(getState());
      if (key.isWatching && round > roundBefore && (place?.duel ?? place?.round))
        extra.navigate(paths.inRoom(key));
    }

    const problem = await stayConnected(api, {
      listen: (...connection) => rooms.listen(key, ...connection),
      onEvent,
    });
    if (!key.isWatching && ['not-found', 'no-seat'].includes(problem.code))
      rooms.amend(key.id, { standing: 'closed' });
    const losesGame = selectIsRacing(getState());
    dispatch(roomLost(problem));
    if (losesGame) extra.navigate(paths.room(key.id), { replace: true });
    // Otherwise a visit to the next address would start it again.
    await api.condition(() => false);
  },
};

/** Names the room and the round, while the player has a game in that round. */
function selectRoundPlayed(state: RootState): string | null {
  const [room, status] = [selectRoom(state), selectOwnRow(state)?.status];
  return room?.phase === 'playing' && ['playing', 'won', 'lost'].includes(status ?? '')
    ? `${room.id} ${room.round}`
    : null;
}

/** Takes the player to each new game, once, so that they can come back to the room while it is under way. */
const ownGameQuestion: Question = {
  selectKey: selectRoundPlayed,
  async ask({ dispatch, getState, extra, pause, signal }) {
    const { id, round } = selectRoom(getState())!;
    const { duel, status } = selectOwnRow(getState())!;
    const rounds = roomNote(extra.localValues, id)?.rounds ?? {};
    const known = Object.keys(rounds).find((gameId) => rounds[gameId] === round);
    const take = askUntilAnswered(() => extra.server!.rooms.takeGame(id, round, duel?.id), signal);
    const gameId = known ? ok(known) : await pause(dispatch(take));
    if (!gameId.ok) return;
    const path = (duel ? paths.match : paths.game)(gameId.value);
    dispatch(ownGameFound({ round, path }));
    if (!known && status === 'playing') extra.navigate(path);
  },
};

/** When a round is over its secret is told, and the player's game goes into the library. */
const savingQuestion: Question = {
  selectKey(state) {
    const [room, roundsOver] = [selectRoom(state), selectRoundsOver(state)];
    return room?.you && roundsOver > 0 ? `${room.id} ${roundsOver}` : null;
  },
  async ask({ dispatch, getState, extra, pause, signal }) {
    const { id, settings } = selectRoom(getState())!;
    const { rooms } = extra.server!;
    const lastRound = selectRoundsOver(getState());
    await pause(dispatch(askUntilAnswered(() => rooms.saveGames(id, lastRound, extra.library), signal)));

    // A duel's own stream tells its screen.
    const gameId = selectGameId(getState());
    const round = roomNote(extra.localValues, id)?.rounds[gameId ?? ''] ?? Infinity;
    const isStale = (): boolean => selectIsRacing(getState()) && selectGameId(getState()) === gameId;
    if (settings.kind !== 'race' || round > lastRound || !isStale()) return;
    if (selectOwnRow(getState())?.timedOut) return extra.navigate(paths.room(id), { replace: true });
    const game = await pause(dispatch(askUntilAnswered(() => rooms.raceGame(id, gameId!), signal)));
    if (game.ok && isStale()) dispatch(recordOpened(game.value));
  },
};

const duelQuestion: Question = {
  selectKey: (state) => (selectRoom(state) && selectRoomPlace(state)?.duel) ?? null,
  async ask(api) {
    const { dispatch, getState, extra } = api;
    const place = selectRoomPlace(getState())!;
    const problem = await stayConnected<MatchView>(api, {
      listen: (...connection) => extra.server!.rooms.watchDuel(place, place.duel!, ...connection),
      onEvent: (view) => dispatch(duelHeard(view)),
    });
    dispatch(duelLost(problem));
  },
};

export const ROOM_QUESTIONS = [streamQuestion, ownGameQuestion, savingQuestion, duelQuestion];

export function listenForRooms(startListening: StartListening): void {
  startListening({
    matcher: isAnyOf(routeOpened, changesSession),
    effect: (_, { dispatch, getState, extra }) => {
      const before = selectRoomPlace(getState());
      const place = placeAt(extra, before);
      if (JSON.stringify(place) !== JSON.stringify(before)) dispatch(placeChanged(place));
    },
  });

  // A player who finished early may have left before the round was over.
  listenForRoute(startListening, ['home', 'games'], (_, { extra: { server, localValues, library } }) => {
    for (const room of memberRooms(localValues))
      void server?.rooms.saveGames(room.id, latestRound(room), library);
  });
}
