import { createServerApi } from '../../../src/services/api/createServerApi';
import { freshBrowser } from '../../support/library';
import { testStore } from '../../support/store';

/** Gives a function that makes a browser without its screens: its storage, its client of the server, and a store. */
export function devicesOf(server) {
  const made = [];
  afterEach(async () => {
    jest.restoreAllMocks();
    for (const device of made.splice(0)) await device.close();
  });

  return async function openDevice(email?) {
    const openTab = freshBrowser();
    const [library, forSync] = [openTab(), openTab()];
    // Each connects now, while the global database is this browser's.
    await Promise.all([library.listAll(), forSync.listAll()]);
    const stored = new Map();
    const localValues = {
      read: (key) => JSON.parse(stored.get(key) ?? 'null'),
      write: (key, value) => stored.set(key, JSON.stringify(value)),
    };
    const onScreen = new Set();
    const api = createServerApi(`${server.address}api/`, localValues, forSync, (id) => onScreen.has(id));
    const store = testStore({
      localValues,
      server: async () => api,
      library,
    });
    const leaving = new AbortController();
    if (email) await api.account.signIn({ email });

    function close() {
      leaving.abort();
      stored.clear();
      return api.sync.everything();
    }
    made.push({ close });
    return { ...api, library, store, stored, onScreen, signal: leaving.signal };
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
    if (!url.endsWith(ending)) return response;
    spy.mockRestore();
    throw new TypeError('Failed to fetch');
  });
}
