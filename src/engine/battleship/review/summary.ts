// Totals for reviewed shots. The page imports this without the rest of the engine.
import { sum } from '@/lib/lists';
import type { Grade, ShotReview } from '@/rules/battleship/review';

interface ShotsSummary {
  /** From 0 to 1, or `null` before the first shot. */
  accuracy: number | null;
  /** Hits, minus the sum of the shots' chances. */
  luck: number;
  grades: Record<Grade, number>;
  exact: boolean;
}

export function summariseShots(reviews: readonly ShotReview[]): ShotsSummary {
  const grades = { best: 0, good: 0, weak: 0, poor: 0, wasted: 0 };
  for (const { grade } of reviews) grades[grade]++;
  return {
    accuracy: reviews.length > 0 ? sum(reviews.map(({ accuracy }) => accuracy)) / reviews.length : null,
    luck: sum(reviews.map(({ hit, chance }) => Number(hit) - chance)),
    grades,
    exact: reviews.every(({ exact }) => exact),
  };
}
