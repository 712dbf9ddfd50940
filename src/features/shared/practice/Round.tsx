import type { ComponentProps, ReactNode } from 'react';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { GameLayout } from '@/components/GameLayout';
import { useSay } from '@/components/Words';
import { Page } from '@/features/shared/page/Page';
import { hrefOf } from '@/features/shared/routing/routing';
import { practiceContinued, selectWaitingCount, sourceKey, type Round } from '@/store/game/practice';
import { selectQueuedReviewCount } from '@/store/game/reviewQueue';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { sentences } from '@/words/words';
import styles from './Round.module.less';

function Progress({ round: { sources, results, index } }: { round: Round }): ReactNode {
  const say = useSay();
  return (
    <ol className={styles.progress} aria-label={say('round.progress')}>
      {sources.map((source, place) => (
        <li key={sourceKey(source)} data-result={results[place]} aria-current={place === index}>
          <span>{say(`round.result.${results.at(place) ?? 'toCome'}`)}</span>
        </li>
      ))}
    </ol>
  );
}

/** The review would give the answer away, so this waits for the first try. */
export function ReviewLink({ round, seat }: { round: Round; seat?: 0 | 1 }): ReactNode {
  const say = useSay();
  const source = round.sources[round.index];
  if ('lesson' in source || round.results.length === round.index) return null;
  return (
    <a href={hrefOf(paths.review(paths.game(source.gameId), seat, source.index))}>{say('round.seeReview')}</a>
  );
}

interface DrillProps extends ComponentProps<typeof GameLayout> {
  round: Round;
  /** Then moving on is the thing to do. */
  showsAnswer: boolean;
}

/** One position of either game, with the round's progress and the way on. */
export function DrillPage({ round, showsAnswer, status, actions, ...layout }: DrillProps): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  return (
    <Page
      fill
      title={say('round.title')}
      actions={
        <b className={styles.count}>
          {say('round.count', { position: round.index + 1, total: round.sources.length })}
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
              {round.results.length > round.index ? say('round.next') : say('round.skip')}
            </Button>
          </>
        }
      />
    </Page>
  );
}

export function RoundOver({ round }: { round: Round }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const waiting = useAppSelector(selectWaitingCount);
  const reviewing = useAppSelector(selectQueuedReviewCount);
  const solved = round.results.filter((result) => result === 'solved').length;
  const returning = round.results.length - solved;
  const isEmpty = round.sources.length === 0;
  const notes = [
    returning > 0 && say('round.returning', { returning }),
    waiting > 0 ? say('round.waiting', { waiting }) : say('round.noneWaiting'),
    reviewing > 0 && say('round.reviewing', { games: reviewing }),
  ];
  return (
    <Page title={say('round.title')}>
      <Card className={styles.over}>
        {!isEmpty && <Progress round={round} />}
        <div role="status">
          <h1>
            {isEmpty
              ? waiting > 0
                ? say('round.ready')
                : say('round.empty')
              : say('round.found', { solved, total: round.sources.length })}
          </h1>{' '}
          <p>{sentences(...notes)}</p>
        </div>
        <ButtonRow>
          {waiting > 0 && (
            <Button variant="primary" nextStep onClick={() => dispatch(practiceContinued())}>
              {say('round.more')}
            </Button>
          )}
          {round.kind && <ButtonLink href={hrefOf(paths.practice())}>{say('round.everyKind')}</ButtonLink>}
          <ButtonLink
            variant={waiting > 0 ? 'outlined' : 'primary'}
            href={hrefOf(round.kind === 'needless' ? paths.minesweeper() : paths.home())}
          >
            {say('round.play')}
          </ButtonLink>
          <ButtonLink href={hrefOf(paths.games('statistics'))}>{say('round.statistics')}</ButtonLink>
        </ButtonRow>
      </Card>
    </Page>
  );
}
