import type { Status } from './types';

// The order of a room's list. The server and whoever follows its stream both use it.

/** Each item's place: one more than the number that come before it, so equals share a place. */
export function placesOf<T>(items: readonly T[], compare: (a: T, b: T) => number): Map<T, number> {
  const places = new Map<T, number>();
  items
    .slice()
    .sort(compare)
    .forEach((item, index, sorted) => {
      const isLevel = index > 0 && compare(sorted[index - 1], item) === 0;
      places.set(item, isLevel ? places.get(sorted[index - 1])! : index + 1);
    });
  return places;
}

export const placesInRace = <T extends { score: number | null }>(racers: readonly T[]): Map<T, number> =>
  placesOf(
    racers.filter(({ score }) => score !== null),
    (a, b) => a.score! - b.score!,
  );

interface Listed {
  id: number;
  status: Status;
  rank: number;
  score: number | null;
  toGo: number | null;
  place: number | null;
}

const LAST = Number.MAX_SAFE_INTEGER;

const isOut = ({ status }: Listed): number => Number(status !== 'won' && status !== 'playing');

const byRank = (a: Listed, b: Listed): number => a.rank - b.rank || a.id - b.id;

const byProgress = (a: Listed, b: Listed): number =>
  (a.score ?? LAST) - (b.score ?? LAST) ||
  isOut(a) - isOut(b) ||
  (a.toGo ?? LAST) - (b.toGo ?? LAST) ||
  byRank(a, b);

/** By rank. While a race runs, its finishers come first, each with a place, and then those nearest to finishing. */
export function inOrder<Row extends Listed>(rows: readonly Row[], isRacing: boolean): Row[] {
  if (!isRacing) return rows.slice().sort(byRank);
  const places = placesInRace(rows);
  return rows.map((row) => ({ ...row, place: places.get(row) ?? null })).sort(byProgress);
}
