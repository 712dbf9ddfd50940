/** Minesweeper. */
export const minesweeper = {} as const;
