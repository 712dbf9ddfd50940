import type { ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { variantOf } from '../../../rules/minesweeper/levels';
import { useAppSelector } from '../../../store/hooks';
import { selectField, selectIsOver, selectIsReviewing } from '../../../store/minesweeper/gameSelectors';
import { ReviewCard } from '../review/ReviewCard';
import styles from './FieldPanels.module.less';
import { MoveList } from './MoveList';
import { ScoreCard } from './ScoreCard';

/** The figures and the list of moves: beside the board on a wide screen, and below it on a phone. */
export function FieldPanels(): ReactNode {
  const over = useAppSelector(selectIsOver);
  const reviewing = useAppSelector(selectIsReviewing);
  const variant = useAppSelector((state) => variantOf(selectField(state)));
  const practice = useAppSelector((state) => state.minefield?.practice);
  return (
    <>
      {reviewing ? <ReviewCard /> : over && <ScoreCard />}
      <Card title="Moves" aside={!over && (practice ? 'Practice' : variant)} className={styles.moves}>
        <MoveList />
      </Card>
    </>
  );
}
