import type { ReactNode } from 'react';
import { Card } from '../../../components/Card';
import { Choice } from '../../../components/Choice';
import { Stats } from '../../../components/Stats';
import { signedLuck } from '../../../formats/reviewText';
import { isolated, percent } from '../../../lib/words';
import { navigate } from '../../../services/navigate';
import { selectReviewedSeat, selectReviewSummary, selectShotReviews } from '../../../store/battleship/review';
import { selectBoard } from '../../../store/battleship/selectors';
import { selectStepCount } from '../../../store/game/selectors';
import { useAppSelector } from '../../../store/hooks';
import { paths } from '../../../store/routes';
import { useAddress } from '../../shared/routing/routing';
import styles from './ReviewSummary.module.less';

const PENDING = '…';

interface Figures {
  shots: number;
  reviewed: number;
  accuracy: string;
  luck: string;
  exact: boolean;
}

function useFigures(): Figures {
  const shots = useAppSelector(selectStepCount);
  const reviewed = useAppSelector(selectShotReviews).length;
  const { accuracy, luck, exact } = useAppSelector(selectReviewSummary);
  const done = reviewed === shots;
  return {
    ...{ shots, reviewed, exact },
    accuracy: done ? (accuracy === null ? '–' : percent(accuracy)) : PENDING,
    luck: done ? signedLuck(luck) : PENDING,
  };
}

const Progress = ({ reviewed, shots }: Figures): ReactNode => (
  <label className={styles.progress}>
    Reviewed {reviewed} of {shots} <progress value={reviewed} max={shots} />
  </label>
);

export function ReviewSummary(): ReactNode {
  const { path } = useAddress();
  const { mode, seats, hinted } = useAppSelector(selectBoard);
  const seat = useAppSelector(selectReviewedSeat);
  const figures = useFigures();
  const { shots, reviewed, accuracy, luck, exact } = figures;
  const notes = [!exact && 'Some odds are estimates.', hinted && 'Played with hints.'].filter(Boolean);

  return (
    <Card>
      {mode !== 'solo' && (
        <Choice
          label="Side to review"
          hideLabel
          options={{ 0: isolated(seats[0].name), 1: isolated(seats[1].name) }}
          value={`${seat}` as const}
          onChange={(side) => navigate(paths.review(path, side === '1' ? 1 : 0), { replace: true })}
        />
      )}
      <Stats figures={{ shots, accuracy, 'hits of luck': luck }} />
      {reviewed < shots && <Progress {...figures} />}
      {notes.length > 0 && <p className={styles.note}>{notes.join(' ')}</p>}
    </Card>
  );
}

/** The same in one line, for a phone. */
export function SummaryLine(): ReactNode {
  const figures = useFigures();
  if (figures.reviewed < figures.shots) return <Progress {...figures} />;
  return (
    <p className={styles.line}>
      <b>{figures.accuracy}</b> accuracy · <b>{figures.luck}</b> luck
    </p>
  );
}
