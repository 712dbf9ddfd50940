import { useSyncExternalStore } from 'react';
import { localDate } from '../../../lib/dates';

const CHECK_EVERY_MS = 1000;

// One timer set for midnight would be late after the device has slept.
function watchClock(onTick: () => void): () => void {
  const timer = setInterval(onTick, CHECK_EVERY_MS);
  return () => clearInterval(timer);
}

/** Today's date, even on a page that was left open overnight. */
export const useToday = (): string => useSyncExternalStore(watchClock, () => localDate(Date.now()));
