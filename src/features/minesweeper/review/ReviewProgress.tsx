import type { ReactNode } from 'react';
import { selectStepCount } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';
import { fieldReviewQuestion, selectMovesReviewed } from '@/store/minesweeper/fieldReview';
import styles from './ReviewProgress.module.less';

/** Nothing, unless a long review is under way. It is outside the status, so that it is not read out at every step. */
export function ReviewProgress(): ReactNode {
  const reviewed = useAppSelector(selectMovesReviewed);
  const total = useAppSelector(selectStepCount);
  const isAwaited = useAppSelector(fieldReviewQuestion.selectKey) !== null;
  if (!isAwaited || reviewed === 0) return null;
  return (
    <label className={styles.progress}>
      Reviewed {reviewed} of {total} moves <progress value={reviewed} max={total} />
    </label>
  );
}
