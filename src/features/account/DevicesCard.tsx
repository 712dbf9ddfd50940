import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog } from '@/components/Dialog';
import { bringIntoView } from '@/components/input/focus';
import { useClock } from '@/components/useClock';
import styles from '@/features/shared/page/cards.module.less';
import type { Profile } from '@/formats/api/profiles';
import { dateText } from '@/lib/dates';
import { isolated } from '@/lib/words';
import { latestRequest } from '@/store/api/api';
import { profileApi, showSecret } from '@/store/api/server';

type Device = Profile['devices'][number];

const CODE_LIFE_MS = 10 * 60 * 1000;
const LOOK_EVERY_MS = 2000;

export function DevicesCard(): ReactNode {
  const open = profileApi.useSignInModeQuery().data === 'open';
  const [removeDevice, removal] = profileApi.useRemoveDeviceMutation();
  const [makeDeviceCode, addition] = profileApi.useMakeDeviceCodeMutation();
  const [replaceRecoveryCode, replacement] = profileApi.useReplaceRecoveryCodeMutation();
  const { error, isLoading } = latestRequest(removal, addition, replacement);
  const [replacing, setReplacing] = useState(false);
  const [toRemove, setToRemove] = useState<Device | null>(null);
  const [news, setNews] = useState<string | null>(null);
  /** The devices that were signed in when the code on show was made. */
  const [before, setBefore] = useState<Device[] | null>(null);
  const hasExpired = useClock(
    (now) => now > (addition.fulfilledTimeStamp ?? now) + CODE_LIFE_MS,
    before && 1000,
  );
  const deviceCode = before && addition.data && !hasExpired ? showSecret(addition.data) : null;
  const {
    data: devices,
    error: listError,
    refetch,
  } = profileApi.useDevicesQuery(undefined, {
    pollingInterval: deviceCode ? LOOK_EVERY_MS : 0,
  });

  const joined = before && devices?.find(({ id }) => !before.some((device) => device.id === id));
  if (joined) {
    setBefore(null);
    setNews(`${isolated(joined.name)} has joined your profile.`);
  }

  async function add(): Promise<void> {
    setNews(null);
    // Asked afresh, so that a device which joined earlier is not taken for this code's.
    const [listed] = await Promise.all([refetch(), makeDeviceCode()]);
    setBefore(listed.data ?? null);
  }
  async function remove({ id, name }: Device): Promise<void> {
    setToRemove(null);
    setNews(null);
    if (!(await removeDevice(id)).error) setNews(`${isolated(name)} is signed out.`);
  }
  function replace(): void {
    setReplacing(false);
    void replaceRecoveryCode();
  }

  return (
    <Card title="Devices">
      {devices && (
        <ul className={styles.rows}>
          {devices.map((device) => (
            <li key={device.id}>
              <div>
                <b>{device.name}</b>
                {device.current && ' (this one)'}
                <p className={styles.note}>Signed in {dateText(device.signedInAt)}</p>
              </div>
              {!device.current && (
                <Button aria-label={`Remove ${device.name}`} onClick={() => setToRemove(device)}>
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
          <Button variant="soft" onClick={() => isLoading || add()}>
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
      {before && hasExpired && <p role="alert">The code has expired. Press Add a device for another.</p>}
      {news && <p role="alert">{news}</p>}
      <ProblemAlert problem={error ?? listError} />
      {toRemove && (
        <ConfirmDialog
          title="Remove this device?"
          answer="Sign it out"
          onYes={() => remove(toRemove)}
          onNo={() => setToRemove(null)}
        >
          <bdi>{toRemove.name}</bdi> will be signed out. It keeps the games that it has, but they stop
          syncing.
        </ConfirmDialog>
      )}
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
