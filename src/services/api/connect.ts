import { localValues } from '../localValues';
import { apiAddress, SESSION_KEY } from './address';
import type { ServerApi } from './createServerApi';

/** Gives a function that loads the server's client on first use. A player who is signed in needs it at once. */
export function connectToServer(): () => Promise<ServerApi> {
  let api: ServerApi | undefined;
  async function server(): Promise<ServerApi> {
    const { openServerApi } = await import(/* webpackChunkName: "server" */ './openServerApi');
    return (api ??= openServerApi(apiAddress ?? 'api/'));
  }
  if (apiAddress && localValues.read(SESSION_KEY)) server().catch(() => undefined);
  return server;
}
