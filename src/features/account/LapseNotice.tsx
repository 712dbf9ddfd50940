import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../components/Button';
import { Card } from '../../components/Card';
import { ok } from '../../lib/result';
import styles from './Profile.module.less';
import { useServerAction } from './useServer';

/** Says that the server has ended this device's session. Its children are more buttons. */
export function LapseNotice({ email, children }: { email: string | null; children?: ReactNode }): ReactNode {
  const { run } = useServerAction();
  if (!email) return null;
  return (
    <Card title="This device was signed out" tone="caution">
      <p role="alert" className={styles.wrapping}>
        Its games are safe here, but no longer follow <bdi>{email}</bdi>. Sign in again and they will catch
        up.
      </p>
      <ButtonRow>
        {children}
        <Button onClick={() => run(({ account }) => ok(account.dismissLapse()))}>Stay signed out</Button>
      </ButtonRow>
    </Card>
  );
}
