export const range = (length: number): number[] => Array.from({ length }, (_, index) => index);

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, next) => total + next, 0);

export const clamp = (value: number, least: number, most: number): number =>
  Math.max(least, Math.min(most, value));

/** The first item with each key, in their order. */
export function firstOfEach<T>(items: readonly T[], keyOf: (item: T) => unknown): T[] {
  const seen = new Set();
  return items.filter((item) => !seen.has(keyOf(item)) && seen.add(keyOf(item)));
}

/** How many of the ascending numbers are at most the limit. */
export function countUpTo(ascending: readonly number[], limit: number): number {
  let low = 0;
  let high = ascending.length;
  while (low < high) {
    const middle = (low + high) >> 1;
    if (ascending[middle] <= limit) low = middle + 1;
    else high = middle;
  }
  return low;
}

/** Later than any step of a game. */
export const NEVER = 2 ** 30;

export interface Mean {
  mean: number;
  /** `null` for a single value. */
  standardError: number | null;
}

export function meanOf(values: readonly number[]): Mean {
  const count = values.length;
  const mean = sum(values) / count;
  const squares = sum(values.map((value) => (value - mean) ** 2));
  return { mean, standardError: count > 1 ? Math.sqrt(squares / (count - 1) / count) : null };
}

/** For values that are alike within a group, as a series' games are. The error comes from how the groups differ. */
export function meanOverGroups(groups: readonly number[][]): Mean {
  const { mean } = meanOf(groups.flat());
  const usualSize = meanOf(groups.map(({ length }) => length)).mean;
  const { standardError } = meanOf(groups.map((group) => (sum(group) - group.length * mean) / usualSize));
  return { mean, standardError };
}

/** The chance that a normal variable is below so many deviations, to within 0.0002. */
export const normalBelow = (deviations: number): number =>
  1 / (1 + Math.exp(-1.5976 * deviations - 0.07056 * deviations ** 3));

/**
 * Gives what was made for a key before, if that is among the `most` that were last asked for. It is for a few
 * values, where the server's lru-cache would only add to the page's size.
 */
export function keeping<T>(most: number): (key: string, make: () => T) => T {
  const kept = new Map<string, T>();
  return (key, make) => {
    const value = kept.get(key) ?? make();
    // A map keeps its order, so the first key is the one that was used longest ago.
    kept.delete(key);
    kept.set(key, value);
    if (kept.size > most) kept.delete([...kept.keys()][0]);
    return value;
  };
}
