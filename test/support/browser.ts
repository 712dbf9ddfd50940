import { screen } from '@testing-library/react';
import { Blob as NodeBlob, File as NodeFile } from 'node:buffer';
import { createServerApi } from '@/services/api/connect';
import { openLibrary } from '@/services/library/openLibrary';
import { localValues } from '@/services/localValues';
import { syncGames } from '@/store/sync';
import { freshBrowser } from './library';
import { testStore } from './store';

/** An empty browser with a real library and, given an address, the real client of that server. */
export function openBrowser(address?) {
  localStorage.clear();
  localValues.write('settings', { pace: 'instant' });
  const openTab = freshBrowser();
  /** The store of a page that has just loaded. */
  function loadPage() {
    const client = address && createServerApi(`${address}api/`, localValues, openTab(), () => false);
    const store = testStore({
      localValues,
      library: openLibrary(openTab()),
      server: client,
    });
    store.dispatch(syncGames());
    return store;
  }
  return { loadPage, otherTab: openTab() };
}

/** Node's file, because jsdom's cannot be read as bytes. */
export const fileOf = (text) => new NodeFile([text], 'games.json', { type: 'application/json' });

/** Gives a function that reads, as JSON, the last file that the page offered. */
export function catchDownloads() {
  const files = [];
  Object.assign(globalThis, { Blob: NodeBlob });
  Object.assign(URL, { createObjectURL: (blob) => `#${files.push(blob)}`, revokeObjectURL() {} });
  jest.spyOn(HTMLAnchorElement.prototype, 'click').mockImplementation(() => {});
  return async () => JSON.parse(await files.at(-1).text());
}

export const press = async (user, name) => user.click(await screen.findByRole('button', { name }));

export const follow = async (user, name) => user.click((await screen.findAllByRole('link', { name }))[0]);

// Storage and the server answer when they please, and not inside `act`. The tests wait for what they expect.
beforeEach(() => void (globalThis.IS_REACT_ACT_ENVIRONMENT = false));
