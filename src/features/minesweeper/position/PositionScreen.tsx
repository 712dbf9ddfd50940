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
import { useSay } from '@/components/Words';
import { describeFarCells } from '@/features/minesweeper/board/odds';
import styles from '@/features/minesweeper/board/statusCard.module.less';
import { Why } from '@/features/minesweeper/board/Why';
import { CustomField } from '@/features/minesweeper/menu/CustomField';
import { LoadingPage, Page, ProblemPage, RefusalAlert, useRefusal } from '@/features/shared/page/Page';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { makePositionFile, positionText, type MinefieldFile } from '@/formats/minefield';
import { cellCount } from '@/lib/coordinates';
import { FIELD_LEVELS, layoutOf, LEVEL_NAMES } from '@/rules/minesweeper/layout';
import { COVERED, type FieldRules } from '@/rules/minesweeper/types';
import { download } from '@/services/files';
import { navigate } from '@/services/navigate';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { openFiles, playBoard } from '@/store/minesweeper/openFiles';
import {
  positionOddsSwitched,
  positionQuestion,
  selectFieldPosition,
  selectOpenedPosition,
  selectShowsPositionOdds,
  selectUnplayable,
  type PositionFace,
} from '@/store/minesweeper/position';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import own from './Position.module.less';
import { PositionBoard } from './PositionBoard';
import {
  describePosition,
  selectPositionAdvice,
  selectPositionClaim,
  selectPositionFarCells,
} from './positionStatus';
import { Brushes, MineCount, UndoButton } from './PositionTools';

function OtherFileLink(): ReactNode {
  const say = useSay();
  return <ButtonLink href={hrefOf(paths.minesweeper())}>{say('minePosition.otherFile')}</ButtonLink>;
}

function About({ position, children }: { position: MinefieldFile; children: ReactNode }): ReactNode {
  const say = useSay();
  const { width, height, mines } = position.rules;
  const save = (): void =>
    download(`minefield-${width}x${height}x${mines}-position.mine`, makePositionFile(position));
  return (
    <Card title={say('minePosition.editing')}>
      {children}
      <p>{say('minePosition.howToEdit')}</p>
      <ButtonRow>
        <Button onClick={save}>{say('minefield.savePosition')}</Button>
        <ButtonLink href={hrefOf(paths.position())}>{say('minePosition.blank')}</ButtonLink>
        <OtherFileLink />
      </ButtonRow>
    </Card>
  );
}

function WhyNotPlayable(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const opened = useAppSelector(selectOpenedPosition);
  const unplayable = useAppSelector(selectUnplayable);
  if (!unplayable || !opened?.ok) return null;
  const { why, marked } = unplayable;
  const { rules, flags } = opened.value;
  // An address can be typed, so the position itself must bear the reason out.
  const flagsFit = why === 'flags' && opened.value.unplayable?.why === why;
  const reason = why === 'count' && marked > rules.mines ? 'tooMany' : why;

  return (
    <p className={own.why}>
      {say(`minePosition.unplayable.${reason}`, { marked, mines: rules.mines })}{' '}
      {flagsFit && (
        <Button variant="quiet" onClick={() => dispatch(playBoard(rules, layoutOf(rules, flags)))}>
          {say('minePosition.playFlags')}
        </Button>
      )}
    </p>
  );
}

function PositionEditor({ position }: { position: MinefieldFile }): ReactNode {
  const say = useSay();
  const [brush, setBrush] = useState<PositionFace>(1);
  const dispatch = useAppDispatch();
  const showsOdds = useAppSelector(selectShowsPositionOdds);
  const wide = useViewport('wide');
  const status = describePosition(say, position, useAppSelector(positionQuestion.selectAnswer));
  const far = useAppSelector(selectPositionFarCells);
  const refusal = useRefusal();
  const claim = useAppSelector(selectPositionClaim);
  const isEstimate = useAppSelector(selectPositionAdvice)?.exact === false;
  const { rules } = position;
  const about = (
    <About position={position}>
      <Switch
        label={say('minefield.odds')}
        checked={showsOdds}
        onChange={(on) => dispatch(positionOddsSwitched(on))}
      />
    </About>
  );
  const isSilent = !showsOdds && status.tone !== 'danger';
  return (
    <Page fill title={say('minePosition.title')}>
      <GameLayout
        boardFirst
        wideBoard
        status={
          <>
            <div className={classNames(styles.status, own.steady)}>
              <Why claim={showsOdds ? claim : null}>
                <Status
                  {...(isSilent ? { headline: say('minePosition.oddsOff') } : status)}
                  note={showsOdds && far ? describeFarCells(say, far) : null}
                  refusal={refusal}
                />
              </Why>
            </div>
            <WhyNotPlayable />
          </>
        }
        board={
          <BoardFrame
            title={say('minePosition.size', rules)}
            aside={showsOdds && say(isEstimate ? 'minePosition.estimated' : 'minePosition.exact')}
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

function begin(rules: FieldRules): void {
  const cells = new Array<number>(cellCount(rules)).fill(COVERED);
  navigate(paths.position(positionText({ rules, cells, flags: [], shownMines: [], layout: null })));
}

function BlankPosition(): ReactNode {
  const say = useSay();
  return (
    <Page title={say('minePosition.setUp')}>
      <h1>{say('minePosition.setUp')}</h1>
      <p>{say('minePosition.chooseSize')}</p>
      <ButtonRow>
        {LEVEL_NAMES.map((level) => (
          <Button key={level} onClick={() => begin(FIELD_LEVELS[level])}>
            {say(`fieldLevel.${level}`)}
          </Button>
        ))}
      </ButtonRow>
      <CustomField action={say('minePosition.begin')} onChoose={begin} />
      <RefusalAlert />
    </Page>
  );
}

/** A position with its odds, which follow each edit. */
export default function PositionScreen(): ReactNode {
  const say = useSay();
  const { subject } = useAddress().route;
  const opened = useAppSelector(selectOpenedPosition);
  const position = useAppSelector(selectFieldPosition);
  const dispatch = useAppDispatch();
  useDroppedFile((...files) => dispatch(openFiles(files)));
  if (!subject) return <BlankPosition />;
  if (position) return <PositionEditor position={position} />;
  if (opened?.ok !== false) return <LoadingPage />;
  return (
    <ProblemPage title={say('minePosition.noOdds')} message={describeProblem(say, opened.error)}>
      <OtherFileLink />
      <RefusalAlert />
    </ProblemPage>
  );
}
