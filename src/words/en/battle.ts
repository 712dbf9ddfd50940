/** Setting up and playing Battleship. */
export const battle = {} as const;
