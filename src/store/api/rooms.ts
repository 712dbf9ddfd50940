import type {
  NewRoom,
  RoomChange,
  RoomInvitation,
  RoomLinks,
  RoundGames,
  RoundSummary,
} from '@/formats/api/rooms';
import { makeLink } from '@/formats/link/link';
import { isPlayable, summarise } from '@/formats/record/summarise';
import { localDate } from '@/lib/dates';
import { fail, ok } from '@/lib/result';
import type { Call } from '@/services/api/http';
import type { RoomKey } from '@/services/api/roomsApi';
import { paths } from '@/store/routes';
import { api, thenGo, type QueryFn } from './api';
import { fromServer, hideSecret, showSecret, withoutReply, type SecretRef } from './server';

export interface RoundKey extends RoomKey {
  round: number;
}

export interface RoomCode extends RoomKey {
  code: SecretRef;
}

interface HiddenLinks {
  invitation: SecretRef;
  shortCode: SecretRef;
  watch: SecretRef;
  host: SecretRef | null;
  /** No other device can reach the server. */
  isLocal: boolean;
}

/** Each is a request of the host's, whose outcome the room's stream brings to everyone. */
type HostOrder =
  | { to: 'start' }
  | { to: 'endRound'; round: number }
  | { to: 'change'; change: RoomChange }
  | { to: 'play'; name: string }
  | { to: 'rename'; player: number; name: string }
  | { to: 'remove'; player: number };

function requestFor(order: HostOrder): Parameters<Call> {
  switch (order.to) {
    case 'start':
      return ['POST', '/rounds'];
    case 'endRound':
      return ['POST', `/rounds/${order.round}/end`];
    case 'change':
      return ['PATCH', '', order.change];
    case 'play':
      return ['POST', '/players', { name: order.name }];
    case 'rename':
      return ['PATCH', `/players/${order.player}`, { name: order.name }];
    case 'remove':
      return ['DELETE', `/players/${order.player}`];
  }
}

/** Text that a header cannot carry would fail as if the server were out of reach. */
const byLink = <T>(...[call]: Parameters<typeof fromServer<RoomCode, T>>): QueryFn<RoomCode, T> =>
  fromServer(async (server, key, services) =>
    /^[\w-]+$/.test(showSecret(key.code))
      ? call(server, key, services)
      : fail({ code: 'no-seat', why: 'room' }),
  );

// The standings and the player's own game are live, so online/followRoom has them.
export const roomsApi = api.injectEndpoints({
  endpoints: (build) => ({
    /** `null` if this browser is in the room already. */
    roomInvitation: build.query<RoomInvitation | null, RoomCode>({
      queryFn: byLink(({ rooms }, { id, code }) => rooms.invitation(id, showSecret(code))),
      onQueryStarted: thenGo((invitation, { id }) => (invitation ? null : paths.room(id)), true),
    }),
    /** Opens a watchers' or a host's link, whose code then leaves the address. */
    roomEntry: build.query<unknown, RoomCode>({
      queryFn: byLink(({ rooms }, key) => rooms.enter(key, showSecret(key.code))),
      onQueryStarted: thenGo((_, key) => paths.inRoom(key), true),
    }),
    roomLinks: build.query<HiddenLinks, RoomKey>({
      queryFn: fromServer(async ({ rooms }, key) => {
        const links = await rooms.in(key)<RoomLinks>('GET', '/links');
        if (!links.ok) return links;
        const { invitation, watch, host } = links.value;
        return ok({
          invitation: hideSecret(invitation.link),
          shortCode: hideSecret(invitation.shortCode),
          watch: hideSecret(watch.link),
          host: host && hideSecret(host.link),
          isLocal: invitation.notice !== null,
        });
      }),
    }),
    roundSummary: build.query<RoundSummary, RoundKey>({
      queryFn: fromServer(({ rooms }, key) => rooms.in(key)<RoundSummary>('GET', `/rounds/${key.round}`)),
    }),
    roundGames: build.query<RoundGames, RoundKey>({
      queryFn: fromServer(({ rooms }, key) => rooms.in(key)<RoundGames>('GET', `/rounds/${key.round}/games`)),
    }),

    createRoom: build.mutation<string, NewRoom>({
      queryFn: fromServer(({ rooms }, room) => rooms.create(room)),
      onQueryStarted: thenGo((id) => paths.room(id)),
    }),
    joinRoom: build.mutation<null, RoomCode & { name: string }>({
      queryFn: fromServer(async ({ rooms }, { id, code, name }) =>
        withoutReply(await rooms.join(id, showSecret(code), name)),
      ),
      onQueryStarted: thenGo((_, { id }) => paths.room(id), true),
    }),
    leaveRoom: build.mutation<unknown, string>({
      queryFn: fromServer(({ rooms }, id) => rooms.leave(id)),
      onQueryStarted: thenGo(() => paths.room(), true),
    }),
    hostRoom: build.mutation<null, HostOrder & { id: string }>({
      queryFn: fromServer(async ({ rooms }, order) =>
        withoutReply(await rooms.in(order)(...requestFor(order))),
      ),
    }),
    downloadResults: build.mutation<unknown, string>({
      queryFn: fromServer(async ({ rooms }, id, { download, now }) => {
        const table = await rooms.in({ id })<ArrayBuffer>('GET', '/results.csv');
        const name = `hindsight-room-${localDate(now())}.csv`;
        return table.ok ? ok(download(name, table.value, 'text/csv')) : table;
      }),
    }),
    /** Goes to the game as a link's replay, which is never saved as the viewer's own. */
    replayGame: build.mutation<unknown, RoundKey & { player: number }>({
      queryFn: fromServer(async ({ rooms }, key, { navigate }) => {
        const game = await rooms.pastGame(key, key.round, key.player);
        if (!game.ok) return game;
        // A minefield whose time ran out must stop where its moves do, as an imported recording does.
        const stop = isPlayable(summarise(game.value)) && { imported: true as const };
        const link = makeLink({ ...game.value.record, ...stop });
        return link.ok ? ok(navigate(paths.replay(link.value))) : link;
      }),
    }),
  }),
});
