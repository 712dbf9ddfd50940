import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { counted } from '@/lib/words';
import { profileApi } from '@/store/api/server';

/** It asks the server nothing first, so that it works with no connection. */
export function SignOutDialog({ email, onClose }: { email: string; onClose: () => void }): ReactNode {
  const [signOut, { error, isLoading }] = profileApi.useSignOutMutation();
  const { data: { sent = 0, unsent = 0, matches = 0 } = {} } = profileApi.useHoldingsQuery(email);
  const { data: devices } = profileApi.useDevicesQuery(undefined, { refetchOnMountOrArgChange: true });
  const isOpenToAll = profileApi.useSignInModeQuery().data === 'open';
  const mayBeLast = !isOpenToAll && (devices?.length ?? 1) === 1;
  const leave = (removeGames: boolean): unknown => isLoading || signOut({ removeGames });

  return (
    <Dialog title="Sign out?" onClose={onClose}>
      {mayBeLast && (
        <p>
          {devices ? 'No other device is signed in, so' : 'If no other device is signed in,'} you will need
          your recovery code to get back in.{devices && ' If you have lost it, cancel and replace it first.'}
        </p>
      )}
      {sent > 0 && (
        <p>Do other people use this browser? Then remove your games from it. Signing in brings them back.</p>
      )}
      {unsent > 0 && (
        <p>
          {counted(unsent, 'game')} will stay here in any case, as your profile is not up to date with{' '}
          {unsent === 1 ? 'it' : 'them'}.
        </p>
      )}
      {matches > 0 && (
        <p>
          You have {counted(matches, 'match', 'matches')} under way. To play on, you will need to sign in
          again in this browser. Signing out does not stop a clock.
        </p>
      )}
      <ProblemAlert problem={error} />
      <ButtonRow>
        <Button onClick={onClose}>Cancel</Button>
        {sent > 0 && <Button onClick={() => leave(true)}>Sign out and remove {counted(sent, 'game')}</Button>}
        <Button variant="primary" onClick={() => leave(false)}>
          {sent > 0 ? 'Sign out and keep my games' : mayBeLast ? 'Sign out anyway' : 'Sign out now'}
        </Button>
      </ButtonRow>
    </Dialog>
  );
}
