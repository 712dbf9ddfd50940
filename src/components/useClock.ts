import { useCallback, useSyncExternalStore } from 'react';

/**
 * What `read` makes of the time, looked at this often, or never if that is `null`. It draws again only when the
 * answer changes. One long timer would be late after the device has slept.
 */
export function useClock<T>(read: (now: number) => T, everyMs: number | null, now = Date.now): T {
  const subscribe = useCallback(
    (onTick: () => void) => {
      const timer = everyMs === null ? undefined : setInterval(onTick, everyMs);
      return () => clearInterval(timer);
    },
    [everyMs],
  );
  return useSyncExternalStore(subscribe, () => read(now()));
}

const TICK_MS = 250;

/** Whole seconds until a time, by the device's clock unless another is given. */
export const useTimeLeft = (time: number | null, clock?: () => number): number | null =>
  useClock(
    (now) => time && Math.max(0, Math.ceil((time - now) / 1000)),
    time === null ? null : TICK_MS,
    clock,
  );
