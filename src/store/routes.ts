import { createAction, type Middleware } from '@reduxjs/toolkit';
import type { ReasonCode } from '@/rules/battleship/review';
import type { Seat } from '@/rules/battleship/types';
import type { RoomKey } from '@/services/api/roomsApi';
import type { ListenerApi, StartListening } from './types';

/** The first pattern that begins an address names its route. */
export const ROUTE_PATTERNS = {
  solo: '/solo/:subject?',
  versus: '/versus/:subject?',
  hotseat: '/hotseat/:subject?',
  daily: '/daily',
  calendar: '/calendar',
  campaign: '/campaign/:subject?',
  fleet: '/fleet/:subject?',
  rules: '/rules',
  analysis: '/analysis',
  practice: '/practice',
  scouting: '/scouting',
  position: '/minesweeper/odds/:subject?',
  minesweeper: '/minesweeper',
  game: '/game/:subject?',
  replay: '/replay/:subject?',
  games: '/games',
  profile: '/profile',
  join: '/join/:subject?/:code?',
  match: '/match/:subject',
  newMatch: '/match',
  joinRoom: '/room/:subject/join/:code?',
  watchRoom: '/room/:subject/watch/:code?',
  hostRoom: '/room/:subject/host/:code?',
  room: '/room/:subject',
  newRoom: '/room',
  home: /^\/$/,
};

export type RouteName = keyof typeof ROUTE_PATTERNS | 'unknown';

/** An invitation's code is a secret, so it is no part of this. */
export interface Route {
  name: RouteName;
  /** The id of a game or a match, or the text of a link. */
  subject: string;
  query: Partial<Record<string, string>>;
}

export const paths = {
  home: (): string => '/',
  sample: (): string => '/solo/sample',
  inspectSample: (): string => '/replay/sample?inspector',
  daily: (date?: string): string => (date ? `/daily?date=${date}` : '/daily'),
  calendar: (date?: string): string => (date ? `/calendar?date=${date}` : '/calendar'),
  campaign: (opponent?: string): string => (opponent ? `/campaign/${opponent}` : '/campaign'),
  fleet: (code: string): string => `/fleet/${code}`,
  rules: (use?: 'match' | 'room'): string => (use ? `/rules?for=${use}` : '/rules'),
  analysis: (): string => '/analysis',
  /** With a reason, only that kind of mistake. A needless guess is Minesweeper's one kind. */
  practice: (reason?: ReasonCode | 'needless'): string =>
    reason ? `/practice?reason=${reason}` : '/practice',
  practiseMinefield: (id: string): string => `/practice?reason=needless&game=${id}`,
  /** With no player, the opponent who was played last. */
  scouting: (player?: string, board = ''): string =>
    player ? `/scouting?${new URLSearchParams({ player, board })}` : '/scouting',
  minesweeper: (): string => '/minesweeper',
  /** With no text, it asks for the size of a blank one. */
  position: (text = ''): string => `/minesweeper/odds/${text}`,
  game: (id: string): string => `/game/${id}`,
  /** The game is there only for its fleet, which is placed and then sent to a friend. */
  challenge: (id: string): string => `/game/${id}?challenge`,
  replay: (code: string): string => `/replay/${code}`,
  games: (showing?: 'statistics' | 'abandoned'): string => (showing ? `/games?${showing}` : '/games'),
  profile: (): string => '/profile',
  match: (id: string): string => `/match/${id}`,
  join: (id: string, code: string): string => `/join/${id}/${code}`,
  newMatch: (): string => '/match',
  /** With no id, where a room is made or found. */
  room: (id?: string): string => (id ? `/room/${id}` : '/room'),
  joinRoom: (id: string, code: string): string => `/room/${id}/join/${code}`,
  /** A room's standings, or one of its rounds or duels, for a member or on a projector. */
  inRoom({ id, isWatching }: RoomKey, part?: `round=${number}` | `duel=${string}`): string {
    const query = [isWatching && 'watch', part].filter(Boolean).join('&');
    return `/room/${id}${query && `?${query}`}`;
  },
  /** On a game's own path, so that Back leaves the review and a reload keeps it. */
  review: (gamePath: string, seat?: Seat, step?: number): string =>
    `${gamePath}?review${seat === undefined ? '' : `=${seat}`}${step === undefined ? '' : `&step=${step}`}`,
};

/** The player went to an address. Time travel never changes the address, so it never brings this about. */
export const routeOpened = createAction<Route>('route/opened');

/** Where the player is, and where they were before. Each is `null` until there has been such a route. */
export interface Address {
  readonly current: Route | null;
  readonly previous: Route | null;
}

/**
 * The store's one record of the address. It is kept by middleware and not in the state, because time travel
 * changes the state and leaves the address alone.
 */
export function createAddress(): { address: Address; addressMiddleware: Middleware } {
  const address: Address = { current: null, previous: null };
  const addressMiddleware: Middleware = () => (next) => (action) => {
    if (routeOpened.match(action))
      Object.assign(address, { current: action.payload, previous: address.current });
    return next(action);
  };
  return { address, addressMiddleware };
}

/** These show the game in the store. Their query only says how. */
export const GAME_ROUTES: RouteName[] = ['game', 'replay', 'match'];

/** The path of the game that a route shows, without its query, or '' if it shows none. */
export const gamePathOf = (route: Route | null): string =>
  route?.name === 'game' || route?.name === 'replay' || route?.name === 'match'
    ? paths[route.name](route.subject)
    : '';

const placeOf = ({ name, subject, query }: Route): string =>
  JSON.stringify([name, subject, GAME_ROUTES.includes(name) || query]);

/** Runs an effect when one of these routes opens. Its signal aborts when the player goes elsewhere. */
export function listenForRoute(
  startListening: StartListening,
  names: RouteName[],
  effect: (route: Route, api: ListenerApi) => unknown,
): void {
  startListening({
    actionCreator: routeOpened,
    effect: async ({ payload: route }, api) => {
      const { previous } = api.extra.address;
      if (previous && placeOf(route) === placeOf(previous)) return;
      api.cancelActiveListeners();
      if (!names.includes(route.name)) return;
      await effect(route, api);
      // An effect that returned would abort its signal, and so end what it started.
      await api.condition(() => false);
    },
  });
}
