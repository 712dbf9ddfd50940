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
