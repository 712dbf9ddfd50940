// The names of the habits that a hider may have. The engine gives each its weights.

/** Habits that need no earlier game. `outward` is how people hide on the whole. */
export const FIXED_HABITS = [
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
export type SpacingHabit = 'apart' | 'together';

export type HabitName = PlaceHabit | SpacingHabit;
