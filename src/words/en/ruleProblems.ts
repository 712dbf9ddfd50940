/** Why the rules or the engine refuse a set-up, a move or a position. */
export const ruleProblems = {
  /** A set of rules with an empty fleet. */
  'problem.no-ships': 'There are no ships.',
} as const;
