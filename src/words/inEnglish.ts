import { ENGLISH } from './languages';
import { describeProblem } from './problems';

/** A stand-in for `describeProblem`, for code that has yet to be given `say`. Nothing new may use it. */
export const inEnglish = (problem: Parameters<typeof describeProblem>[1]): string =>
  describeProblem(ENGLISH.say, problem);
