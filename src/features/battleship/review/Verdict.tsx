import type { ReactNode } from 'react';
import { Status } from '../../../components/Status';
import { describeShot } from '../../../engine/battleship/review/summary';
import { GRADES, type Grade } from '../../../engine/battleship/types';
import {
  selectReviewedGame,
  selectReviewSummary,
  selectShotReviews,
} from '../../../store/battleship/reviewSelectors';
import { selectStep } from '../../../store/game/timeline';
import { useAppSelector } from '../../../store/hooks';
import { GRADE_TONES } from './grades';

const VERDICTS: Record<Grade, string> = {
  best: 'among the best',
  good: 'a good shot',
  weak: 'a weak shot',
  poor: 'a poor shot',
  wasted: 'a wasted shot',
};

/** What the review makes of the next shot, or after the last one, of them all. */
export function Verdict(): ReactNode {
  const { shots } = useAppSelector(selectReviewedGame);
  const reviews = useAppSelector(selectShotReviews);
  const { grades } = useAppSelector(selectReviewSummary);
  const problem = useAppSelector((state) => state.review?.problem);
  const step = useAppSelector(selectStep);

  if (step < reviews.length) {
    const review = reviews[step];
    const detail = `${describeShot(review)}${review.exact ? '' : ' This is an estimate.'}`;
    return (
      <Status
        headline={`${review.cell} was ${VERDICTS[review.grade]}`}
        tone={GRADE_TONES[review.grade]}
        detail={detail}
      />
    );
  }
  if (problem) return <Status headline="The review stopped" tone="danger" detail={problem} />;
  if (reviews.length < shots.length)
    return <Status headline="Working out the odds…" detail="The review fills in from the first shot." />;

  const counts = GRADES.filter((grade) => grades[grade] > 0).map((grade) => `${grades[grade]} ${grade}`);
  return <Status headline="That was the last shot" detail={counts.join(' · ') || 'This side never fired.'} />;
}
