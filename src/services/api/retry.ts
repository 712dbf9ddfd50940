import { fail, type Problem } from '@/lib/result';

export const unreachable = fail({ code: 'unreachable' });

const TEMPORARY = [
  'unreachable',
  'database-unavailable',
  'too-many-requests',
  'too-many-streams',
  'server-error',
  'server-stopping',
];

/** Whether the same request may work later. */
export const isTemporary = ({ code }: Problem): boolean => TEMPORARY.includes(code);

const FIRST_WAIT_MS = 400;

/** Longer after each failure, and uneven, so that players do not all return to a restarted server at once. */
export const waitAfter = (failures: number, longest: number): number =>
  Math.min(longest, FIRST_WAIT_MS * 2 ** failures) * (1 - Math.random() / 2);

const LONGEST_WAIT_MS = 5_000;

/** With a clock running, a move is sent again sooner, and a lost one is not waited for as long. */
export const MOVE_WAIT_MS = 1_000;
export const MOVE_PATIENCE_MS = 7_000;

/** Resolves early if the signal aborts, or the network comes back. */
export const pauseAfter = (failures: number, signal: AbortSignal, longest = LONGEST_WAIT_MS): Promise<void> =>
  new Promise((resolve) => {
    const timer = setTimeout(wake, signal.aborted ? 0 : waitAfter(failures, longest));
    function wake(): void {
      clearTimeout(timer);
      signal.removeEventListener('abort', wake);
      globalThis.removeEventListener?.('online', wake);
      resolve();
    }
    signal.addEventListener('abort', wake);
    globalThis.addEventListener?.('online', wake);
  });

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
