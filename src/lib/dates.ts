const MINUTE_MS = 60_000;

/** The day on this device's calendar, as YYYY-MM-DD. */
export const localDate = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);
