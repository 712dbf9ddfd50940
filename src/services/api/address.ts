import { SERVER_MARK } from '../../formats/api/serverMark';

/** Where the API is, or `null` on a static host. */
export const apiAddress =
  globalThis.document?.querySelector<HTMLMetaElement>(`meta[name="${SERVER_MARK}"]`)?.content ?? null;

export const hasServer = apiAddress !== null;

/** The local value that a signed-in browser has. */
export const SESSION_KEY = 'session';
