/** Why a saved game, a link or an address cannot be read. */
export const recordProblems = {} as const;
