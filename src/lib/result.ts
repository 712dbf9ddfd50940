import type { FileProblem } from './problems/files';
import type { InputProblem } from './problems/input';
import type { RecordProblem } from './problems/records';
import type { RequestProblem, ServiceProblem } from './problems/requests';
import type { RuleFileProblem } from './problems/ruleFiles';
import type { RuleProblem } from './problems/rules';

/** Where a problem lies. */
export type Place =
  | {
      kind: 'line' | 'position' | 'move' | 'shot' | 'seat' | 'mine' | 'game' | 'stoppedImport';
      number: number;
    }
  | { kind: 'file'; name: string }
  | { kind: 'text'; text: string }
  | { kind: 'challenge' | 'damagedGame' | 'illegalGame' };

/**
 * Why something was refused: a code with its facts, and no prose. `words/problems.ts` makes the sentence.
 * Where one code covers several causes, `why` tells them apart.
 */
export type Problem = (
  RuleProblem | RuleFileProblem | FileProblem | RecordProblem | RequestProblem | ServiceProblem | InputProblem
) & {
  /** From the narrowest to the widest. */
  places?: Place[];
};

export interface Failure<Why = Problem> {
  ok: false;
  error: Why;
}

export type Result<T, Why = Problem> = { ok: true; value: T } | Failure<Why>;

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });

export const fail = (error: Problem): Failure => ({ ok: false, error });

/** The same failure, with a wider place where it happened. */
export const failAt = (place: Place, { error }: Failure): Failure =>
  fail({ ...error, places: [...(error.places ?? []), place] });

/** For a failure that can only be a bug. */
export function unwrap<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
