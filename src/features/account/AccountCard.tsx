import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { Dialog } from '@/components/Dialog';
import { Switch } from '@/components/Switch';
import { Sentence, useSay } from '@/components/Words';
import styles from '@/features/shared/page/cards.module.less';
import { latestRequest } from '@/store/api/api';
import { profileApi } from '@/store/api/server';
import { useAppDispatch } from '@/store/hooks';
import { syncGames } from '@/store/sync';
import own from './AccountCard.module.less';

/** It asks the server nothing first, so that it works with no connection. */
function SignOutDialog({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  const say = useSay();
  const [signOut, { error, isLoading }] = profileApi.useSignOutMutation();
  const { data: { sent = 0, unsent = 0, matches = 0 } = {} } = profileApi.useHoldingsQuery(email);
  const { data: devices } = profileApi.useDevicesQuery(undefined, { refetchOnMountOrArgChange: true });
  const isOpenToAll = profileApi.useSignInModeQuery().data === 'open';
  const mayBeLast = !isOpenToAll && (devices?.length ?? 1) === 1;
  const leave = (removeGames: boolean): unknown => isLoading || signOut({ removeGames });

  return (
    <Dialog title={say('signOut.question')} onClose={onClose}>
      {mayBeLast && <p>{say(devices ? 'signOut.lastDevice' : 'signOut.maybeLastDevice')}</p>}
      {sent > 0 && <p>{say('signOut.sharedBrowser')}</p>}
      {unsent > 0 && <p>{say('signOut.unsent', { count: unsent })}</p>}
      {matches > 0 && <p>{say('signOut.matches', { count: matches })}</p>}
      <ProblemAlert problem={error} />
      <ButtonRow>
        <Button onClick={onClose}>{say('common.cancel')}</Button>
        {sent > 0 && (
          <Button onClick={() => leave(true)}>{say('signOut.removeGames', { count: sent })}</Button>
        )}
        <Button variant="primary" onClick={() => leave(false)}>
          {sent > 0 ? say('signOut.keepGames') : mayBeLast ? say('signOut.anyway') : say('signOut.now')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

interface DeleteProps {
  email: string;
  onDelete: (freeGames: boolean) => void;
  onClose: () => void;
}

function DeleteDialog({ email, onDelete, onClose }: DeleteProps): ReactNode {
  const say = useSay();
  const [freeGames, setFreeGames] = useState(false);
  return (
    <Dialog title={say('profile.deleteQuestion')} onClose={onClose}>
      <p className={styles.wrapping}>
        <Sentence id="profile.deleteNote" values={{ email: <bdi>{email}</bdi> }} />
      </p>
      <Switch label={say('profile.freeGames')} checked={freeGames} onChange={setFreeGames} />
      <ButtonRow>
        <Button onClick={onClose}>{say('common.cancel')}</Button>
        <Button variant="primary" className={own.destroy} onClick={() => onDelete(freeGames)}>
          {say('profile.deleteAnswer')}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}

export function AccountCard({ email }: { email: string }): ReactNode {
  const say = useSay();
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
    <Card title={say('profile.data')}>
      <p className={styles.note}>{say('profile.dataNote')}</p>
      <ButtonRow>
        <Button onClick={offerSignOut}>{say('profile.signOut')}</Button>
        <Button onClick={() => isLoading || exportProfile()}>{say('profile.export')}</Button>
        <Button onClick={() => setDialog('delete')}>{say('profile.delete')}</Button>
      </ButtonRow>
      <ProblemAlert problem={error} />
      {dialog === 'signOut' && <SignOutDialog email={email} onClose={close} />}
      {dialog === 'delete' && <DeleteDialog email={email} onDelete={deleteForGood} onClose={close} />}
    </Card>
  );
}
