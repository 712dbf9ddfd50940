const MINUTE_MS = 60_000;

/** The day on this device's calendar, as YYYY-MM-DD. */
export const localDate = (time: number): string =>
  new Date(time - new Date(time).getTimezoneOffset() * MINUTE_MS).toISOString().slice(0, 10);

const STARTED_AT = Date.now() - performance.now();

/** Like `Date.now`, but it does not jump when the device's time is changed. It may stand still while the device sleeps. */
export const steadyNow = (): number => Math.round(STARTED_AT + performance.now());

export const dateText = (time: number): string =>
  new Date(time).toLocaleString(undefined, { dateStyle: 'medium', timeStyle: 'short' });

const DAY_MS = 24 * 60 * MINUTE_MS;

/** Days are counted in UTC, where no clock change makes one longer than another. */
export const addDays = (date: string, days: number): string =>
  new Date(Date.parse(date) + days * DAY_MS).toISOString().slice(0, 10);

/** "12.34 s", as players count, until that stops being readable: "16 min 40 s", "2 h 5 min", "12 days". */
export function durationText(milliseconds: number, decimals = 2): string {
  const seconds = Math.floor(milliseconds / 1000);
  const [minutes, hours] = [Math.floor(seconds / 60), Math.floor(seconds / 3600)];
  if (seconds < 1000) return `${decimals > 0 ? (milliseconds / 1000).toFixed(decimals) : seconds} s`;
  if (hours === 0) return `${minutes} min ${seconds % 60} s`;
  return hours < 100 ? `${hours} h ${minutes % 60} min` : `${Math.floor(hours / 24)} days`;
}
