import { createLibrary } from '../library/createLibrary';
import { localValues } from '../localValues';
import { createServerApi, type ServerApi } from './createServerApi';

/** The server as a browser uses it: games are brought up to date now, and whenever the player comes back. */
export function openServerApi(address: string): ServerApi {
  const api = createServerApi(address, localValues, createLibrary(), (id) => location.hash.includes(id));
  const catchUp = (): void => void (document.hidden || api.sync.everything());
  addEventListener('online', catchUp);
  addEventListener('hashchange', () => /^#\/(games|profile)$/.test(location.hash) && catchUp());
  document.addEventListener('visibilitychange', catchUp);
  catchUp();
  return api;
}
