// The names of the habits that a hider may have. The engine gives each its weights.
import { cellCount } from '@/lib/coordinates';
import type { Rules } from './types';

/** Habits that need no earlier game. `outward` is how people hide on the whole. */
const FIXED_HABITS = [
  'edges',
  'outward',
  'middle',
  'across',
  'down',
  'top',
  'bottom',
  'left',
  'right',
] as const;

/** The same places again; the same waters; anywhere but last time; where this hunter looks late. */
export const LEARNED_HABITS = ['again', 'favourite', 'elsewhere', 'late'] as const;

export type PlaceHabit = (typeof FIXED_HABITS | typeof LEARNED_HABITS)[number];

/** Ships never touch, or they often do. */
const SPACING_HABITS = ['apart', 'together'] as const;
export type SpacingHabit = (typeof SPACING_HABITS)[number];

export const HABIT_NAMES = [...FIXED_HABITS, ...LEARNED_HABITS, ...SPACING_HABITS] as const;

export type HabitName = PlaceHabit | SpacingHabit;

/** The standard fleet on 50×50. Weighing every place on a larger board would take seconds. */
const MOST_CELLS_TIMES_LENGTHS = 10_000;

/** Where there is not, every fleet is taken as random. */
export const hasRoomForHabits = (rules: Rules): boolean =>
  cellCount(rules) * new Set(rules.ships.map(({ size }) => size)).size <= MOST_CELLS_TIMES_LENGTHS;
