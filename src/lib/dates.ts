const MINUTE_MS = 60_000;

/** The day on this device's calendar, as YYYY-MM-DD. */
export const localDate = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

const DATE_FORMAT = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

export const dateText = (time: number): string => DATE_FORMAT.format(time);

const DAY_MS = 24 * 60 * MINUTE_MS;

/** Days are counted in UTC, where no clock change makes one longer than another. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);
