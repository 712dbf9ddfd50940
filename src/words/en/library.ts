/** Saved games, statistics and profiles. */
export const library = {} as const;
