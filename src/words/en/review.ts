/** Reviewing a game of Battleship, practising, and the analysis board. */
export const review = {} as const;
