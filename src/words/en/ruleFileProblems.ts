/** Why a rule file cannot be read, and what was skipped or assumed in one. */
export const ruleFileProblems = {} as const;
