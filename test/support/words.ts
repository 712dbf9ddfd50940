import { ENGLISH } from '@/words/languages';
import { describeProblem } from '@/words/problems';

export const { say } = ENGLISH;

export const messageOf = (problem) => describeProblem(say, problem);
