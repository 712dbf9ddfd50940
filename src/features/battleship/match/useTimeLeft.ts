import { useClock } from '@/components/useClock';

const TICK_MS = 250;

/** Whole seconds until a time, by the device's clock unless another is given. */
export const useTimeLeft = (time: number | null, clock?: () => number): number | null =>
  useClock(
    (now) => time && Math.max(0, Math.ceil((time - now) / 1000)),
    time === null ? null : TICK_MS,
    clock,
  );
