import { useState, type ReactNode } from 'react';
import { Button, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import type { DeviceCode } from '../../formats/api/profiles';
import { dateText } from '../../lib/dates';
import type { ServerApi } from '../../services/api/createServerApi';
import styles from './Profile.module.less';
import { Question } from './Question';
import { ServerProblem } from './ServerProblem';
import { useServerAction, useServerQuery } from './useServer';
import { useSignInMode } from './useSignInMode';

const askProfile = ({ account }: ServerApi): ReturnType<typeof account.profile> => account.profile();

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

export function DevicesCard({ onRecoveryCode }: { onRecoveryCode: (code: string) => void }): ReactNode {
  const [profile, askAgain] = useServerQuery(askProfile);
  const { run, problem } = useServerAction();
  const [deviceCode, setDeviceCode] = useState<DeviceCode | null>(null);
  const open = useSignInMode() === 'open';
  const [replacing, setReplacing] = useState(false);

  function replaceRecoveryCode(): void {
    setReplacing(false);
    void run(
      ({ account }) => account.replaceRecoveryCode(),
      (made) => onRecoveryCode(made.recoveryCode),
    );
  }

  return (
    <Card title="Devices">
      {profile?.ok && (
        <ul className={styles.rows}>
          {profile.value.devices.map(({ id, name, signedInAt, current }) => (
            <li key={id}>
              <div>
                <b>{name}</b>
                {current && ' (this one)'}
                <p className={styles.note}>Signed in {dateText(signedInAt)}</p>
              </div>
              {!current && (
                <Button
                  aria-label={`Remove ${name}`}
                  onClick={() => run(({ account }) => account.signOutDevice(id), askAgain)}
                >
                  Remove
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {open && (
        <p className={styles.note}>On this server, another device signs in with your address alone.</p>
      )}
      <ButtonRow>
        {!open && (
          <Button
            variant="soft"
            onClick={() => run(({ account }) => account.makeDeviceCode(), setDeviceCode)}
          >
            Add a device
          </Button>
        )}
        <Button onClick={() => setReplacing(true)}>Replace the recovery code</Button>
      </ButtonRow>
      {deviceCode && (
        <div key={deviceCode.code} ref={bringIntoView} className={styles.stack} role="alert">
          <p className={styles.code}>{deviceCode.code}</p>
          <p className={styles.note}>
            On the other device, sign in with your address and then this code. It works once, within ten
            minutes.
          </p>
        </div>
      )}
      <ServerProblem problem={problem ?? (profile?.ok === false ? profile.error : null)} />
      {replacing && (
        <Question
          title="Replace the recovery code?"
          answer="Replace it"
          onYes={replaceRecoveryCode}
          onNo={() => setReplacing(false)}
        >
          The code that you have kept will stop working, and the new one is shown only once.
        </Question>
      )}
    </Card>
  );
}
