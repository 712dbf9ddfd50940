import { addDays } from '@/lib/dates';
import { range } from '@/lib/lists';

// Dates are YYYY-MM-DD, and are read in UTC so that no time zone moves one to the day before.

export const dayText = (date: string, parts: Intl.DateTimeFormatOptions): string =>
  new Date(date).toLocaleDateString('en-GB', { ...parts, timeZone: 'UTC' });

const firstOfMonth = (date: string): string => `${date.slice(0, 7)}-01`;

export const isSameMonth = (a: string, b: string): boolean => firstOfMonth(a) === firstOfMonth(b);

export const endOfMonthBefore = (date: string): string => addDays(firstOfMonth(date), -1);

export const startOfMonthAfter = (date: string): string => firstOfMonth(addDays(firstOfMonth(date), 31));

/** The weeks of the date's month, each from a Monday. */
export function weeksAround(date: string): string[][] {
  const first = firstOfMonth(date);
  const sinceMonday = (new Date(first).getUTCDay() + 6) % 7;
  return range(6)
    .map((week) => range(7).map((day) => addDays(first, 7 * week + day - sinceMonday)))
    .filter((week) => week.some((day) => isSameMonth(day, date)));
}
