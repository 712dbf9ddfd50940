import { createServerApi } from '@/services/api/connect';
import { profileApi } from '@/store/api/server';
import { syncGames } from '@/store/sync';
import { freshBrowser } from '../../support/library';
import { testStore, visit } from '../../support/store';

/** Gives a function that makes a browser without its screens: its storage, its client of the server, and a store. */
export function devicesOf(server) {
  const made = [];
  afterEach(async () => {
    jest.restoreAllMocks();
    for (const device of made.splice(0)) await device.close();
  });

  /** `prepare` is given the empty storage, to leave in it what an earlier visit would have. */
  return async function openDevice(email?, prepare?) {
    const stored = new Map();
    const localValues = {
      read: (key) => JSON.parse(stored.get(key) ?? 'null'),
      write: (key, value) => stored.set(key, JSON.stringify(value)),
      watch() {},
      refusedKeys: () => [],
    };
    const openTab = freshBrowser(localValues);
    await prepare?.(stored);
    const [library, forSync] = [openTab(), openTab()];
    // Each connects now, while the global database is this browser's.
    await Promise.all([library.listAll(), forSync.listAll()]);
    const onScreen = new Set();
    const api = createServerApi(`${server.address}api/`, localValues, forSync, (id) => onScreen.has(id));
    const store = testStore({
      localValues,
      server: api,
      library,
    });
    const syncState = () => store.getState().account.sync;
    /** Compares every game, and resolves when that is done or has failed. */
    function syncAll() {
      store.dispatch(syncGames());
      return until(store, () => !store.getState().account.email || syncState().status !== 'working');
    }
    const signIn = (address, keepGamesOut?) =>
      store.dispatch(profileApi.endpoints.signIn.initiate({ email: address, keepGamesOut }));
    const signOut = (removeGames = false) =>
      store.dispatch(profileApi.endpoints.signOut.initiate({ removeGames }));
    if (email) await signIn(email);

    function close() {
      store.dispatch(visit('home'));
      stored.clear();
      store.dispatch(syncGames());
      return api.sync.run('all');
    }
    made.push({ close });
    return { ...api, library, store, stored, onScreen, signIn, signOut, syncAll, syncState };
  };
}

/** Resolves once the condition holds, looking again whenever the source changes. */
export const until = (source, condition) =>
  new Promise((resolve) => {
    const look = () => condition() && resolve(unsubscribe());
    const unsubscribe = source.subscribe(look);
    look();
  });

/** The next request that matches gets through, but its reply is lost. */
export function loseReplyTo(ending) {
  const real = fetch;
  const spy = jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
    const response = await real(url, options);
    if (!url.split('?')[0].endsWith(ending)) return response;
    spy.mockRestore();
    throw new TypeError('Failed to fetch');
  });
}
