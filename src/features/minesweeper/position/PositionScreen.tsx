import { useState, type ReactNode } from 'react';
import { BoardFrame } from '@/components/BoardFrame';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { useDroppedFile } from '@/components/FileButton';
import { GameLayout } from '@/components/GameLayout';
import { Status } from '@/components/Status';
import { classNames } from '@/components/styling';
import { Switch } from '@/components/Switch';
import { useViewport } from '@/components/useViewport';
import styles from '@/features/minesweeper/board/statusCard.module.less';
import { LoadingPage, Page, ProblemPage, RefusalAlert, useRefusal } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { makePositionFile, type MinefieldFile } from '@/formats/minefield';
import { counted } from '@/lib/words';
import { download } from '@/services/files';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { openFiles } from '@/store/minesweeper/openFiles';
import {
  positionOddsSwitched,
  selectFieldPosition,
  selectOpenedPosition,
  selectShowsPositionOdds,
  type PositionFace,
} from '@/store/minesweeper/position';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import { BlankPosition } from './BlankPosition';
import own from './Position.module.less';
import { PositionBoard } from './PositionBoard';
import { selectPositionAdvice, selectPositionSea, selectPositionStatus } from './positionStatus';
import { Brushes, MineCount, UndoButton } from './PositionTools';
import { WhyNotPlayable } from './WhyNotPlayable';

const OPEN_ANOTHER = <ButtonLink href={hrefOf(paths.minesweeper())}>Open another file</ButtonLink>;

function About({ position, children }: { position: MinefieldFile; children: ReactNode }): ReactNode {
  const { width, height, mines } = position.rules;
  const save = (): void =>
    download(`minefield-${width}x${height}x${mines}-position.mine`, makePositionFile(position));
  return (
    <Card title="Editing">
      {children}
      <p>
        Choose a value below the board, then tap the cells that show it. Tap one again to cover it. With a
        keyboard, type a number on a cell. A flag may be wrong, so only a cell set to Mine counts as one.
      </p>
      <ButtonRow>
        <Button onClick={save}>Save the position</Button>
        <ButtonLink href={hrefOf(paths.position())}>Begin a blank one</ButtonLink>
        {OPEN_ANOTHER}
      </ButtonRow>
    </Card>
  );
}

function PositionEditor({ position }: { position: MinefieldFile }): ReactNode {
  const [brush, setBrush] = useState<PositionFace>(1);
  const dispatch = useAppDispatch();
  const showsOdds = useAppSelector(selectShowsPositionOdds);
  const wide = useViewport('wide');
  const status = useAppSelector(selectPositionStatus);
  const sea = useAppSelector(selectPositionSea);
  const refusal = useRefusal();
  const isEstimate = useAppSelector(selectPositionAdvice)?.exact === false;
  const { rules } = position;
  const about = (
    <About position={position}>
      <Switch label="Odds" checked={showsOdds} onChange={(on) => dispatch(positionOddsSwitched(on))} />
    </About>
  );
  const isSilent = !showsOdds && status.tone !== 'danger';
  return (
    <Page fill title="Minesweeper odds">
      <GameLayout
        boardFirst
        wideBoard
        status={
          <>
            <div className={classNames(styles.status, own.steady)}>
              <Status
                {...(isSilent ? { headline: 'The odds are off' } : status)}
                note={showsOdds ? sea?.note : null}
                refusal={refusal}
              />
            </div>
            <WhyNotPlayable />
          </>
        }
        board={
          <BoardFrame
            title={`${rules.width}×${rules.height} with ${counted(rules.mines, 'mine')}`}
            aside={showsOdds && `${isEstimate ? 'An estimate' : 'The exact chance'} of a mine, in percent`}
          >
            <PositionBoard
              key={`${rules.width}x${rules.height}`}
              position={position}
              brush={brush}
              showsOdds={showsOdds}
            />
          </BoardFrame>
        }
        side={wide && about}
        scrubber={<Brushes brush={brush} onChoose={setBrush} />}
        actions={
          <>
            <MineCount rules={rules} />
            <UndoButton />
          </>
        }
        extra={!wide && about}
      />
    </Page>
  );
}

/** A position with its odds, which follow each edit. */
export default function PositionScreen(): ReactNode {
  const { subject } = useAddress().route;
  const opened = useAppSelector(selectOpenedPosition);
  const position = useAppSelector(selectFieldPosition);
  const dispatch = useAppDispatch();
  useDroppedFile((...files) => dispatch(openFiles(files)));
  if (!subject) return <BlankPosition />;
  if (position) return <PositionEditor position={position} />;
  if (opened?.ok !== false) return <LoadingPage />;
  return (
    <ProblemPage title="This position has no odds" message={inEnglish(opened.error)}>
      {OPEN_ANOTHER}
      <RefusalAlert />
    </ProblemPage>
  );
}
