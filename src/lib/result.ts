import { isolated } from './words';

/** Why something was refused: a code for programs, and a sentence for people. */
export interface Problem {
  code: string;
  message: string;
}

export interface Failure {
  ok: false;
  error: Problem;
}

export type Result<T> = { ok: true; value: T } | Failure;

export const ok = <T>(value: T): Result<T> => ({ ok: true, value });

export const fail = (code: string, message: string): Failure => ({ ok: false, error: { code, message } });

/** The same failure, with the place where it happened in front: "Move 3: …". */
export const failAt = (place: string, { error }: Failure): Failure =>
  fail(error.code, `${isolated(place)}: ${error.message}`);

/** For a result that only a bug could make a failure. */
export function unwrap<T>(result: Result<T>): T {
  if (!result.ok) throw new Error(result.error.message);
  return result.value;
}
