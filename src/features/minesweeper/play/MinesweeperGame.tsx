import { useEffect, type ReactNode } from 'react';
import { ButtonLink } from '../../../components/Button';
import { GameLayout } from '../../../components/GameLayout';
import { Status } from '../../../components/Status';
import { useViewport } from '../../../components/useViewport';
import { variantOf } from '../../../rules/minesweeper/levels';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { selectField, selectIsOver, selectIsReviewing } from '../../../store/minesweeper/gameSelectors';
import { attendMinefield } from '../../../store/minesweeper/listeners';
import { selectStatus } from '../../../store/minesweeper/statusSelectors';
import { LeaveReviewButton } from '../../shared/page/LeaveReviewButton';
import { Page } from '../../shared/page/Page';
import { ShareButton } from '../../shared/share/ShareButton';
import { TONES } from '../review/tones';
import { FieldActions } from './FieldActions';
import { FieldFrame } from './FieldFrame';
import { FieldMenu } from './FieldMenu';
import { FieldPanels } from './FieldPanels';
import { FieldTimeline } from './FieldTimeline';
import styles from './MinesweeperGame.module.less';
import { useGameKeys } from './useGameKeys';
import { useGoToReview, useReviewRoute } from './useReviewRoute';

function FieldStatus(): ReactNode {
  const { mood, figures, detail, ...text } = useAppSelector(selectStatus);
  const wide = useViewport('wide');
  const refusal = useAppSelector((state) => state.assist.refusal);
  return (
    <div className={styles.status}>
      <Status
        {...text}
        detail={wide ? detail : (figures ?? detail)}
        tone={mood && TONES[mood]}
        final={mood === 'won' || mood === 'lost'}
        refusal={refusal}
      />
    </div>
  );
}

/** Plays, replays and reviews whichever game of Minesweeper is in the store. */
export default function MinesweeperGame(): ReactNode {
  const dispatch = useAppDispatch();
  const variant = useAppSelector((state) => variantOf(selectField(state)));
  const reviewing = useAppSelector(selectIsReviewing);
  const over = useAppSelector(selectIsOver);
  const wide = useViewport('wide');
  const goToReview = useGoToReview();
  useEffect(() => dispatch(attendMinefield()), [dispatch]);
  useGameKeys();
  useReviewRoute();

  return (
    <Page
      fill
      title={`Minesweeper, ${variant}`}
      menu={<FieldMenu />}
      actions={
        <>
          {reviewing && <LeaveReviewButton onClick={() => goToReview(false)} />}
          <ShareButton />
          {wide && <ButtonLink href="#/minesweeper">New game</ButtonLink>}
        </>
      }
    >
      <GameLayout
        wideBoard
        status={<FieldStatus />}
        board={<FieldFrame />}
        side={wide && <FieldPanels />}
        scrubber={<FieldTimeline />}
        actions={<FieldActions />}
        extra={!wide && over && <FieldPanels />}
      />
    </Page>
  );
}
