import { createParser } from 'eventsource-parser';
import { problemIn, type ApiProblem } from '@/formats/api/client';
import { fail, ok, type Failure, type Result } from '@/lib/result';
import { unreachable } from './retry';

/** A proxy that does not pass WebSockets on may hold one without refusing it. */
const OPENING_MS = 10_000;

/** The server writes every 5 seconds, so a stream this quiet has been dropped without a word. */
const SILENCE_MS = 12_000;

/**
 * Hands on each message of a WebSocket until it ends, and gives whether any came. The token goes as a subprotocol,
 * which is the only header that a page may set.
 */
const listenToSocket = <T>(
  path: string,
  token: string,
  onEvent: (event: T) => void,
  leaving: AbortSignal,
): Promise<boolean> =>
  new Promise<boolean>((resolve) => {
    const socket = new WebSocket(new URL(path, location.href).href.replace(/^http/, 'ws'), [
      'hindsight',
      token,
    ]);
    let heard = false;
    let silence = setTimeout(end, OPENING_MS);

    // Not waiting for `close`, which is slow to come on a dead connection.
    function end(): void {
      clearTimeout(silence);
      leaving.removeEventListener('abort', end);
      removeEventListener('offline', end);
      socket.close();
      resolve(heard);
    }

    socket.onmessage = ({ data }) => {
      heard = true;
      clearTimeout(silence);
      silence = setTimeout(end, SILENCE_MS);
      if (data) onEvent(JSON.parse(data));
    };
    socket.onclose = end;
    leaving.addEventListener('abort', end);
    addEventListener('offline', end);
  }).catch(() => false);

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export type Call = <T>(method: Method, path: string, body?: object) => Promise<Result<T>>;

/** No method throws: a network that fails gives a failure. */
export interface Http {
  /** A reply that is a table, and not JSON, is given as its bytes. */
  as(token?: string, patienceMs?: number): Call;
  /** Hands on each server-sent event, and at last says why the stream ended. */
  listen<T>(path: string, token: string, onEvent: (event: T) => void, signal: AbortSignal): Promise<Failure>;
  listenToSocket: typeof listenToSocket;
}

/** Follows what is at a path by its socket. An event stream holds one of the browser's six connections, so it comes second. */
export async function follow<T>(
  http: Http,
  path: string,
  token: string,
  onEvent: (event: T) => void,
  signal: AbortSignal,
): Promise<Failure> {
  const over = signal.aborted || (await http.listenToSocket(`${path}/socket`, token, onEvent, signal));
  return over ? unreachable : http.listen(`${path}/events`, token, onEvent, signal);
}

/** How long to wait for a reply to begin. Its body, such as a whole export, may take longer. */
const PATIENCE_MS = 30_000;

/** A refusal that is not ours comes from a proxy whose server is down. */
async function refusalIn(response: Response): Promise<Failure> {
  const body: ApiProblem = await response.json();
  return typeof body.code === 'string' && body.facts ? fail(problemIn(body)) : unreachable;
}

/** A signal that aborts when the time runs out. `restart` gives it the whole time again. */
function abortAfter(limit: number): { signal: AbortSignal; restart(): void; stop(): void; abort(): void } {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer = setTimeout(abort, limit);
  const stop = (): void => clearTimeout(timer);
  function restart(): void {
    stop();
    timer = setTimeout(abort, limit);
  }
  return { signal: controller.signal, restart, stop, abort };
}

const bearer = (token?: string): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

export const createHttp = (address: string, redirect: RequestRedirect = 'follow'): Http => ({
  as:
    (token, patienceMs = PATIENCE_MS) =>
    async (method, path, body) => {
      const { signal, stop } = abortAfter(patienceMs);
      try {
        const headers = { ...bearer(token), ...(body && { 'content-type': 'application/json' }) };
        const request = { method, headers, body: JSON.stringify(body), signal, redirect };
        const response = await fetch(address + path, request);
        stop();
        if (!response.ok) return await refusalIn(response);
        if (path.endsWith('.csv')) return ok(await response.arrayBuffer());
        return ok(response.status === 204 ? null : await response.json());
      } catch {
        stop();
        return unreachable;
      }
    },

  listenToSocket: (path, ...rest) => listenToSocket(address + path, ...rest),

  // Not EventSource, which could carry the token only in the address.
  async listen(path, token, onEvent, leaving) {
    if (leaving.aborted) return unreachable;
    const { signal, restart, stop, abort } = abortAfter(SILENCE_MS);
    leaving.addEventListener('abort', abort);
    // A change of network strands a connection, and waiting out the silence would be slow.
    globalThis.addEventListener?.('offline', abort);
    try {
      const response = await fetch(address + path, { headers: bearer(token), signal, redirect });
      if (!response.ok || !response.body) return await refusalIn(response);
      const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data)) });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        restart();
        parser.feed(chunk.value);
      }
      return unreachable;
    } catch {
      return unreachable;
    } finally {
      stop();
      abort();
      leaving.removeEventListener('abort', abort);
      globalThis.removeEventListener?.('offline', abort);
    }
  },
});
