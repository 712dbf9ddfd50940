import { use, useMemo, type ReactNode } from 'react';
import { shallowEqual } from 'react-redux';
import { Button, ButtonLink } from '@/components/Button';
import { useDroppedFile } from '@/components/FileButton';
import { GameLayout } from '@/components/GameLayout';
import { ALWAYS_WHOLE } from '@/components/Grid/geometry';
import { useKeys } from '@/components/input/keys';
import type { TrackMark } from '@/components/Scrubber';
import { Status } from '@/components/Status';
import { useViewport } from '@/components/useViewport';
import { useSay } from '@/components/Words';
import styles from '@/features/minesweeper/board/statusCard.module.less';
import { Why } from '@/features/minesweeper/board/Why';
import { Page, RoomParts, useRefusal } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { PictureButtons } from '@/features/shared/share/PictureButtons';
import { ReplayLink, ShareButton } from '@/features/shared/share/ShareButton';
import { LeaveReviewButton, Timeline } from '@/features/shared/timeline/Timeline';
import { minefieldVariant } from '@/formats/record/summarise';
import { isBadGuess } from '@/rules/minesweeper/review';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { askForCell } from '@/store/minesweeper/fieldHint';
import { selectFieldReview, selectIsFieldReviewOpen } from '@/store/minesweeper/fieldReview';
import { playAgain, undoRestart } from '@/store/minesweeper/fieldStart';
import { selectField, selectIsFieldOver } from '@/store/minesweeper/minefield';
import { openFiles } from '@/store/minesweeper/openFiles';
import { selectGameClaim } from '@/store/minesweeper/proof';
import { paths } from '@/store/routes';
import { variantName } from '@/words/names';
import { FieldActions } from './FieldActions';
import { FieldFrame } from './FieldFrame';
import { FieldMenu } from './FieldMenu';
import { FieldPanels } from './FieldPanels';
import { fieldPictures } from './fieldPictures';
import { describeNote, describeSituation, selectFieldNote, selectSituation } from './fieldStatus';
import { ReviewProgress, TONES } from './ReviewCard';

/** On a sideways phone. */
const MOST_COLUMNS_BESIDE_STATUS = 16;

function FieldStatus(): ReactNode {
  const say = useSay();
  const { mood, figures, detail, ...text } = describeSituation(
    say,
    useAppSelector(selectSituation, shallowEqual),
  );
  const wide = useViewport('wide');
  const note = useAppSelector(selectFieldNote);
  const refusal = useRefusal();
  const claim = useAppSelector(selectGameClaim);
  return (
    <div className={styles.status}>
      <Why claim={claim}>
        <Status
          {...text}
          detail={wide ? detail : (figures ?? detail)}
          tone={mood && TONES[mood]}
          final={mood === 'won' || mood === 'lost'}
          note={describeNote(say, note)}
          refusal={refusal}
        />
      </Why>
      <ReviewProgress />
    </div>
  );
}

/** Once the game is reviewed, its guesses are marked on the track. */
function FieldTimeline(): ReactNode {
  const review = useAppSelector(selectFieldReview);
  const marks = useMemo(
    () =>
      (review ?? [])
        .filter((opening) => opening.risk > 0)
        .map((opening): TrackMark => ({
          step: opening.step,
          kind: isBadGuess(opening) ? 'major' : 'notable',
        })),
    [review],
  );
  return <Timeline unit="move" marks={marks} />;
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
  const room = use(RoomParts);
  // Only where they fit, so that a race never scrolls under a finger.
  const standingsBelow = useViewport('tall') && !isLarge && room?.standings;
  useDroppedFile((...files) => dispatch(openFiles(files)));
  useKeys({
    hint: () => dispatch(askForCell()),
    newGame: () => dispatch(playAgain()),
    undoRestart: () => dispatch(undoRestart()),
  });

  return (
    <Page
      fill
      title={say('gameName.minesweeper', { variant })}
      menu={<FieldMenu />}
      actions={
        <>
          {reviewing && <LeaveReviewButton />}
          <ShareButton>
            <ReplayLink />
            <PictureButtons pictures={fieldPictures} />
          </ShareButton>
          {wide && room?.back}
          {wide && !room && over && (
            <ButtonLink href={hrefOf(paths.minesweeper())}>{say('minePlay.newGame')}</ButtonLink>
          )}
          {wide && !room && !over && (
            <Button onClick={() => dispatch(playAgain())}>{say('minePlay.newGame')}</Button>
          )}
        </>
      }
    >
      <GameLayout
        wideBoard
        boardFirst={isLarge}
        oneRow={isLarge && !over}
        broadBoard={isBroad && !reviewing}
        status={<FieldStatus />}
        board={<FieldFrame />}
        side={
          wide && (
            <>
              {room?.standings}
              <FieldPanels />
            </>
          )
        }
        scrubber={<FieldTimeline />}
        actions={<FieldActions />}
        extra={
          !wide &&
          (over || standingsBelow) && (
            <>
              {standingsBelow}
              {over && <FieldPanels />}
            </>
          )
        }
      />
    </Page>
  );
}
