import { useSay } from '@/components/Words';
import type { ReactNode } from 'react';
import { Explained } from '@/components/Explained';
import { StepList } from '@/components/LongList';
import { shotResult } from '@/features/battleship/board/shotText';
import { GRADE_TONES } from '@/features/battleship/practice/Verdict';
import { percent } from '@/lib/words';
import {
  selectReviewedCard,
  selectReviewedGame,
  selectReviewSummary,
  selectShotReviews,
} from '@/store/battleship/review';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

const ACCURACY_MEANING =
  'How well the shots were chosen, whether or not they hit. 100% means that no shot cost anything, and a wasted shot scores 0%.';

export function Accuracy(): ReactNode {
  const { accuracy } = useAppSelector(selectReviewSummary);
  const isWhole = useAppSelector(selectReviewedCard) !== null;
  return (
    isWhole &&
    accuracy !== null && <Explained meaning={ACCURACY_MEANING}>Choices rated {percent(accuracy)}</Explained>
  );
}

/** Picking a shot shows the moment before it. */
export function EveryShot(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { rules, shots } = useAppSelector(selectReviewedGame);
  const reviews = useAppSelector(selectShotReviews);
  const step = useAppSelector(selectStep);

  function renderRow(number: number): ReactNode {
    const shot = shots[number - 1];
    const review = reviews.at(number - 1);
    return (
      <>
        <b>{shot.cell}</b> <span>{shotResult(say, rules, shot)}</span>{' '}
        <small>{review && `cost ${review.cost.toFixed(2)}`}</small>{' '}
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
