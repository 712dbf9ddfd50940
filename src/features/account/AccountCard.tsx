import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import { download } from '../../services/files';
import styles from './Profile.module.less';
import { Question } from './Question';
import { ServerProblem } from './ServerProblem';
import { useServerAction } from './useServer';

const saveExport = (content: unknown): void =>
  download('hindsight-profile.json', JSON.stringify(content), 'application/json');

export function AccountCard({ email }: { email: string }): ReactNode {
  const { run, problem, dismiss } = useServerAction();
  const [deleting, setDeleting] = useState(false);
  const lastDevice = problem?.code === 'last-device';

  const signOut = (confirmed: boolean): Promise<void> => run(({ account }) => account.signOut(confirmed));
  function deleteProfile(): void {
    setDeleting(false);
    void run(({ account }) => account.deleteProfile());
  }

  return (
    <Card title="Your data">
      <p className={styles.note}>
        The server holds your address, your devices and your games. The games in this browser stay here when
        you sign out.
      </p>
      <ButtonRow>
        <Button onClick={() => signOut(false)}>Sign out</Button>
        <Button onClick={() => run(({ account }) => account.exportAll(), saveExport)}>
          Export everything
        </Button>
        <Button onClick={() => setDeleting(true)}>Delete the profile</Button>
      </ButtonRow>
      {!lastDevice && <ServerProblem problem={problem} />}
      {lastDevice && (
        <Question
          title="Sign out of your last device?"
          answer="Sign out anyway"
          onYes={() => signOut(true)}
          onNo={dismiss}
        >
          No other device is signed in, so you will need your recovery code to get back in. If you have lost
          it, cancel and replace it first.
        </Question>
      )}
      {deleting && (
        <Question
          title="Delete the profile?"
          answer="Delete for good"
          onYes={deleteProfile}
          onNo={() => setDeleting(false)}
        >
          The server will forget <bdi>{email}</bdi> and all of its games. This cannot be undone. The games in
          this browser stay.
        </Question>
      )}
    </Card>
  );
}
