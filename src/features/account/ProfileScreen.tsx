import { useState, type ReactNode } from 'react';
import { LiveMatches } from '../battleship/match/LiveMatches';
import { LoadingPage, Page } from '../shared/page/Page';
import { AccountCard } from './AccountCard';
import { DevicesCard } from './DevicesCard';
import { DrawnGames } from './DrawnGames';
import { LapseNotice } from './LapseNotice';
import styles from './Profile.module.less';
import { RecoveryCard } from './RecoveryCard';
import { SignInForm } from './SignInForm';
import { SyncCard } from './SyncCard';
import { useStanding } from './useServer';

export function ProfileScreen(): ReactNode {
  const standing = useStanding();
  const [recoveryCode, setRecoveryCode] = useState<string | null>(null);
  const [owner, setOwner] = useState(standing?.email);
  if (owner !== standing?.email) {
    setOwner(standing?.email);
    // A code that was not dismissed must not be shown to whoever signs in next.
    if (owner) setRecoveryCode(null);
  }
  if (!standing) return <LoadingPage />;

  return (
    <Page title="Profile">
      {standing.email ? (
        <>
          <div>
            <h1>Profile</h1>
            <p className={styles.note}>
              Signed in as <bdi>{standing.email}</bdi>
            </p>
          </div>
          {recoveryCode && <RecoveryCard code={recoveryCode} onDone={() => setRecoveryCode(null)} />}
          <div className={styles.cards}>
            <div className={styles.stack}>
              <SyncCard status={standing} />
              <LiveMatches />
              <DrawnGames games={standing.onServer} />
              <AccountCard email={standing.email} />
            </div>
            <DevicesCard onRecoveryCode={setRecoveryCode} />
          </div>
        </>
      ) : (
        <div className={styles.narrow}>
          <h1>Profile</h1>
          <LapseNotice email={standing.lapsed} />
          <SignInForm onRegistered={setRecoveryCode} />
        </div>
      )}
    </Page>
  );
}
