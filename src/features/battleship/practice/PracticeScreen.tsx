import type { ReactNode } from 'react';
import { BoardFrame } from '../../../components/BoardFrame';
import { Button, ButtonLink, ButtonRow } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { GameLayout } from '../../../components/GameLayout';
import { useViewport } from '../../../components/useViewport';
import { REASON_NAMES } from '../../../formats/reviewText';
import { counted, isolated } from '../../../lib/words';
import {
  practiceContinued,
  selectJudgedAttempt,
  selectShowsAnswer,
  type Round,
  type RoundDrill,
} from '../../../store/battleship/practice';
import { keyOf, type LessonName, type Source } from '../../../store/battleship/practiceQueue';
import { useAppDispatch, useAppSelector } from '../../../store/hooks';
import { paths } from '../../../store/routes';
import { LoadingPage, Page } from '../../shared/page/Page';
import { hrefOf } from '../../shared/routing/routing';
import { AttemptBoard, AttemptButtons, AttemptVerdict } from './Attempt';
import { BoardKey } from './BoardKey';
import styles from './PracticeScreen.module.less';
import { StillAfloat } from './StillAfloat';

const TIPS: Record<LessonName, string> = {
  'left-hit': 'You have hit a ship. The rest of it is right beside that hit.',
  'off-line': 'Two hits make a line, and ships are straight.',
  'no-room': 'A gap that is too small for any ship is sure to be empty.',
  edge: 'More ships can lie across the middle than across a corner.',
  'near-miss': 'A miss takes room from the cells beside it. Look for open water.',
  'wrong-side': 'Count the room on each side of the hit. A ship needs space.',
  'near-wreck': 'A sunk ship takes up room, just as a miss does.',
  'off-pattern':
    'Every ship covers two cells side by side, so every other cell is enough. Keep to the pattern.',
  'ruled-out': 'One ship is left, and you have hit it. It cannot be anywhere else.',
  'would-touch': 'In this game ships never touch, not even at a corner.',
  'same-ships': 'The marked shot is already on its way. Do not look for the same ships twice.',
};

function promptFor(source: Source, { game, others }: RoundDrill): string {
  if ('lesson' in source) return `${TIPS[source.lesson]} Tap a cell to fire.`;
  const volley = others.length > 0 ? ' The rest of the volley is marked.' : '';
  return `From your game “${isolated(game?.name ?? '')}”, turned or mirrored.${volley} Tap a cell to fire.`;
}

function Progress({ round: { sources, results, index } }: { round: Round }): ReactNode {
  return (
    <ol className={styles.progress} aria-label="This round">
      {sources.map((source, place) => (
        <li key={keyOf(source)} data-result={results[place]} aria-current={place === index}>
          <span>{results[place] ?? 'to come'}</span>
        </li>
      ))}
    </ol>
  );
}

function DrillScreen({ round, drill }: { round: Round; drill: RoundDrill }): ReactNode {
  const dispatch = useAppDispatch();
  const wide = useViewport('wide');
  const judged = useAppSelector(selectJudgedAttempt);
  const showsAnswer = useAppSelector(selectShowsAnswer);
  const source = round.sources[round.index];
  const isTried = round.results.length > round.index;

  const fleet = <StillAfloat position={drill.position} named={wide} />;
  const key = <BoardKey judgement={judged} />;
  const about = (
    <Card
      title={
        'lesson' in source ? `Lesson: ${REASON_NAMES[source.lesson].toLowerCase()}` : 'From your own game'
      }
    >
      <p>
        Find a shot that costs little or nothing. Whether it would hit does not matter. Your first try counts,
        and a position that you miss comes back on a later day.
      </p>
      {'gameId' in source && isTried && (
        <a href={hrefOf(paths.review(paths.game(source.gameId), drill.game?.seat, source.index))}>
          See it in the game’s review
        </a>
      )}
    </Card>
  );
  return (
    <Page
      fill
      title="Practice"
      actions={
        <b className={styles.count}>
          {round.index + 1} of {round.sources.length}
        </b>
      }
    >
      <GameLayout
        status={
          <div className={styles.heading}>
            <Progress round={round} />
            <AttemptVerdict prompt={{ headline: 'Find the best shot', detail: promptFor(source, drill) }} />
          </div>
        }
        wideBoard
        board={
          <BoardFrame title="Enemy waters" footer={wide && key}>
            <AttemptBoard key={keyOf(source)} drill={drill} />
          </BoardFrame>
        }
        side={
          wide ? (
            <>
              <Card title="Still afloat">{fleet}</Card>
              {about}
            </>
          ) : (
            <>
              {key}
              {fleet}
            </>
          )
        }
        actions={
          <>
            <AttemptButtons drill={drill} />
            <Button
              variant={showsAnswer ? 'primary' : 'outlined'}
              meaning={keyOf(source)}
              onClick={() => dispatch(practiceContinued())}
            >
              {isTried ? 'Next' : 'Skip'}
            </Button>
          </>
        }
        extra={!wide && about}
      />
    </Page>
  );
}

function RoundOver({ round }: { round: Round }): ReactNode {
  const dispatch = useAppDispatch();
  const waiting = useAppSelector((state) => state.practice.waiting);
  const reviewing = useAppSelector((state) => state.unreviewed.length);
  const solved = round.results.filter((result) => result === 'solved').length;
  const returning = round.results.length - solved;
  const isEmpty = round.sources.length === 0;
  const notes = [
    returning > 0 &&
      `The ${returning === 1 ? 'other one' : `other ${returning}`} will come back on a later day.`,
    waiting > 0
      ? `${counted(waiting, 'more position is', 'more positions are')} waiting.`
      : 'Play a game, and its costliest shots will be here to try again.',
    reviewing > 0 && `Still looking through ${counted(reviewing, 'game')}…`,
  ];
  return (
    <Page title="Practice">
      <Card className={styles.over}>
        {!isEmpty && <Progress round={round} />}
        <div role="status">
          <h1>
            {isEmpty
              ? waiting > 0
                ? 'Ready to practise'
                : 'Nothing is waiting today'
              : `You found ${solved} of ${round.sources.length}`}
          </h1>{' '}
          <p>{notes.filter(Boolean).join(' ')}</p>
        </div>
        <ButtonRow>
          {waiting > 0 && (
            <Button variant="primary" nextStep onClick={() => dispatch(practiceContinued())}>
              Practise more
            </Button>
          )}
          {round.kind && <ButtonLink href={hrefOf(paths.practice())}>Every kind of mistake</ButtonLink>}
          <ButtonLink variant={waiting > 0 ? 'outlined' : 'primary'} href={hrefOf(paths.home())}>
            Play a game
          </ButtonLink>
          <ButtonLink href={hrefOf(paths.games(true))}>Statistics</ButtonLink>
        </ButtonRow>
      </Card>
    </Page>
  );
}

export default function PracticeScreen(): ReactNode {
  const round = useAppSelector((state) => state.practice.round);
  const drill = useAppSelector((state) => state.practice.drill);
  if (!round) return <LoadingPage />;
  return drill ? <DrillScreen round={round} drill={drill} /> : <RoundOver round={round} />;
}
