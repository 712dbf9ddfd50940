import { useMemo, type ReactNode } from 'react';
import { Graph } from '../../../components/Graph';
import { Status } from '../../../components/Status';
import { StepList } from '../../../components/StepList';
import type { Tone } from '../../../components/styling';
import { describeShot } from '../../../formats/reviewText';
import { percent } from '../../../lib/words';
import { GRADES, type Grade } from '../../../rules/battleship/review';
import { selectReviewedGame, selectReviewSummary, selectShotReviews } from '../../../store/battleship/review';
import { selectReviewProblem } from '../../../store/battleship/reviewVerdicts';
import { scrubTo } from '../../../store/game/replay';
import { selectStep, selectStepCount } from '../../../store/game/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { shotResult } from '../board/shotText';

const GRADE_TONES: Record<Grade, Tone> = {
  best: 'success',
  good: 'info',
  weak: 'caution',
  poor: 'warning',
  wasted: 'danger',
};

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
  const problem = useAppSelector(selectReviewProblem)?.message;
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

export function ReviewGraph(): ReactNode {
  const dispatch = useAppDispatch();
  const reviews = useAppSelector(selectShotReviews);
  const bars = useMemo(
    () =>
      reviews.map(({ chance, likeliestChance, grade }) => ({
        value: chance,
        reference: likeliestChance,
        tone: GRADE_TONES[grade],
      })),
    [reviews],
  );
  return (
    <Graph
      label="Each shot’s chance to hit, against the likeliest cell’s"
      bars={bars}
      total={useAppSelector(selectStepCount)}
      current={useAppSelector(selectStep)}
      onPick={(index) => dispatch(scrubTo(index))}
    />
  );
}

/** Picking a shot shows the moment before it. */
export function ReviewList(): ReactNode {
  const dispatch = useAppDispatch();
  const { rules, shots } = useAppSelector(selectReviewedGame);
  const reviews = useAppSelector(selectShotReviews);
  const step = useAppSelector(selectStep);

  function renderRow(number: number): ReactNode {
    const shot = shots[number - 1];
    const review = reviews.at(number - 1);
    return (
      <>
        <b>{shot.cell}</b> <span>{shotResult(rules, shot)}</span>{' '}
        <small>{review && percent(review.chance)}</small>{' '}
        <em data-tone={review && GRADE_TONES[review.grade]}>{review?.grade}</em>
      </>
    );
  }

  return (
    <StepList
      label="Shots"
      count={shots.length}
      current={step + 1}
      renderRow={renderRow}
      onPick={(number) => dispatch(scrubTo(number - 1))}
    />
  );
}
