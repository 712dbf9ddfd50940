import { createParser } from 'eventsource-parser';
import { fail, ok, type Failure, type ProblemCode, type Result } from '@/lib/result';
import { unreachable } from './retry';
import { listenToSocket, SILENCE_MS } from './socket';

type Method = 'GET' | 'POST' | 'PUT' | 'PATCH' | 'DELETE';

export type Call = <T>(method: Method, path: string, body?: object) => Promise<Result<T>>;

/** No method throws: a network that fails gives a failure. */
export interface Http {
  as(token?: string, patienceMs?: number): Call;
  /** Hands on each server-sent event, and at last says why the stream ended. */
  listen<T>(path: string, token: string, onEvent: (event: T) => void, signal: AbortSignal): Promise<Failure>;
  listenToSocket: typeof listenToSocket;
}

/** How long to wait for a reply to begin. Its body, such as a whole export, may take longer. */
const PATIENCE_MS = 30_000;

/** A refusal that is not ours comes from a proxy whose server is down. */
async function refusalIn(response: Response): Promise<Failure> {
  const { code, message } = (await response.json()) as { code?: ProblemCode; message?: string };
  return typeof code === 'string' && typeof message === 'string' ? fail(code, message) : unreachable;
}

/** A signal that aborts when the time runs out. `wind` starts the time again. */
function watchdog(limit: number): { signal: AbortSignal; wind(): void; stop(): void; abort(): void } {
  const controller = new AbortController();
  const abort = (): void => controller.abort();
  let timer = setTimeout(abort, limit);
  const stop = (): void => clearTimeout(timer);
  function wind(): void {
    stop();
    timer = setTimeout(abort, limit);
  }
  return { signal: controller.signal, wind, stop, abort };
}

const bearer = (token?: string): Record<string, string> =>
  token ? { authorization: `Bearer ${token}` } : {};

export const createHttp = (address: string): Http => ({
  as:
    (token, patienceMs = PATIENCE_MS) =>
    async (method, path, body) => {
      const { signal, stop } = watchdog(patienceMs);
      try {
        const headers = { ...bearer(token), ...(body && { 'content-type': 'application/json' }) };
        const response = await fetch(address + path, { method, headers, body: JSON.stringify(body), signal });
        stop();
        if (!response.ok) return await refusalIn(response);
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
    const { signal, wind, stop, abort } = watchdog(SILENCE_MS);
    leaving.addEventListener('abort', abort);
    // A change of network strands a connection, and waiting out the silence would be slow.
    globalThis.addEventListener?.('offline', abort);
    try {
      const response = await fetch(address + path, { headers: bearer(token), signal });
      if (!response.ok || !response.body) return await refusalIn(response);
      const parser = createParser({ onEvent: ({ data }) => onEvent(JSON.parse(data)) });
      const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
      for (let chunk = await reader.read(); !chunk.done; chunk = await reader.read()) {
        wind();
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
