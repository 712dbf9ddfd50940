import type { ReactNode } from 'react';
import { Alert, ProblemAlert } from '@/components/Alert';
import { Button, ButtonLink, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { hrefOf } from '@/features/shared/routing/routing';
import { counted } from '@/lib/words';
import { selectAccount, type SyncState } from '@/store/account';
import { profileApi } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { paths } from '@/store/routes';
import { inEnglish } from '@/words/inEnglish';
import styles from './SyncCard.module.less';

const WORKING = 'Bringing your games up to date';

function sentenceOf({ status, gameCount, problem }: SyncState): string {
  if (status === 'waiting')
    return `${problem ? inEnglish(problem) : undefined} Play on: your games will catch up by themselves.`;
  if (status !== 'done') return `${WORKING}…`;
  return `${problem ? '' : 'Up to date. '}Your profile holds ${counted(gameCount, 'game')}.`;
}

/** Nothing, unless a long sync is under way. It is outside any status, so that it is not read out at every step. */
export function SyncProgressBar(): ReactNode {
  const progress = useAppSelector((state) => selectAccount(state).sync.progress);
  if (!progress) return null;
  return (
    <div className={styles.progress}>
      <progress aria-label={WORKING} value={progress.done} max={progress.total} />
      <span>
        {progress.done} of {counted(progress.total, 'game')} synced
      </span>
    </div>
  );
}

export function SyncCard({ email, sync }: { email: string; sync: SyncState }): ReactNode {
  const { data: { unowned = 0, others = 0 } = {} } = profileApi.useHoldingsQuery(email);
  const [addUnowned, { error }] = profileApi.useAddUnownedGamesMutation();
  return (
    <Card title="Your games">
      <p role="status">{sentenceOf(sync)}</p>
      <SyncProgressBar />
      {sync.status === 'done' && sync.problem && (
        <Alert>A game was left out. {inEnglish(sync.problem)}</Alert>
      )}
      {unowned > 0 && (
        <p className={styles.note}>This browser also has {counted(unowned, 'game')} in no profile.</p>
      )}
      {others > 0 && (
        <p className={styles.note}>
          This browser also has {counted(others, 'game')} from another profile, which yours will not get.
        </p>
      )}
      <ProblemAlert problem={error} />
      <ButtonRow>
        <ButtonLink variant="soft" href={hrefOf(paths.games())}>
          See your games
        </ButtonLink>
        {unowned > 0 && (
          <Button onClick={() => addUnowned()}>Add {counted(unowned, 'game')} to my profile</Button>
        )}
      </ButtonRow>
    </Card>
  );
}
