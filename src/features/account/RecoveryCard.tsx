import { useEffect, useRef, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { CopyField } from '@/components/CopyField';
import { useSay } from '@/components/Words';
import { keepRecoveryCode, recoveryApi } from '@/store/account';
import { profileApi } from '@/store/api/server';
import { useAppDispatch } from '@/store/hooks';

export function RecoveryCard({ code }: { code: string }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const holder = useRef<HTMLDivElement>(null);
  // The code and not a button, so that a second Enter cannot dismiss it unread.
  useEffect(() => holder.current?.querySelector('textarea')?.focus(), [code]);
  return (
    <Card title={say('recovery.title')} tone="caution">
      <p>{say('recovery.purpose')}</p>
      <div ref={holder}>
        <CopyField label={say('recovery.code')} value={code} rows={2}>
          <Button onClick={() => dispatch(keepRecoveryCode())}>{say('recovery.kept')}</Button>
        </CopyField>
      </div>
    </Card>
  );
}

/** For a player who reloaded or left while the code was on show. Where the address alone signs in, nothing is lost. */
export function UnkeptCodeCard(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const { data: isUnkept } = recoveryApi.useIsRecoveryCodeUnkeptQuery(undefined, {
    refetchOnMountOrArgChange: true,
  });
  const { data: mode } = profileApi.useSignInModeQuery();
  const [replace, { isLoading, error }] = profileApi.useReplaceRecoveryCodeMutation();
  if (!isUnkept || mode !== 'device') return null;
  return (
    <Card title={say('recovery.unkept')} tone="caution">
      <p>{say('recovery.unkeptNote')}</p>
      <ButtonRow>
        <Button variant="primary" onClick={() => isLoading || replace()}>
          {say('recovery.makeNew')}
        </Button>
        <Button onClick={() => dispatch(keepRecoveryCode())}>{say('recovery.kept')}</Button>
      </ButtonRow>
      <ProblemAlert problem={error} />
    </Card>
  );
}
