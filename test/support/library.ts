import 'fake-indexeddb/auto';
import { IDBFactory } from 'fake-indexeddb';
import { setTimeout as pause } from 'node:timers/promises';
import { createLibrary } from '@/services/library/createLibrary';
import { localValues } from '@/services/localValues';

// A store may still be reading as its last test ends, and Jest then empties the globals that the fake database needs.
afterAll(async () => {
  do await pause();
  while (process.getActiveResourcesInfo().includes('Immediate'));
});

/** An empty browser profile. Each call of the function that it gives opens the library in one more tab. */
export function freshBrowser(values = localValues) {
  globalThis.indexedDB = new IDBFactory();
  const channels = [];
  return function openTab() {
    const channel = {
      postMessage: (data) =>
        channels.filter((other) => other !== channel).forEach((other) => other.onmessage({ data })),
    };
    channels.push(channel);
    return createLibrary(values, channel);
  };
}
