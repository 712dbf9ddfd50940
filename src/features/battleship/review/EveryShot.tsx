import type { ReactNode } from 'react';
import { Card } from '@/components/Card';
import { Explained } from '@/components/Explained';
import { StepList } from '@/components/LongList';
import { useSay } from '@/components/Words';
import { shotResult } from '@/features/battleship/board/shotText';
import { GRADE_TONES } from '@/features/battleship/practice/Verdict';
import { selectReviewedCard, selectReviewSummary, selectShotReviews } from '@/store/battleship/reportCard';
import { selectReviewedGame } from '@/store/battleship/review';
import { scrubTo } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { selectShowsNumbers } from '@/store/settings';
import { percentText } from '@/words/figures';
import styles from './ReviewScreen.module.less';

function Accuracy(): ReactNode {
  const say = useSay();
  const { accuracy } = useAppSelector(selectReviewSummary);
  const isWhole = useAppSelector(selectReviewedCard) !== null;
  return (
    isWhole &&
    accuracy !== null && (
      <Explained meaning={say('review.choices.meaning', { accuracy: percentText(say, accuracy) })}>
        {say('review.accuracy', { accuracy: percentText(say, accuracy) })}
      </Explained>
    )
  );
}

/** Picking a shot shows the moment before it. */
function ShotRows(): ReactNode {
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
        <b>{say.cell(shot.cell)}</b> <span>{shotResult(say, rules, shot)}</span>{' '}
        <small>{review && say('review.cost', { cost: review.cost })}</small>{' '}
        <em data-tone={review && GRADE_TONES[review.grade]}>
          {review && say('review.grade', { grade: review.grade })}
        </em>
      </>
    );
  }

  return (
    <StepList
      label={say('battle.shots')}
      count={shots.length}
      current={step + 1}
      renderRow={renderRow}
      onPick={(number) => dispatch(scrubTo(number - 1))}
    />
  );
}

export function EveryShot(): ReactNode {
  const say = useSay();
  if (!useAppSelector(selectShowsNumbers)) return null;
  return (
    <Card title={say('review.everyShot')} aside={<Accuracy />} className={styles.shots}>
      <ShotRows />
    </Card>
  );
}
