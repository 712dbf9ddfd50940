import { useMemo, type ReactNode } from 'react';
import { Graph } from '../../../components/Graph';
import { selectShotReviews } from '../../../store/battleship/reviewSelectors';
import { scrubTo } from '../../../store/game/replayThunks';
import { selectStep, selectStepCount } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { GRADE_TONES } from './grades';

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
