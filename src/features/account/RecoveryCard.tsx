import { useEffect, useRef, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { CopyField } from '@/components/CopyField';
import { keepRecoveryCode, recoveryApi } from '@/store/account';
import { profileApi } from '@/store/api/server';
import { useAppDispatch } from '@/store/hooks';

export function RecoveryCard({ code }: { code: string }): ReactNode {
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
          <Button onClick={() => dispatch(keepRecoveryCode())}>I have kept it</Button>
        </CopyField>
      </div>
    </Card>
  );
}

/** For a player who reloaded or left while the code was on show. Where the address alone signs in, nothing is lost. */
export function UnkeptCodeCard(): ReactNode {
  const dispatch = useAppDispatch();
  const { data: isUnkept } = recoveryApi.useIsRecoveryCodeUnkeptQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });
  const { data: mode } = profileApi.useSignInModeQuery();
  const [replace, { isLoading, error }] = profileApi.useReplaceRecoveryCodeMutation();
  if (!isUnkept || mode !== 'device') return null;
  return (
    <Card title="Did you keep your recovery code?" tone="caution">
      <p>
        You need it to get back in when no device is signed in, and it cannot be shown again. You can make a
        new one, and the old one then stops working.
      </p>
      <ButtonRow>
        <Button variant="primary" onClick={() => isLoading || replace()}>
          Make a new code
        </Button>
        <Button onClick={() => dispatch(keepRecoveryCode())}>I have kept it</Button>
      </ButtonRow>
      <ProblemAlert problem={error} />
    </Card>
  );
}
