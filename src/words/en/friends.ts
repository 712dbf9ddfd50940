/** Matches, challenges, the daily puzzle and the rules editor. */
export const friends = {} as const;
