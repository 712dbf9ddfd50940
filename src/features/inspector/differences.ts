/** One place where two values differ. A side is `undefined` where it has nothing there. */
export interface Difference {
  /** As it would be written in code, such as `shots[10]`. */
  path: string;
  before: unknown;
  after: unknown;
}

export const isBranch = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null;

/** A reducer hands on whatever it did not change, so most of a state is passed over by identity. */
export function differences(before: unknown, after: unknown, path = ''): Difference[] {
  if (before === after) return [];
  if (!isBranch(before) || !isBranch(after)) return [{ path, before, after }];
  const pathTo = (key: string): string =>
    Array.isArray(after) ? `${path}[${key}]` : path ? `${path}.${key}` : key;
  return [...Object.keys(after), ...Object.keys(before).filter((key) => !(key in after))]
    .filter((key) => before[key] !== after[key])
    .flatMap((key) => differences(before[key], after[key], pathTo(key)));
}
