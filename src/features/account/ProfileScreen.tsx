import type { ReactNode } from 'react';
import { LiveMatches } from '@/features/battleship/match/LiveMatches';
import styles from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { selectAccount } from '@/store/account';
import { showSecret } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { AccountCard } from './AccountCard';
import { DevicesCard } from './DevicesCard';
import { HostedGames, LapseNotice } from './GamesOnServer';
import { RecoveryCard, UnkeptCodeCard } from './RecoveryCard';
import { SignInForm } from './SignInForm';
import { SyncCard } from './SyncCard';

export default function ProfileScreen(): ReactNode {
  const { email, recoveryCode, sync } = useAppSelector(selectAccount);
  return (
    <Page title="Profile">
      {email ? (
        <>
          <div>
            <h1>Profile</h1>
            <p className={styles.note}>
              Signed in as <bdi>{email}</bdi>
            </p>
          </div>
          {recoveryCode ? <RecoveryCard code={showSecret(recoveryCode)} /> : <UnkeptCodeCard />}
          <div className={styles.cards}>
            <div className={styles.stack}>
              <SyncCard email={email} sync={sync} />
              <LiveMatches />
              <HostedGames />
              <AccountCard email={email} />
            </div>
            <DevicesCard />
          </div>
        </>
      ) : (
        <div className={styles.narrow}>
          <h1>Profile</h1>
          <LapseNotice />
          <SignInForm />
        </div>
      )}
    </Page>
  );
}
