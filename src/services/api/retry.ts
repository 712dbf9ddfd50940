import type { Failure, Result } from '../../lib/result';
import { mayPass } from './http';

const FIRST_WAIT_MS = 400;

/** Longer after each failure, and uneven, so that players do not all return to a restarted server at once. */
export const waitAfter = (failures: number, longest: number): number =>
  Math.min(longest, FIRST_WAIT_MS * 2 ** failures) * (1 - Math.random() / 2);

const LONGEST_WAIT_MS = 5_000;

/** Resolves early if the signal aborts, or the network comes back. */
export const pauseAfter = (failures: number, signal: AbortSignal): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, signal.aborted ? 0 : waitAfter(failures, LONGEST_WAIT_MS));
    function wake(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      globalThis.removeEventListener?.('online', wake);
      resolve();
    }
    signal.addEventListener('abort', wake);
    globalThis.addEventListener?.('online', wake);
  });

/** Sends a request until the server answers it, or the signal aborts. It must be safe to repeat. */
export async function untilAnswered<T>(
  request: () => Promise<Result<T>>,
  signal: AbortSignal,
  onSetback?: (failure: Failure) => void,
): Promise<Result<T>> {
  for (let failures = 0; ; failures++) {
    const reply = await request();
    if (reply.ok || !mayPass(reply) || signal.aborted) return reply;
    onSetback?.(reply);
    await pauseAfter(failures, signal);
    if (signal.aborted) return reply;
  }
}
