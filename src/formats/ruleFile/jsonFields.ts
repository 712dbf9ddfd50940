import type { JsonPath } from '@/formats/relaxedJson';
import { fail, type Failure, type Problem } from '@/lib/result';
import { isolated, quoted } from '@/lib/words';
import type { ShipType } from './values';

/** A failure that knows its place, so that whoever has the text can name the line. */
interface Fault extends Failure {
  path?: JsonPath;
}

export type Reading<T> = { ok: true; value: T } | Fault;

export const faultAt = (path: JsonPath, failure: Failure): Fault => ({ ...failure, path });

export const fault = (path: JsonPath, code: Problem['code'], message: string): Fault =>
  faultAt(path, fail(code, message));

export interface ShipTypeAt extends ShipType {
  path: JsonPath;
}

/** A value as the text that the number readers take. */
export const textOf = (value: unknown): string =>
  typeof value === 'object' ? JSON.stringify(value) : String(value ?? '');

/** For each field, the first of its names that the object has, in any case; and whatever is left over. */
export function pickFields(
  object: Record<string, unknown>,
  fields: readonly (readonly string[])[],
): { keys: (string | undefined)[]; values: unknown[]; others: Record<string, unknown> } {
  const written = Object.keys(object).filter((key) => object[key] !== null);
  const keysLike = (name: string): string[] =>
    written.includes(name) ? [name] : written.filter((key) => key.toLowerCase() === name.toLowerCase());
  const keys = fields.map((names) => names.flatMap(keysLike).at(0));
  const isKnownNull = (key: string): boolean => object[key] === null && fields.flat().includes(key);
  const others = Object.entries(object).filter(([key]) => !keys.includes(key) && !isKnownNull(key));
  return { keys, values: keys.map((key) => key && object[key]), others: Object.fromEntries(others) };
}

export const skippedIn = (ship: string, fields: object): string[] =>
  Object.keys(fields).map((key) => `Skipped ${quoted(key)} of ${isolated(ship)}, which means nothing here.`);
