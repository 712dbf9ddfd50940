import { isolated } from './words';

/** Why something was refused: a code for programs, and a sentence for people. */
export interface Problem {
  code: string;
  message: string;
}

export interface Failure<Why = Problem> {
  ok: false;
  error: Why;
}

export type Result<T, Why = Problem> = { ok: true; value: T } | Failure<Why>;

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });

export const fail = (code: string, message: string): Failure => ({ ok: false, error: { code, message } });

/** A failure as a code with its facts. Whoever shows it chooses the words. */
export const refuse = <const Why extends { code: string }>(why: Why): Failure<Why> => ({
  ok: false,
  error: why,
});

/** The same failure, with the place where it happened in front: "Move 3: …". */
export const failAt = (place: string, { error }: Failure): Failure =>
  fail(error.code, `${isolated(place)}: ${error.message}`);

/** For a result that only a bug could make a failure. */
export function unwrap<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
