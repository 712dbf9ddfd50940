/** A proxy that does not pass WebSockets on may hold one without refusing it. */
const OPENING_MS = 10_000;

/** The server writes every 5 seconds, so a stream this quiet has been dropped without a word. */
export const SILENCE_MS = 12_000;

/**
 * Hands on each message of a WebSocket until it ends, and gives whether any came. The token goes as a subprotocol,
 * which is the only header that a page may set.
 */
export const listenToSocket = <T>(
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
