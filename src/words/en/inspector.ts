/** The inspector, which shows a game's Redux actions and state. */
export const inspector = {} as const;
