import type { ReactNode } from 'react';
import { Button, ButtonLink } from '@/components/Button';
import { useDroppedFile } from '@/components/FileButton';
import { GameLayout } from '@/components/GameLayout';
import { ALWAYS_WHOLE } from '@/components/Grid/geometry';
import { useKeys } from '@/components/input/keys';
import { Status } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/statusCard.module.less';
import { fieldPictures } from '@/features/minesweeper/picture/fieldPictures';
import { TONES } from '@/features/minesweeper/review/ReviewCard';
import { ReviewProgress } from '@/features/minesweeper/review/ReviewProgress';
import { Page, useRefusal } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { PictureButtons } from '@/features/shared/share/PictureButtons';
import { ReplayLink, ShareButton } from '@/features/shared/share/ShareButton';
import { LeaveReviewButton } from '@/features/shared/timeline/Timeline';
import { minefieldVariant } from '@/formats/record/summarise';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { askForCell } from '@/store/minesweeper/fieldHint';
import { selectIsFieldReviewOpen } from '@/store/minesweeper/fieldReview';
import { playAgain, undoRestart } from '@/store/minesweeper/fieldStart';
import { selectField, selectIsFieldOver } from '@/store/minesweeper/minefield';
import { openFiles } from '@/store/minesweeper/openFiles';
import { paths } from '@/store/routes';
import { variantName } from '@/words/names';
import { FieldActions } from './FieldActions';
import { FieldFrame } from './FieldFrame';
import { FieldMenu } from './FieldMenu';
import { FieldPanels } from './FieldPanels';
import { selectFieldNote, selectFieldStatus } from './fieldStatus';
import { FieldTimeline } from './FieldTimeline';

/** On a sideways phone. */
const MOST_COLUMNS_BESIDE_STATUS = 16;

function FieldStatus(): ReactNode {
  const { mood, figures, detail, ...text } = useAppSelector(selectFieldStatus);
  const wide = useViewport('wide');
  const note = useAppSelector(selectFieldNote);
  const refusal = useRefusal();
  return (
    <div className={styles.status}>
      <Status
        {...text}
        detail={wide ? detail : (figures ?? detail)}
        tone={mood && TONES[mood]}
        final={mood === 'won' || mood === 'lost'}
        note={note}
        refusal={refusal}
      />
      <ReviewProgress />
    </div>
  );
}

/** Plays, replays and reviews whichever game of Minesweeper is in the store. */
export function MinesweeperGame(): ReactNode {
  const say = useSay();
  const variant = useAppSelector((state) => variantName(say, minefieldVariant(selectField(state))));
  const reviewing = useAppSelector(selectIsFieldReviewOpen);
  const over = useAppSelector(selectIsFieldOver);
  const isLarge = useAppSelector((state) => {
    const { width, height } = selectField(state).rules;
    return Math.max(width, height) > ALWAYS_WHOLE;
  });
  const isBroad = useAppSelector((state) => selectField(state).rules.width > MOST_COLUMNS_BESIDE_STATUS);
  const wide = useViewport('wide');
  const dispatch = useAppDispatch();
  useDroppedFile((...files) => dispatch(openFiles(files)));
  useKeys({
    hint: () => dispatch(askForCell()),
    newGame: () => dispatch(playAgain()),
    undoRestart: () => dispatch(undoRestart()),
  });

  return (
    <Page
      fill
      title={`Minesweeper, ${variant}`}
      menu={<FieldMenu />}
      actions={
        <>
          {reviewing && <LeaveReviewButton />}
          <ShareButton>
            <ReplayLink />
            <PictureButtons pictures={fieldPictures} />
          </ShareButton>
          {wide && over && <ButtonLink href={hrefOf(paths.minesweeper())}>New game</ButtonLink>}
          {wide && !over && <Button onClick={() => dispatch(playAgain())}>New game</Button>}
        </>
      }
    >
      <GameLayout
        wideBoard
        boardFirst={isLarge}
        oneRow={isLarge && !over}
        broadBoard={isBroad}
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
