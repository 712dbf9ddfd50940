/** A position, a minefield or a replay cannot be read. */
export type FileProblem = never;
