import type { MoveReply, MoveRequest, ServerGame } from '@/formats/api/games';
import type { MatchView } from '@/formats/api/matches';
import type { CreatedRoom, Joined, NewRoom, RoomEvent, RoomInvitation, RoomView } from '@/formats/api/rooms';
import { checkRecord } from '@/formats/record/checkRecord';
import { hasBegun } from '@/formats/record/compareRecords';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { freshId } from '@/lib/random';
import { fail, ok, type Failure, type Result } from '@/lib/result';
import type { Library } from '@/services/library/types';
import type { LocalValues } from '@/services/localValues';
import { currentOwner, type Owner } from '@/services/ownership';
import { follow, type Call, type Http } from './http';
import { MOVE_PATIENCE_MS } from './retry';
import { createHeldRooms, createSeats, isMember, type HeldRoom, type RoomNote } from './storedSecrets';

/** A room, and whether it is seen by its watchers' code. One browser can show the projector's view beside the host's. */
export interface RoomKey {
  id: string;
  isWatching?: boolean;
}

/** Rooms, by their ids. Their secrets and codes stay in here, and never reach the store. */
export interface RoomsApi {
  amend(id: string, changes: Partial<RoomNote>): void;
  /** Gives the new room's id. */
  create(room: NewRoom): Promise<Result<string>>;
  /** `null` if this browser is in the room already. */
  invitation(id: string, code: string): Promise<Result<RoomInvitation | null>>;
  join(id: string, code: string, name: string): Promise<Result<unknown>>;
  /** Keeps the code of a watchers' link, or the secret of a host's. */
  enter(key: RoomKey, code: string): Promise<Result<unknown>>;
  leave(id: string): Promise<Result<unknown>>;
  /** Requests to the paths under the room's own. */
  in(key: RoomKey): Call;
  listen(key: RoomKey, onEvent: (event: RoomEvent) => void, signal: AbortSignal): Promise<Failure>;
  watchDuel(
    key: RoomKey,
    duel: string,
    onView: (view: MatchView) => void,
    signal: AbortSignal,
  ): Promise<Failure>;
  /** Notes the player's game in a round, and gives its id. A duel comes with its id, and gets a seat. */
  takeGame(id: string, round: number, duel?: string): Promise<Result<string>>;
  /** The player's own game in a race, whether or not its round is over. */
  raceGame(id: string, gameId: string): Promise<Result<CheckedRecord>>;
  move(id: string, gameId: string, move: MoveRequest): Promise<Result<MoveReply>>;
  pastGame(key: RoomKey, round: number, player: number): Promise<Result<CheckedRecord>>;
  /** Puts the player's games into the library, as far as this round or the first that is not over. */
  saveGames(id: string, lastRound: number, library: Library): Promise<Result<unknown>>;
}

const notInRoom = fail({ code: 'not-in-room' });

const pathOf = (id: string, rest = ''): string => `rooms/${encodeURIComponent(id)}${rest}`;

