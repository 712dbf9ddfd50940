import { SERVER_MARK } from '@/formats/api/serverMark';
import { createLibrary } from '@/services/library/createLibrary';
import { localValues } from '@/services/localValues';
import type { ServerApi } from './createServerApi';

/** Where the API is. A static host does not say. */
const address = globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${SERVER_MARK}"]`)?.content;

export const hasServer = address !== undefined;

/** Gives a function that loads the server's client on first use, or `null` on a static host. */
export function connectToServer(): (() => Promise<ServerApi>) | null {
  if (address === undefined) return null;
  let api: ServerApi | undefined;
  return async () => {
    const { createServerApi } = await import(/* webpackChunkName: "server" */ './createServerApi');
    return (api ??= createServerApi(address, localValues, createLibrary(localValues), (id) =>
      location.hash.includes(id),
    ));
  };
}

/** Calls back now, and whenever the player or the network comes back. */
export function whenInUse(callback: () => void): void {
  const unlessHidden = (): void => void (document.hidden || callback());
  addEventListener('online', unlessHidden);
  document.addEventListener('visibilitychange', unlessHidden);
  unlessHidden();
}
