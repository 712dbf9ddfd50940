/** A rule file cannot be read, or a part of it was skipped or assumed. */
export type RuleFileProblem = never;
