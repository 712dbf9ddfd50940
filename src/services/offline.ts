/**
 * Has the whole app cached after the first visit. Browsers allow that only on HTTPS and on this machine.
 * It waits for the page to load, so that the cache never competes with the first shot.
 */
export function workOffline(): void {
  addEventListener('load', () => {
    navigator.serviceWorker?.register('service-worker.js').catch(() => {
      // The app works all the same, while there is a connection.
    });
  });
}

// A browser may erase a site's storage unasked, unless it has agreed to keep it. Over plain HTTP it cannot be asked.

let request: Promise<boolean> | undefined;

/** Asks once a visit, since Firefox puts the question to the player. */
export function askToKeepStorage(): void {
  request ??= globalThis.navigator?.storage?.persist().catch(() => false);
}

export const isStorageKept = async (): Promise<boolean> =>
  (await navigator.storage?.persisted().catch(() => false)) ?? false;
