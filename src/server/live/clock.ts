/** After an outage a clock has at least this long left, so that a page can send its move again. */
export const TIME_TO_RETRY_MS = 10_000;

/** A time when no server was running, or moves could not be stored. */
export interface Outage {
  from: number;
  to: number;
}

/** A clock stands still through each outage, which come earliest first. */
export function endOfClock(startedAt: number, seconds: number, outages: readonly Outage[]): number {
  let [counted, left] = [startedAt, seconds * 1000];
  for (const { from, to } of outages) {
    if (from >= counted + left) break;
    if (to <= counted) continue;
    left = Math.max(TIME_TO_RETRY_MS, left - Math.max(0, from - counted));
    counted = to;
  }
  return counted + left;
}