export function createRoomsApi(http: Http, values: LocalValues): RoomsApi {
  const rooms = createHeldRooms(values);
  const seats = createSeats(values);

  const tokenFor = ({ id, isWatching }: RoomKey): string | undefined =>
    rooms.find(id)?.[isWatching ? 'watchCode' : 'secret'];

  const callIn =
    (key: RoomKey, patienceMs?: number): Call =>
    async (method, rest, body) => {
      const token = tokenFor(key);
      return token ? http.as(token, patienceMs)(method, pathOf(key.id, rest), body) : notInRoom;
    };

  async function followIn<T>(key: RoomKey, rest: string, onEvent: (event: T) => void, signal: AbortSignal) {
    const token = tokenFor(key);
    return token ? follow(http, pathOf(key.id, rest), token, onEvent, signal) : notInRoom;
  }

  function keep(id: string, owner: Owner, changes: Partial<HeldRoom>): void {
    const fresh = { id, name: '', expiresAt: 0, isHost: false, you: null, rounds: {}, savedTo: 0 };
    rooms.add({ ...fresh, standing: 'live', ...rooms.find(id), owner, ...changes });
  }

  const noteGame = (id: string, gameId: string, round: number): void =>
    rooms.amend(id, { rounds: { ...rooms.find(id)?.rounds, [gameId]: round } });

  /** A duel is an ordinary match, whose seat has the player's secret. */
  function takeSeat(id: string, duel: string, standing: 'duel' | 'over'): void {
    const { secret, owner = null } = rooms.find(id) ?? {};
    if (secret)
      seats.add({ id: duel, owner, secret, standing, since: 0, enemy: null, rematchAnswered: true });
  }

  async function pastGame(key: RoomKey, round: number, player: number): Promise<Result<CheckedRecord>> {
    const record = await callIn(key)<GameRecord>('GET', `/rounds/${round}/games/${player}`);
    return record.ok ? checkRecord(record.value) : record;
  }

  return {
    amend: rooms.amend,
    in: callIn,
    pastGame,
    listen: (key, ...rest) => followIn(key, '', ...rest),
    watchDuel: (key, duel, ...rest) => followIn(key, `/duels/${encodeURIComponent(duel)}`, ...rest),

    async create(room) {
      const owner = currentOwner(values);
      const made = await http.as()<CreatedRoom>('POST', 'rooms', room);
      if (!made.ok) return made;
      const { id, name, expiresAt } = made.value.room;
      keep(id, owner, { name, expiresAt, isHost: true, secret: made.value.secret });
      return ok(id);
    },

    invitation: async (id, code) =>
      isMember(rooms.find(id)) ? ok(null) : http.as(code)('GET', pathOf(id, '/invitation')),

    async join(id, code, name) {
      const held = rooms.find(id);
      if (isMember(held)) return ok(null);
      // Kept before it is sent, so that a lost reply does not lose the place.
      const secret = (held?.standing === 'joining' && held.secret) || freshId();
      keep(id, currentOwner(values), { standing: 'joining', secret, isHost: false, you: null, rounds: {} });
      const joined = await http.as(code)<Joined>('POST', pathOf(id, '/players'), { name, secret });
      if (joined.ok) rooms.amend(id, { standing: 'live', you: joined.value.id });
      return joined;
    },

    async enter({ id, isWatching }, code) {
      const held = rooms.find(id);
      // The host's secret would take the place of the only copy of the player's.
      if (!isWatching && isMember(held) && !held?.isHost) return fail({ code: 'in-room-already' });
      const room = await http.as(code)<RoomView>('GET', pathOf(id));
      if (!room.ok) return room;
      const { name, expiresAt, role } = room.value;
      const way = isWatching
        ? { watchCode: code }
        : { secret: code, standing: 'live' as const, isHost: role === 'host' };
      return ok(keep(id, held ? (held.owner ?? null) : currentOwner(values), { name, expiresAt, ...way }));
    },

    async leave(id) {
      const left = await callIn({ id })('DELETE', `/players/${rooms.find(id)?.you}`);
      return left.ok ? ok(rooms.amend(id, { standing: 'closed' })) : left;
    },

    async takeGame(id, round, duel) {
      const game = duel ? ok({ id: duel }) : await callIn({ id })<ServerGame>('GET', '/game');
      if (!game.ok) return game;
      if (duel) takeSeat(id, duel, 'duel');
      noteGame(id, game.value.id, round);
      return ok(game.value.id);
    },

    async raceGame(id, gameId) {
      const live = await callIn({ id })<ServerGame>('GET', '/game');
      if (!live.ok) return live;
      const { record } = live.value;
      const isSecretKept = !(record.kind === 'battleship' ? record.seats[1] : record).layout;
      if (record.id === gameId && isSecretKept) return checkRecord(record);
      const { rounds, you } = rooms.find(id) ?? {};
      return rounds && you ? pastGame({ id }, rounds[gameId], you) : notInRoom;
    },

    move: (id, gameId, move) =>
      callIn({ id }, MOVE_PATIENCE_MS)('POST', `/moves?round=${rooms.find(id)?.rounds[gameId]}`, move),

    async saveGames(id, lastRound, library) {
      for (let room = rooms.find(id); room?.you && room.savedTo < lastRound; room = rooms.find(id)) {
        const round = room.savedTo + 1;
        const game = await pastGame({ id }, round, room.you);
        if (game.ok) {
          const { record } = game.value;
          // These say whose game it is.
          noteGame(id, record.id, round);
          if ('ownSeat' in record) takeSeat(id, record.id, 'over');
          const saved = hasBegun(record) ? await library.adopt(game.value) : ok(null);
          if (!saved.ok) return saved;
        } else if (game.error.code !== 'not-found') return game;
        rooms.amend(id, { savedTo: round });
      }
      return ok(null);
    },
  };
}
