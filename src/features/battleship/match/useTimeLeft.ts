import { useCallback, useSyncExternalStore } from 'react';

const TICK_MS = 250;

/** Whole seconds until a time. It looks at the clock again and again, as one long timer would stop while the device sleeps. */
export function useTimeLeft(time: number | null): number | null {
  const subscribe = useCallback(
    (onTick: () => void) => {
      const timer = time === null ? undefined : setInterval(onTick, TICK_MS);
      return () => clearInterval(timer);
    },
    [time],
  );
  return useSyncExternalStore(subscribe, () =>
    time === null ? null : Math.max(0, Math.ceil((time - Date.now()) / 1000)),
  );
}
