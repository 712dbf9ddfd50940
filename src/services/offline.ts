let registration: ServiceWorkerRegistration | undefined;
let isOutdated = false;
const updates = new EventTarget();

/** Whether a newer version than this page's is known to exist. */
export const hasUpdate = (): boolean => isOutdated;

export function onUpdate(listener: () => void): () => void {
  updates.addEventListener('found', listener);
  return () => updates.removeEventListener('found', listener);
}

export function noteUpdate(): void {
  isOutdated = true;
  updates.dispatchEvent(new Event('found'));
}

/** Waits for a worker to leave the given states. */
async function past(
  worker: ServiceWorker | null | undefined,
  ...states: ServiceWorkerState[]
): Promise<void> {
  while (worker && states.includes(worker.state)) {
    await new Promise((resolve) => worker.addEventListener('statechange', resolve, { once: true }));
  }
}

/** It fails without a connection, and the next look may do better. */
const lookForUpdate = async (): Promise<unknown> => registration?.update().catch(() => {});

async function register(workers: ServiceWorkerContainer): Promise<void> {
  const own = (registration = await workers.register('service-worker.js'));
  async function offerOnceInstalled(): Promise<void> {
    await past(own.installing, 'installing');
    // With no active worker, this is the first visit.
    if (own.waiting && own.active) noteUpdate();
  }
  own.addEventListener('updatefound', offerOnceInstalled);
  // The browser looks only when a page loads, and an installed app may stay open for weeks.
  document.addEventListener('visibilitychange', () => document.hidden || lookForUpdate());
  await offerOnceInstalled();
}

/**
 * Has the whole app cached after the first visit. Browsers allow that only on HTTPS and on this machine.
 * It waits for the page to load, so that the cache never competes with the first shot.
 */
export function workOffline(): void {
  if (!navigator.serviceWorker) return;
  addEventListener('load', () => {
    register(navigator.serviceWorker).catch(() => {
      // The app works all the same, while there is a connection.
    });
  });
}

/** The service worker looks here for a script that its own version lacks: see `webpack.config.js`. */
const EARLIER_ASSETS = 'earlier-assets';

/** Enough for several versions, as a tab may stay open through more than one update. */
const EARLIER_ASSETS_KEPT = 200;

/** A new worker deletes the old version's scripts as it starts, though other tabs may have yet to load them. */
async function keepAssets(scope: string): Promise<void> {
  const kept = await caches.open(EARLIER_ASSETS);
  for (const name of await caches.keys()) {
    if (name === EARLIER_ASSETS) continue;
    const cache = await caches.open(name);
    for (const request of await cache.keys()) {
      const response = request.url.startsWith(`${scope}assets/`) && (await cache.match(request));
      if (response) await kept.put(request, response);
    }
  }
  // A cache lists its oldest entries first.
  for (const request of (await kept.keys()).slice(0, -EARLIER_ASSETS_KEPT)) await kept.delete(request);
}

/** Has the newest version answer the next load. A reload alone would not: the old worker serves while any tab is open. */
export async function switchToNewest(): Promise<void> {
  if (!registration?.waiting) await lookForUpdate();
  await past(registration?.installing, 'installing');
  const worker = registration?.waiting;
  if (!registration || !worker) return;
  await keepAssets(registration.scope).catch(() => {
    // Full storage must not prevent an update. Another tab may then need a reload.
  });
  // Workbox's worker listens for this.
  worker.postMessage({ type: 'SKIP_WAITING' });
  await past(worker, 'installed', 'activating');
}
