/** The rules or the engine refuse a set-up, a move or a position. */
export type RuleProblem = { code: 'no-ships' };
