import type { ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Sentence, useSay } from '@/components/Words';
import { LiveMatches } from '@/features/battleship/match/LiveMatches';
import styles from '@/features/shared/page/cards.module.less';
import { Page } from '@/features/shared/page/Page';
import { selectAccount } from '@/store/account';
import { showSecret } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { AccountCard } from './AccountCard';
import { DevicesCard } from './DevicesCard';
import { HostedGames, SignedOutNotice } from './GamesOnServer';
import { RecoveryCard, UnkeptCodeCard } from './RecoveryCard';
import { SignInForm } from './SignInForm';
import { SyncCard } from './SyncCard';

export default function ProfileScreen(): ReactNode {
  const say = useSay();
  const { email, recoveryCode, isSessionUnkept, sync } = useAppSelector(selectAccount);
  return (
    <Page title={say('profile.title')}>
      {email ? (
        <>
          <div>
            <h1>{say('profile.title')}</h1>
            <p className={styles.note}>
              <Sentence id="profile.signedInAs" values={{ email: <bdi>{email}</bdi> }} />
            </p>
          </div>
          {isSessionUnkept && <Alert>{say('profile.notRemembered')}</Alert>}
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
          <h1>{say('profile.title')}</h1>
          <SignedOutNotice />
          <SignInForm />
        </div>
      )}
    </Page>
  );
}
