/** Why a position, a minefield or a replay cannot be read. */
export const fileProblems = {} as const;
