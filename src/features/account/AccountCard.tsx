import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Dialog } from '@/components/Dialog';
import { Switch } from '@/components/Switch';
import styles from '@/features/shared/page/cards.module.less';
import { syncGames } from '@/store/account';
import { latestRequest } from '@/store/api/api';
import { profileApi } from '@/store/api/server';
import { useAppDispatch } from '@/store/hooks';
import own from './AccountCard.module.less';
import { SignOutDialog } from './SignOutDialog';

interface DeleteProps {
  email: string;
  onDelete: (freeGames: boolean) => void;
  onClose: () => void;
}

function DeleteDialog({ email, onDelete, onClose }: DeleteProps): ReactNode {
  const [freeGames, setFreeGames] = useState(false);
  return (
    <Dialog title="Delete the profile?" onClose={onClose}>
      <p className={styles.wrapping}>
        The server will forget <bdi>{email}</bdi> and all of its games. This cannot be undone. The games in
        this browser stay.
      </p>
      <Switch label="Let another profile take them" checked={freeGames} onChange={setFreeGames} />
      <ButtonRow>
        <Button onClick={onClose}>Cancel</Button>
        <Button variant="primary" className={own.destroy} onClick={() => onDelete(freeGames)}>
          Delete for good
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

export function AccountCard({ email }: { email: string }): ReactNode {
  const dispatch = useAppDispatch();
  const [exportProfile, exporting] = profileApi.useExportProfileMutation();
  const [deleteProfile, deletion] = profileApi.useDeleteProfileMutation();
  const { error, isLoading } = latestRequest(exporting, deletion);
  const [dialog, setDialog] = useState<'signOut' | 'delete' | null>(null);
  const close = (): void => setDialog(null);

  function offerSignOut(): void {
    // A last chance to send what the profile lacks.
    dispatch(syncGames());
    setDialog('signOut');
  }
  function deleteForGood(freeGames: boolean): void {
    close();
    void deleteProfile({ freeGames });
  }

  return (
    <Card title="Your data">
      <p className={styles.note}>
        The server holds your address, your devices and your games. When you sign out, you choose whether your
        games stay in this browser.
      </p>
      <ButtonRow>
        <Button onClick={offerSignOut}>Sign out</Button>
        <Button onClick={() => isLoading || exportProfile()}>Export everything</Button>
        <Button onClick={() => setDialog('delete')}>Delete the profile</Button>
      </ButtonRow>
      <ProblemAlert problem={error} />
      {dialog === 'signOut' && <SignOutDialog email={email} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog email={email} onDelete={deleteForGood} onClose={close} />}
    </Card>
  );
}
