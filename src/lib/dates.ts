const MINUTE_MS = 60_000;

/** The day on this device's calendar, as YYYY-MM-DD. */
export const localDate = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

const STARTED_AT = Date.now() - performance.now();

/** Like `Date.now`, but it does not jump when the device's time is changed. It may stand still while the device sleeps. */
export const steadyNow = (): number => Math.round(STARTED_AT + performance.now());

const DAY_MS = 24 * 60 * MINUTE_MS;

/** Days are counted in UTC, where no clock change makes one longer than another. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
