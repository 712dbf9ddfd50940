import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '../../components/Alert';
import { Button, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import { ConfirmDialog } from '../../components/ConfirmDialog';
import { latestRequest } from '../../store/api/api';
import { profileApi } from '../../store/api/server';
import styles from '../shared/page/cards.module.less';

export function AccountCard({ email }: { email: string }): ReactNode {
  const [signOut, signingOut] = profileApi.useSignOutMutation();
  const [exportProfile, exporting] = profileApi.useExportProfileMutation();
  const [deleteProfile, deletion] = profileApi.useDeleteProfileMutation();
  const { error, isLoading } = latestRequest(signingOut, exporting, deletion);
  const [deleting, setDeleting] = useState(false);
  const lastDevice = error?.code === 'last-device';

  function deleteForGood(): void {
    setDeleting(false);
    void deleteProfile();
  }

  return (
    <Card title="Your data">
      <p className={styles.note}>
        The server holds your address, your devices and your games. The games in this browser stay here when
        you sign out.
      </p>
      <ButtonRow>
        <Button onClick={() => isLoading || signOut({ confirmed: false })}>Sign out</Button>
        <Button onClick={() => isLoading || exportProfile()}>Export everything</Button>
        <Button onClick={() => setDeleting(true)}>Delete the profile</Button>
      </ButtonRow>
      {!lastDevice && <ProblemAlert problem={error} />}
      {lastDevice && (
        <ConfirmDialog
          title="Sign out of your last device?"
          answer="Sign out anyway"
          onYes={() => signOut({ confirmed: true })}
          onNo={signingOut.reset}
        >
          No other device is signed in, so you will need your recovery code to get back in. If you have lost
          it, cancel and replace it first.
        </ConfirmDialog>
      )}
      {deleting && (
        <ConfirmDialog
          title="Delete the profile?"
          answer="Delete for good"
          onYes={deleteForGood}
          onNo={() => setDeleting(false)}
        >
          The server will forget <bdi>{email}</bdi> and all of its games. This cannot be undone. The games in
          this browser stay.
        </ConfirmDialog>
      )}
    </Card>
  );
}
