import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Card } from '../../components/Card';
import { CopyField } from '../../components/CopyField';
import { recoveryCodeKept, selectAccount } from '../../store/account';
import { showSecret } from '../../store/api/server';
import { useAppDispatch, useAppSelector } from '../../store/hooks';
import { LiveMatches } from '../battleship/match/LiveMatches';
import styles from '../shared/page/cards.module.less';
import { Page } from '../shared/page/Page';
import { AccountCard } from './AccountCard';
import { DevicesCard } from './DevicesCard';
import { HostedGames, LapseNotice } from './GamesOnServer';
import { SignInForm } from './SignInForm';
import { SyncCard } from './SyncCard';

function RecoveryCard({ code }: { code: string }): ReactNode {
  const dispatch = useAppDispatch();
  const holder = useRef<HTMLDivElement>(null);
  // The code and not a button, so that a second Enter cannot dismiss it unread.
  useEffect(() => holder.current?.querySelector('textarea')?.focus(), [code]);
  return (
    <Card title="Keep your recovery code" tone="caution">
      <p>
        It lets you back in when no device is signed in. It is shown only this once, so put it somewhere safe.
      </p>
      <div ref={holder}>
        <CopyField label="Recovery code" value={code} rows={2}>
          <Button onClick={() => dispatch(recoveryCodeKept())}>I have kept it</Button>
        </CopyField>
      </div>
    </Card>
  );
}

export function ProfileScreen(): ReactNode {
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
          {recoveryCode && <RecoveryCard code={showSecret(recoveryCode)} />}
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
