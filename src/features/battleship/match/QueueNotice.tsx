import type { ReactNode } from 'react';
import { Button, ButtonLink, DismissButton } from '@/components/Button';
import { useTimeLeft } from '@/components/useClock';
import { useSay } from '@/components/Words';
import { hrefOf, useAddress } from '@/features/shared/routing/routing';
import { steadyNow } from '@/lib/dates';
import { LONGEST_WAIT_MINUTES } from '@/services/api/queueApi';
import { queueNewsDismissed, selectQueue, stopWaiting } from '@/store/battleship/queue';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { teamName } from '@/words/names';
import { describeProblem } from '@/words/problems';
import { Notice } from './Notice';

/** How Play anyone stands, at the foot of whatever the player is doing meanwhile. */
export function QueueNotice(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const queue = useAppSelector(selectQueue);
  const { route } = useAddress();
  const isStale = useTimeLeft(queue.phase === 'paired' ? queue.lateAt : null, steadyNow) === 0;
  if (isStale) return null;

  const dismiss = <DismissButton onClick={() => dispatch(queueNewsDismissed())} />;
  const label = say('anyone.button');

  switch (queue.phase) {
    case 'off':
      return null;
    case 'waiting':
      return (
        route.name !== 'newMatch' && (
          <Notice label={label} text={say(queue.search === 'cutOff' ? 'anyone.cutOff' : 'anyone.title')}>
            <Button onClick={() => dispatch(stopWaiting())}>{say('anyone.stop')}</Button>
          </Notice>
        )
      );
    case 'paired':
      return (
        <Notice label={label} text={say('anyone.paired', { team: teamName(say, { name: queue.enemy }) })}>
          <ButtonLink variant="primary" href={hrefOf(paths.match(queue.id))}>
            {say('anyone.go')}
          </ButtonLink>
          {dismiss}
        </Notice>
      );
    case 'timeUp':
      return (
        <Notice label={label} text={say('anyone.timeUp', { minutes: LONGEST_WAIT_MINUTES })}>
          {dismiss}
        </Notice>
      );
    case 'refused':
      return (
        <Notice label={label} text={describeProblem(say, queue.problem)}>
          {dismiss}
        </Notice>
      );
  }
}
