import { useDeferredValue, type ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { Button } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { GameLayout } from '../../../components/GameLayout';
import { Switch } from '../../../components/Switch';
import { useViewport } from '../../../components/useViewport';
import { heatMapSwitched, selectNextMistake, selectReviewedGame } from '../../../store/battleship/review';
import { retryBattle } from '../../../store/battleship/start';
import { scrubTo } from '../../../store/game/replay';
import { selectIsRewound, selectStep, selectStepCount } from '../../../store/game/selectors';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { LeaveReviewButton } from '../../shared/timeline/Timeline';
import { BattlePage } from '../play/BattlePage';
import { ShotTimeline } from '../play/BattleTimeline';
import { RevealSwitch } from '../play/FleetStatus';
import { ReviewBoard } from './ReviewBoard';
import { ReviewGraph, ReviewList, Verdict } from './ReviewedShots';
import styles from './ReviewScreen.module.less';
import { ReviewSummary, SummaryLine } from './ReviewSummary';

function ReviewActions(): ReactNode {
  const dispatch = useAppDispatch();
  const mistake = useAppSelector(selectNextMistake);
  const beforeAShot = useAppSelector(selectIsRewound);
  return (
    <>
      <Button aria-disabled={mistake === null} onClick={() => mistake === null || dispatch(scrubTo(mistake))}>
        Next mistake
      </Button>
      <Button variant="primary" disabled={!beforeAShot} onClick={() => dispatch(retryBattle())}>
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

export default function ReviewScreen(): ReactNode {
  const dispatch = useAppDispatch();
  const game = useAppSelector(selectReviewedGame);
  const wide = useViewport('wide');
  const showsOdds = useAppSelector((state) => state.review?.oddsShown ?? true);
  // The board first and the cards a frame later: laid out together, they make one long task.
  const showsCards = useDeferredValue(true, false);

  const switches = (
    <div className={styles.switches}>
      <Switch label="Odds" checked={showsOdds} onChange={(on) => dispatch(heatMapSwitched(on))} />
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
    <BattlePage title="Review" actions={<LeaveReviewButton />}>
      <GameLayout
        status={<Verdict />}
        board={
          <BoardFrame title={<BoardTitle />} aside={wide && switches}>
            <ReviewBoard />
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
