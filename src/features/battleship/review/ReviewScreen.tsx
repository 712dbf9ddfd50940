import { useDeferredValue, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { GameLayout } from '@/components/GameLayout';
import { Switch } from '@/components/Switch';
import { useElementSize, useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { CostsSwitch } from '@/features/battleship/board/heatMap';
import { Ledger } from '@/features/battleship/board/Ledger';
import { BattlePage } from '@/features/battleship/play/BattlePage';
import { ShotTimeline } from '@/features/battleship/play/BattleTimeline';
import { RevealSwitch } from '@/features/battleship/play/FleetStatus';
import { LeaveReviewButton } from '@/features/shared/timeline/Timeline';
import {
  heatMapSwitched,
  selectReviewedCard,
  selectReviewedGame,
  selectReviewedSide,
} from '@/store/battleship/review';
import { retryBattle } from '@/store/battleship/start';
import { selectIsRewound } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { EveryShot } from './EveryShot';
import { FleetReport } from './FleetReport';
import { ShotActions, ShotBoard, ShotKey, ShotVerdict } from './ReviewedShot';
import { ReviewGraph } from './ReviewGraph';
import styles from './ReviewScreen.module.less';
import { SideReport } from './SideReport';

function BoardOptions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const showsOdds = useAppSelector((state) => selectReviewedSide(state)?.oddsShown ?? true);
  const beforeAShot = useAppSelector(selectIsRewound);
  return (
    <div className={styles.options}>
      <Switch
        label={say('review.odds')}
        checked={showsOdds}
        onChange={(on) => dispatch(heatMapSwitched(on))}
      />
      <CostsSwitch />
      <RevealSwitch />
      <Button variant="soft" disabled={!beforeAShot} onClick={() => dispatch(retryBattle())}>
        {say('review.retry')}
      </Button>
    </div>
  );
}

function Assumptions(): ReactNode {
  const say = useSay();
  const rough = useAppSelector((state) => selectReviewedCard(state)?.rough);
  return (
    <p className={styles.note}>
      {say('review.assumption')} {rough && say('report.rough')} {say('review.tapToExplain')}
    </p>
  );
}

const Timeline = (): ReactNode => <ShotTimeline game={useAppSelector(selectReviewedGame)} />;

function WideReview({ showsCards }: { showsCards: boolean }): ReactNode {
  const ref = useRef<HTMLDivElement>(null);
  const { width } = useElementSize(ref);
  // It fills the window under the header, which can take a second line.
  useLayoutEffect(() => ref.current!.style.setProperty('--top', `${ref.current!.offsetTop}px`), [width]);
  return (
    <>
      <div ref={ref} className={styles.wide}>
        <Card className={styles.study}>
          <ShotVerdict />
          <ShotBoard />
          <ShotKey />
          <BoardOptions />
        </Card>
        <Card className={styles.report}>
          {showsCards && (
            <>
              <SideReport />
              <ReviewGraph />
              <FleetReport />
              <Assumptions />
            </>
          )}
        </Card>
        <div className={styles.controls}>
          <Timeline />
          <div className={styles.actions}>
            <ShotActions />
          </div>
        </div>
      </div>
      <div className={styles.below}>{showsCards && <EveryShot />}</div>
    </>
  );
}

function NarrowReview({ showsCards }: { showsCards: boolean }): ReactNode {
  const tall = useViewport('tall');
  const card = useAppSelector(selectReviewedCard);
  return (
    <GameLayout
      status={<ShotVerdict />}
      board={<ShotBoard />}
      side={
        <>
          <ShotKey />
          {tall && <Ledger card={card} className={styles.strip} />}
        </>
      }
      scrubber={<Timeline />}
      actions={<ShotActions />}
      extra={
        showsCards && (
          <>
            <Card>
              <SideReport />
              <ReviewGraph />
              <FleetReport />
              <Assumptions />
            </Card>
            <BoardOptions />
            <EveryShot />
          </>
        )
      }
    />
  );
}

export function ReviewScreen(): ReactNode {
  const say = useSay();
  const Layout = useViewport('wide') ? WideReview : NarrowReview;
  // The board first and the cards a frame later: laid out together, they make one long task.
  const showsCards = useDeferredValue(true, false);
  return (
    <BattlePage title={say('review.title')} actions={<LeaveReviewButton />}>
      <Layout showsCards={showsCards} />
    </BattlePage>
  );
}
