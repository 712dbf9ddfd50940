// Totals and words for reviewed shots. The page imports this without the rest of the engine.
import { sum } from '../../../lib/lists';
import { percent } from '../../../lib/words';
import { GRADES, type Grade, type ShotReview } from '../types';

export interface ShotsSummary {
  /** From 0 to 1, or `null` before the first shot. */
  accuracy: number | null;
  /** Hits, minus the sum of the shots' chances. */
  luck: number;
  grades: Record<Grade, number>;
  exact: boolean;
}

export const isMistake = (grade: Grade): boolean => GRADES.indexOf(grade) >= GRADES.indexOf('weak');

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

/** "+1.3", "−0.4" or "0.0". */
export function signedLuck(luck: number): string {
  const size = Math.abs(luck).toFixed(1);
  if (Number(size) === 0) return size;
  return `${luck > 0 ? '+' : '−'}${size}`;
}

const inWords = (chance: number): string => percent(chance).replace('<', 'under ').replace('>', 'over ');

function describeChosen({ cell, chance }: ShotReview): string {
  if (chance === 0) return `${cell} could not hold a ship.`;
  if (chance === 1) return `${cell} was a certain hit.`;
  const [figure, bound] = inWords(chance).split(' ').reverse();
  const article = /^(8|11%|18%)/.test(figure) ? 'an' : 'a';
  return `${cell} had ${bound ? `${bound} ` : ''}${article} ${figure} chance.`;
}

function describeOthers({ cell, chance, likeliest, likeliestChance, rival, grade }: ShotReview): string {
  if (chance === 1) return '';
  if (likeliestChance === 0) return 'Nor could any other cell that was left.';
  if (likeliest === cell) return 'No cell was likelier.';
  if (likeliestChance === 1) {
    if (grade === 'wasted') return `${likeliest} was a certain hit.`;
    const comparison = rival && grade !== 'best' ? `${rival.cell} had ${inWords(rival.chance)}. ` : '';
    return `${comparison}${likeliest} was a certain hit, which can wait.`;
  }
  if (percent(likeliestChance) === percent(chance)) {
    return `${likeliest} was ${grade === 'best' ? 'barely' : 'a little'} likelier.`;
  }
  return `${likeliest} had ${inWords(likeliestChance)}${grade === 'best' ? ', but this was as good a shot' : ''}.`;
}

/** "C2 had a 5% chance. G2 had 12%." */
export const describeShot = (review: ShotReview): string =>
  `${describeChosen(review)} ${describeOthers(review)}`.trim();
