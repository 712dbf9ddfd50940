import type { ReactNode } from 'react';
import { StepList } from '../../../components/StepList';
import { percent } from '../../../lib/percent';
import { resultOf } from '../../../store/battleship/narration';
import { selectReviewedGame, selectShotReviews } from '../../../store/battleship/reviewSelectors';
import { scrubTo } from '../../../store/game/replayThunks';
import { selectStep } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { GRADE_TONES } from './grades';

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
        <b>{shot.cell}</b> <span>{resultOf(rules, shot)}</span>{' '}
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
