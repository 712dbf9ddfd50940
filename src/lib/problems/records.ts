/** A saved game, a link or an address cannot be read. */
export type RecordProblem = never;
