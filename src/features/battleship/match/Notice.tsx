import { useState, type ReactNode } from 'react';
import { Button, DismissButton } from '@/components/Button';
import { useTimeLeft } from '@/components/useClock';
import { useSay } from '@/components/Words';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { useAppSelector } from '@/store/hooks';
import {
  selectIsReconnecting,
  selectIsSeatUnkept,
  selectOnline,
  type MatchFacts,
} from '@/store/online/online';
import { describeProblem } from '@/words/problems';
import styles from './Notice.module.less';

interface Props {
  text: string;
  /** Its name, where it may be on screen with a match's own. */
  label?: string;
  children?: ReactNode;
}

export function Notice({ text, label, children }: Props): ReactNode {
  const say = useSay();
  return (
    <aside className={styles.notice} aria-label={label ?? say('match.notice')}>
      <p role="alert">{text}</p>
      {children}
    </aside>
  );
}

export function ConnectionNotice(): ReactNode {
  const say = useSay();
  const { reconnecting, limitMet } = useAppSelector(selectOnline);
  return (
    reconnecting && <Notice text={limitMet ? describeProblem(say, limitMet) : say('match.reconnecting')} />
  );
}

/** The one thing about the match that most needs saying, if there is any. */
export function MatchNotice({ match }: { match: MatchFacts }): ReactNode {
  const say = useSay();
  const [claimWin, { isLoading, error }] = matchesApi.useClaimWinMutation(cacheKeyFor('claimWin', match.id));
  const reconnecting = useAppSelector(selectIsReconnecting);
  const isSeatUnkept = useAppSelector(selectIsSeatUnkept);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const claimable = useTimeLeft(match.claimableAt) === 0;
  if (reconnecting) return <ConnectionNotice />;

  if (claimable) {
    return (
      <Notice text={error ? describeProblem(say, error) : say('match.idle')}>
        <Button variant="primary" onClick={() => isLoading || claimWin(match.id)}>
          {say('match.claim')}
        </Button>
      </Notice>
    );
  }

  const warning = isSeatUnkept && match.phase !== 'over' ? 'unsaved' : null;
  const news = match.ending === 'claimed' ? 'claimed' : warning;
  if (news === null || news === dismissed) return null;
  return (
    <Notice text={say(`match.${news}`)}>
      <DismissButton onClick={() => setDismissed(news)} />
    </Notice>
  );
}
