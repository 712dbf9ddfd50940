import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '../../../components/Button';
import { keptFor } from '../../../store/api/api';
import { matchesApi } from '../../../store/api/matches';
import { useAppSelector } from '../../../store/hooks';
import { selectIsReconnecting, selectIsRematchOffered, type MatchFacts } from '../../../store/online/online';
import styles from './Notice.module.less';
import { useTimeLeft } from './useTimeLeft';

const Notice = ({ text, children }: { text: string; children?: ReactNode }): ReactNode => (
  <aside className={styles.notice} aria-label="From the server">
    <p role="alert">{text}</p>
    {children}
  </aside>
);

export function ConnectionNotice(): ReactNode {
  return useAppSelector(selectIsReconnecting) && <Notice text="Reconnecting…" />;
}

/** The one thing about the match that most needs saying, if there is any. */
export function MatchNotice({ match }: { match: MatchFacts }): ReactNode {
  const [claimWin, { isLoading, error }] = matchesApi.useClaimWinMutation(keptFor('claimWin', match.id));
  const offered = useAppSelector(selectIsRematchOffered);
  const reconnecting = useAppSelector(selectIsReconnecting);
  const [dismissed, setDismissed] = useState<string | null>(null);
  const claimable = useTimeLeft(match.claimableAt) === 0;
  if (reconnecting) return <ConnectionNotice />;

  if (claimable) {
    return (
      <Notice text={error?.message ?? 'No move for seven days.'}>
        <Button variant="primary" onClick={() => isLoading || claimWin(match.id)}>
          Claim the win
        </Button>
      </Notice>
    );
  }

  const text = offered
    ? 'A rematch is on offer.'
    : match.ending === 'claimed' && 'Claimed after seven idle days.';
  if (!text || text === dismissed) return null;
  return (
    <Notice text={text}>
      <IconButton icon="close" label="Dismiss" variant="quiet" onClick={() => setDismissed(text)} />
    </Notice>
  );
}
