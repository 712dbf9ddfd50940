import { fail, type Failure } from '../../lib/result';

/** The keys and indexes that lead to a value in a JSON document. */
export type Path = readonly (string | number)[];

/** A failure that knows its place, so that whoever has the text can name the line. */
export interface Fault extends Failure {
  path?: Path;
}

export type Reading<T> = { ok: true; value: T } | Fault;

export const faultAt = (path: Path, failure: Failure): Fault => ({ ...failure, path });

export const fault = (path: Path, code: string, message: string): Fault => faultAt(path, fail(code, message));

/** A value as the text that the number readers take. */
export const textOf = (value: unknown): string =>
  typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');
