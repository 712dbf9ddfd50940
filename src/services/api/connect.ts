import { SERVER_MARK } from '@/formats/api/client';
import { createLibrary } from '@/services/library/createLibrary';
import type { Library } from '@/services/library/types';
import { localValues, type LocalValues } from '@/services/localValues';
import { createOwners, type Owners } from '@/services/sync/createOwners';
import { createSync, type Sync } from '@/services/sync/createSync';
import { createAccount, type Account } from './account';
import { createGamesApi, type GamesApi } from './gamesApi';
import { createHttp } from './http';
import { createMatchesApi, type MatchesApi } from './matchesApi';
import { createQueueApi, type QueueApi } from './queueApi';
import { createRoomsApi, type RoomsApi } from './roomsApi';

export interface ServerApi {
  account: Account;
  games: GamesApi;
  matches: MatchesApi;
  rooms: RoomsApi;
  owners: Owners;
  queue: QueueApi;
  sync: Sync;
}

/** `library` must be a connection of its own, so that the page hears of downloads as it does of another tab's moves. */
export function createServerApi(
  address: string,
  values: LocalValues,
  library: Library,
  isOnScreen: (id: string) => boolean,
): ServerApi {
  const http = createHttp(address);
  const account = createAccount(http, values);
  const games = createGamesApi(account.call);
  const owners = createOwners(values, library, account);
  const queue = createQueueApi(http, address, values);
  const sync = createSync({ values, library, account, owners, isOnScreen });
  const rooms = createRoomsApi(http, values);
  return { account, games, matches: createMatchesApi(http, values), rooms, owners, queue, sync };
}

/** Where the API is. A static host does not say. */
const apiAddress = (): string | undefined =>
  document.head.querySelector<HTMLMetaElement>(`meta[name="${SERVER_MARK}"]`)?.content;

export const hasServer = (): boolean => apiAddress() !== undefined;

/** The server's client, or `null` on a static host. */
export function connectToServer(): ServerApi | null {
  const address = apiAddress();
  if (address === undefined) return null;
  return createServerApi(address, localValues, createLibrary(localValues), (id) =>
    location.hash.includes(id),
  );
}

/** Calls back now, and whenever the player or the network comes back. */
export function whenInUse(callback: () => void): void {
  const unlessHidden = (): void => void (document.hidden || callback());
  addEventListener('online', unlessHidden);
  document.addEventListener('visibilitychange', unlessHidden);
  unlessHidden();
}
