import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '../../components/Alert';
import { Button, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import { ConfirmDialog } from '../../components/ConfirmDialog';
import { bringIntoView } from '../../components/input/focus';
import { dateText } from '../../lib/dates';
import { latestRequest } from '../../store/api/api';
import { profileApi, showSecret } from '../../store/api/server';
import styles from '../shared/page/cards.module.less';

export function DevicesCard(): ReactNode {
  const { data: devices, error: listError } = profileApi.useDevicesQuery();
  const open = profileApi.useSignInModeQuery().data === 'open';
  const [removeDevice, removal] = profileApi.useRemoveDeviceMutation();
  const [makeDeviceCode, addition] = profileApi.useMakeDeviceCodeMutation();
  const [replaceRecoveryCode, replacement] = profileApi.useReplaceRecoveryCodeMutation();
  const { error, isLoading } = latestRequest(removal, addition, replacement);
  const [replacing, setReplacing] = useState(false);
  const deviceCode = addition.data && showSecret(addition.data);

  function replace(): void {
    setReplacing(false);
    void replaceRecoveryCode();
  }

  return (
    <Card title="Devices">
      {devices && (
        <ul className={styles.rows}>
          {devices.map(({ id, name, signedInAt, current }) => (
            <li key={id}>
              <div>
                <b>{name}</b>
                {current && ' (this one)'}
                <p className={styles.note}>Signed in {dateText(signedInAt)}</p>
              </div>
              {!current && (
                <Button aria-label={`Remove ${name}`} onClick={() => isLoading || removeDevice(id)}>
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
          <Button variant="soft" onClick={() => isLoading || makeDeviceCode()}>
            Add a device
          </Button>
        )}
        <Button onClick={() => setReplacing(true)}>Replace the recovery code</Button>
      </ButtonRow>
      {deviceCode && (
        <div key={deviceCode} ref={bringIntoView} className={styles.stack} role="alert">
          <p className={styles.code}>{deviceCode}</p>
          <p className={styles.note}>
            On the other device, sign in with your address and then this code. It works once, within ten
            minutes.
          </p>
        </div>
      )}
      <ProblemAlert problem={error ?? listError} />
      {replacing && (
        <ConfirmDialog
          title="Replace the recovery code?"
          answer="Replace it"
          onYes={replace}
          onNo={() => setReplacing(false)}
        >
          The code that you have kept will stop working, and the new one is shown only once.
        </ConfirmDialog>
      )}
    </Card>
  );
}
