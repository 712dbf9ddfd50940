import type { ComponentProps, ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { GameLayout } from '@/components/GameLayout';
import { Page } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { counted } from '@/lib/words';
import { practiceContinued, selectWaitingCount, sourceKey, type Round } from '@/store/game/practice';
import { selectQueuedReviewCount } from '@/store/game/reviewQueue';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import styles from './Round.module.less';

function Progress({ round: { sources, results, index } }: { round: Round }): ReactNode {
  return (
    <ol className={styles.progress} aria-label="This round">
      {sources.map((source, place) => (
        <li key={sourceKey(source)} data-result={results[place]} aria-current={place === index}>
          <span>{results[place] ?? 'to come'}</span>
        </li>
      ))}
    </ol>
  );
}

/** The review would give the answer away, so this waits for the first try. */
export function ReviewLink({ round, seat }: { round: Round; seat?: 0 | 1 }): ReactNode {
  const source = round.sources[round.index];
  if ('lesson' in source || round.results.length === round.index) return null;
  return (
    <a href={hrefOf(paths.review(paths.game(source.gameId), seat, source.index))}>
      See it in the game’s review
    </a>
  );
}

interface DrillProps extends ComponentProps<typeof GameLayout> {
  round: Round;
  /** Then moving on is the thing to do. */
  showsAnswer: boolean;
}

/** One position of either game, with the round's progress and the way on. */
export function DrillPage({ round, showsAnswer, status, actions, ...layout }: DrillProps): ReactNode {
  const dispatch = useAppDispatch();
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
        {...layout}
        wideBoard
        status={
          <div className={styles.heading}>
            <Progress round={round} />
            {status}
          </div>
        }
        actions={
          <>
            {actions}
            <Button
              variant={showsAnswer ? 'primary' : 'outlined'}
              meaning={sourceKey(round.sources[round.index])}
              onClick={() => dispatch(practiceContinued())}
            >
              {round.results.length > round.index ? 'Next' : 'Skip'}
            </Button>
          </>
        }
      />
    </Page>
  );
}

export function RoundOver({ round }: { round: Round }): ReactNode {
  const dispatch = useAppDispatch();
  const waiting = useAppSelector(selectWaitingCount);
  const reviewing = useAppSelector(selectQueuedReviewCount);
  const solved = round.results.filter((result) => result === 'solved').length;
  const returning = round.results.length - solved;
  const isEmpty = round.sources.length === 0;
  const notes = [
    returning > 0 &&
      `The ${returning === 1 ? 'other one' : `other ${returning}`} will come back on a later day.`,
    waiting > 0
      ? `${counted(waiting, 'more position is', 'more positions are')} waiting.`
      : 'Play a game, and its mistakes will be here to try again.',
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
          <ButtonLink
            variant={waiting > 0 ? 'outlined' : 'primary'}
            href={hrefOf(round.kind === 'needless' ? paths.minesweeper() : paths.home())}
          >
            Play a game
          </ButtonLink>
          <ButtonLink href={hrefOf(paths.games('statistics'))}>Statistics</ButtonLink>
        </ButtonRow>
      </Card>
    </Page>
  );
}
