import type { ReactNode } from 'react';
import { ProblemAlert } from '@/components/Alert';
import { Card } from '@/components/Card';
import { useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { LinkField } from '@/features/shared/share/LinkField';
import { QrCode } from '@/features/shared/share/QrCode';
import { ok } from '@/lib/result';
import { showSecret } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import { selectRoomLinks } from '@/store/online/roomResults';
import styles from './Room.module.less';

/** The ways to join: a QR code and a spoken code, and for the host a link to send. */
export function Invite({ withLink }: { withLink?: boolean }): ReactNode {
  const say = useSay();
  const { data: links, error } = useAppSelector(selectRoomLinks) ?? {};
  if (!links) return <ProblemAlert problem={error} />;
  const link = showSecret(links.invitation);
  return (
    <Card title={say('room.invite')} tone={links.isLocal ? 'caution' : undefined} className={styles.invite}>
      {/* A camera is no use when no other device can reach the server. */}
      {links.isLocal ? (
        <p className={cards.note}>{say('invitation.thisComputerOnly')}</p>
      ) : (
        <QrCode text={link} />
      )}
      <p className={styles.code} role="group" aria-label={say('newMatch.code')}>
        {showSecret(links.shortCode)}
      </p>
      <p className={styles.address}>
        {say('room.typeAt', { address: link.replace(/^https?:\/\/|(?=\/[^/]+\/join\/).*/g, '') })}
      </p>
      {withLink && <LinkField address={ok(link)} warns={!links.isLocal} />}
    </Card>
  );
}
