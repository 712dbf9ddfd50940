import { useDeferredValue, useLayoutEffect, useRef, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import { GameLayout } from '@/components/GameLayout';
import { useElementSize, useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import { BattlePage } from '@/features/battleship/play/BattlePage';
import { ShotTimeline } from '@/features/battleship/play/BattleTimeline';
import { RevealSwitch } from '@/features/battleship/play/FleetStatus';
import { LeaveReviewButton } from '@/features/shared/timeline/Timeline';
import { retryBattle } from '@/store/battleship/practiceCopy';
import { selectReviewedGame } from '@/store/battleship/review';
import { selectIsRefereed, selectIsRewound } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { BestAndWorst } from './BestAndWorst';
import { EveryShot } from './EveryShot';
import { ShotActions, ShotBoard, ShotKey, ShotNumbers, ShotVerdict } from './ReviewedShot';
import styles from './ReviewScreen.module.less';
import { SideReport } from './SideReport';

function BoardOptions(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  // As it is in a room, until the round is over.
  const isFleetHidden = useAppSelector(selectIsRefereed);
  const beforeAShot = useAppSelector(selectIsRewound);
  return (
    <div className={styles.options}>
      <RevealSwitch />
      <Button variant="soft" disabled={!beforeAShot || isFleetHidden} onClick={() => dispatch(retryBattle())}>
        {say('review.retry')}
      </Button>
    </div>
  );
}

const Report = (): ReactNode => (
  <>
    <SideReport />
    <BestAndWorst />
    <BoardOptions />
  </>
);

const Timeline = (): ReactNode => <ShotTimeline game={useAppSelector(selectReviewedGame)} folded />;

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
          <ShotNumbers />
        </Card>
        <div className={styles.report}>{showsCards && <Report />}</div>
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
  return (
    <GameLayout
      status={<ShotVerdict />}
      board={<ShotBoard />}
      side={<ShotKey />}
      scrubber={<Timeline />}
      actions={<ShotActions />}
      extra={
        showsCards && (
          <>
            <ShotNumbers />
            <Report />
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
