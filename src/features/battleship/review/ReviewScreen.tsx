import { useDeferredValue, useLayoutEffect, useState, type ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { GameLayout } from '../../../components/GameLayout';
import { Switch } from '../../../components/Switch';
import { useViewport } from '../../../components/useViewport';
import type { Seat } from '../../../rules/battleship/types';
import { reviewClosed } from '../../../store/battleship/review';
import { selectNextMistake, selectReviewedGame } from '../../../store/battleship/reviewSelectors';
import { runReview } from '../../../store/battleship/runReview';
import { tryAgain } from '../../../store/battleship/tryAgain';
import { scrubbed } from '../../../store/game/replay';
import { scrubTo } from '../../../store/game/replayThunks';
import { selectIsRewound, selectStep, selectStepCount } from '../../../store/game/timeline';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { LeaveReviewButton } from '../../shared/page/LeaveReviewButton';
import { navigate, usePath } from '../../shared/routing/route';
import { BattlePage } from '../play/BattlePage';
import { ShotTimeline } from '../play/BattleTimeline';
import { RevealSwitch } from '../play/RevealSwitch';
import { ReviewBoard } from './ReviewBoard';
import { ReviewGraph } from './ReviewGraph';
import { ReviewList } from './ReviewList';
import styles from './ReviewScreen.module.less';
import { ReviewSummary, SummaryLine } from './ReviewSummary';
import { Verdict } from './Verdict';

function ReviewActions(): ReactNode {
  const dispatch = useAppDispatch();
  const mistake = useAppSelector(selectNextMistake);
  const beforeAShot = useAppSelector(selectIsRewound);
  return (
    <>
      <Button aria-disabled={mistake === null} onClick={() => mistake === null || dispatch(scrubTo(mistake))}>
        Next mistake
      </Button>
      <Button
        variant="primary"
        disabled={!beforeAShot}
        onClick={() => navigate(`/game/${dispatch(tryAgain())}`)}
      >
        Try again from here
      </Button>
    </>
  );
}

function BoardTitle(): ReactNode {
  const step = useAppSelector(selectStep);
  const total = useAppSelector(selectStepCount);
  return step < total ? `Before shot ${step + 1} of ${total}` : 'After the last shot';
}

export default function ReviewScreen({ seat }: { seat: Seat }): ReactNode {
  const dispatch = useAppDispatch();
  const path = usePath();
  const game = useAppSelector(selectReviewedGame);
  const wide = useViewport('wide');
  const [showsOdds, setShowsOdds] = useState(true);
  // The board first and the cards a frame later: laid out together, they make one long task.
  const showsCards = useDeferredValue(true, false);

  useLayoutEffect(() => {
    const leaving = new AbortController();
    void dispatch(runReview(seat, leaving.signal));
    return () => {
      leaving.abort();
      dispatch(reviewClosed());
      dispatch(scrubbed(null));
    };
  }, [dispatch, seat]);

  const switches = (
    <div className={styles.switches}>
      <Switch label="Odds" checked={showsOdds} onChange={setShowsOdds} />
      <RevealSwitch />
    </div>
  );
  const list = (
    <Card title="Shots" className={styles.list}>
      <ReviewList />
    </Card>
  );
  const cards = showsCards && (
    <>
      <ReviewSummary />
      <Card title="Chance to hit" aside="chosen, against the likeliest">
        <ReviewGraph />
      </Card>
      {list}
    </>
  );
  // Even an empty fragment keeps the column, so the board does not move when the cards arrive.
  const side = wide ? (
    <>{cards}</>
  ) : (
    <div className={styles.strip}>
      <SummaryLine />
      <ReviewGraph />
    </div>
  );

  return (
    <BattlePage title="Review" actions={<LeaveReviewButton onClick={() => navigate(path)} />}>
      <GameLayout
        status={<Verdict />}
        board={
          <BoardFrame title={<BoardTitle />} aside={wide && switches}>
            <ReviewBoard showsOdds={showsOdds} />
          </BoardFrame>
        }
        side={side}
        scrubber={<ShotTimeline game={game} />}
        actions={<ReviewActions />}
        extra={
          !wide &&
          showsCards && (
            <>
              {switches}
              <ReviewSummary />
              {list}
            </>
          )
        }
      />
    </BattlePage>
  );
}
