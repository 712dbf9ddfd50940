import { useState, type ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Button, ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { ConfirmDialog } from '@/components/Dialog';
import { bringIntoView } from '@/components/input/focus';
import { useClock } from '@/components/useClock';
import { Sentence, useSay } from '@/components/Words';
import styles from '@/features/shared/page/cards.module.less';
import type { Profile } from '@/formats/api/profiles';
import { latestRequest } from '@/store/api/api';
import { profileApi, showSecret } from '@/store/api/server';
import { deviceName } from '@/words/names';

type Device = Profile['devices'][number];

const CODE_LIFE_MS = 10 * 60 * 1000;
const LOOK_EVERY_MS = 2000;

export function DevicesCard(): ReactNode {
  const say = useSay();
  const open = profileApi.useSignInModeQuery().data === 'open';
  const [removeDevice, removal] = profileApi.useRemoveDeviceMutation();
  const [makeDeviceCode, addition] = profileApi.useMakeDeviceCodeMutation();
  const [replaceRecoveryCode, replacement] = profileApi.useReplaceRecoveryCodeMutation();
  const { error, isLoading } = latestRequest(removal, addition, replacement);
  const [replacing, setReplacing] = useState(false);
  const [toRemove, setToRemove] = useState<Device | null>(null);
  const [news, setNews] = useState<{ kind: 'joined' | 'signedOut'; device: Device } | null>(null);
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
    setNews({ kind: 'joined', device: joined });
  }

  async function add(): Promise<void> {
    setNews(null);
    // Asked afresh, so that a device which joined earlier is not taken for this code's.
    const [listed] = await Promise.all([refetch(), makeDeviceCode()]);
    setBefore(listed.data ?? null);
  }
  async function remove(device: Device): Promise<void> {
    setToRemove(null);
    setNews(null);
    if (!(await removeDevice(device.id)).error) setNews({ kind: 'signedOut', device });
  }
  function replace(): void {
    setReplacing(false);
    void replaceRecoveryCode();
  }

  return (
    <Card title={say('devices.title')}>
      {devices && (
        <ul className={styles.rows}>
          {devices.map((device) => (
            <li key={device.id}>
              <div>
                {device.current ? (
                  <Sentence id="devices.thisOne" values={{ device: <b>{deviceName(say, device)}</b> }} />
                ) : (
                  <b>{deviceName(say, device)}</b>
                )}
                <p className={styles.note}>
                  {say('devices.signedIn', { moment: say('figure.moment', { time: device.signedInAt }) })}
                </p>
              </div>
              {!device.current && (
                <Button
                  aria-label={say('devices.removeNamed', { device: deviceName(say, device) })}
                  onClick={() => setToRemove(device)}
                >
                  {say('devices.remove')}
                </Button>
              )}
            </li>
          ))}
        </ul>
      )}
      {open && <p className={styles.note}>{say('devices.noCode')}</p>}
      <ButtonRow>
        {!open && (
          <Button variant="soft" onClick={() => isLoading || add()}>
            {say('devices.add')}
          </Button>
        )}
        <Button onClick={() => setReplacing(true)}>{say('recovery.replace')}</Button>
      </ButtonRow>
      {deviceCode && (
        <div key={deviceCode} ref={bringIntoView} className={styles.stack} role="alert">
          <p className={styles.code}>{deviceCode}</p>
          <p className={styles.note}>{say('devices.codeNote')}</p>
        </div>
      )}
      {before && hasExpired && <p role="alert">{say('devices.codeExpired')}</p>}
      {news && <p role="alert">{say(`devices.${news.kind}`, { device: deviceName(say, news.device) })}</p>}
      <ProblemAlert problem={error ?? listError} />
      {toRemove && (
        <ConfirmDialog
          title={say('devices.removeQuestion')}
          answer={say('devices.removeAnswer')}
          onYes={() => remove(toRemove)}
          onNo={() => setToRemove(null)}
        >
          {say('devices.removeNote', { device: deviceName(say, toRemove) })}
        </ConfirmDialog>
      )}
      {replacing && (
        <ConfirmDialog
          title={say('recovery.replaceQuestion')}
          answer={say('recovery.replaceAnswer')}
          onYes={replace}
          onNo={() => setReplacing(false)}
        >
          {say('recovery.replaceNote')}
        </ConfirmDialog>
      )}
    </Card>
  );
}
