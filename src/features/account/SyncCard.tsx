import type { ReactNode } from 'react';
import { Alert, ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import { hrefOf } from '@/features/shared/routing/routing';
import { selectAccount, type SyncState } from '@/store/account';
import { profileApi } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { describeProblem } from '@/words/problems';
import { sentences, type Say } from '@/words/words';
import styles from './SyncCard.module.less';

function describeSync(say: Say, { status, gameCount, problem }: SyncState): string {
  if (status === 'waiting' && problem) return say('sync.waiting', { problem: describeProblem(say, problem) });
  if (status !== 'done') return say('sync.working');
  const held = say('sync.held', { count: gameCount });
  return problem ? held : sentences(say('sync.done'), held);
}

/** Nothing, unless a long sync is under way. It is outside any status, so that it is not read out at every step. */
export function SyncProgressBar(): ReactNode {
  const say = useSay();
  const progress = useAppSelector((state) => selectAccount(state).sync.progress);
  if (!progress) return null;
  return (
    <div className={styles.progress}>
      <progress aria-label={say('sync.progressBar')} value={progress.done} max={progress.total} />
      <span>{say('sync.progress', { done: progress.done, total: progress.total })}</span>
    </div>
  );
}

export function SyncCard({ email, sync }: { email: string; sync: SyncState }): ReactNode {
  const say = useSay();
  const { data: { unowned = 0, others = 0 } = {} } = profileApi.useHoldingsQuery(email);
  const [addUnowned, { error }] = profileApi.useAddUnownedGamesMutation();
  return (
    <Card title={say('sync.title')}>
      <p role="status">{describeSync(say, sync)}</p>
      <SyncProgressBar />
      {sync.status === 'done' && sync.problem && (
        <Alert>{say('sync.leftOut', { problem: describeProblem(say, sync.problem) })}</Alert>
      )}
      {unowned > 0 && <p className={styles.note}>{say('sync.unowned', { count: unowned })}</p>}
      {others > 0 && <p className={styles.note}>{say('sync.others', { count: others })}</p>}
      <ProblemAlert problem={error} />
      <ButtonRow>
        <ButtonLink variant="soft" href={hrefOf(paths.games())}>
          {say('sync.seeGames')}
        </ButtonLink>
        {unowned > 0 && (
          <Button onClick={() => addUnowned()}>{say('sync.addUnowned', { count: unowned })}</Button>
        )}
      </ButtonRow>
    </Card>
  );
}
