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

const LOOK_MS = 1_000;
const SLEPT_MS = 3_000;

/**
 * Calls back when the page may have been asleep, until the signal aborts. Its connections may then be dead without a
 * word. A laptop's lid fires no event, but leaves a gap between two looks at the time.
 */
export function onWaking(callback: () => void, signal: AbortSignal): void {
  if (!globalThis.document || signal.aborted) return;
  let lookedAt = Date.now();
  function wake(): void {
    lookedAt = Date.now();
    if (!document.hidden) callback();
  }
  const timer = setInterval(
    () => (Date.now() - lookedAt > SLEPT_MS ? wake() : (lookedAt = Date.now())),
    LOOK_MS,
  );
  document.addEventListener('visibilitychange', wake);
  signal.addEventListener('abort', () => {
    clearInterval(timer);
    document.removeEventListener('visibilitychange', wake);
  });
}
