import { useMemo, type ReactNode } from 'react';
import { encode } from 'uqr';
import { ProblemAlert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { Card } from '@/components/Card';
import styles from '@/features/shared/page/cards.module.less';
import { LinkField } from '@/features/shared/share/LinkField';
import { ok } from '@/lib/result';
import { cacheKeyFor } from '@/store/api/api';
import { matchesApi } from '@/store/api/matches';
import { showSecret } from '@/store/api/server';
import { useAppSelector } from '@/store/hooks';
import own from './Match.module.less';
import { useTimeLeft } from './useTimeLeft';

const { sentInvitation, shortCode } = matchesApi.endpoints;

/** Dark on light in either theme, with the margin that the standard asks for, since not every camera reads less. */
function QrCode({ text }: { text: string }): ReactNode {
  const { data, size } = useMemo(() => encode(text, { border: 4 }), [text]);
  const path = data
    .flatMap((row, y) => row.map((isDark, x) => (isDark ? `M${x} ${y}h1v1h-1z` : '')))
    .join('');
  return (
    <svg className={own.qr} viewBox={`0 0 ${size} ${size}`} role="img" aria-label="The link as a QR code">
      <path d={path} />
    </svg>
  );
}

function SpokenCode({ id, children }: { id: string; children: string }): ReactNode {
  const { data, error } = useAppSelector(useMemo(() => shortCode.select(id), [id]));
  const [renew, renewing] = matchesApi.useRenewShortCodeMutation(cacheKeyFor('renewShortCode', id));
  const hasExpired = useTimeLeft(data?.expiresAt ?? null) === 0;
  if (data && !hasExpired) {
    return (
      <>
        <p className={styles.code} aria-label="Invitation code" role="group">
          {showSecret(data.code)}
        </p>
        <p className={styles.note}>
          {children} under Play a friend, before {TIME_OF_DAY.format(data.expiresAt)}.
        </p>
      </>
    );
  }
  return (
    <>
      <ProblemAlert problem={renewing.error ?? error} />
      {(data ?? error) && (
        <Button onClick={() => renewing.isLoading || renew(id)}>Get a new code to read out</Button>
      )}
    </>
  );
}

const TIME_OF_DAY = new Intl.DateTimeFormat(undefined, { timeStyle: 'short' });

/** The match's listener asks for what this shows: time travel can mount it, and a query hook would then dispatch. */
export function InvitationCard({ id }: { id: string }): ReactNode {
  const { data, error } = useAppSelector(useMemo(() => sentInvitation.select(id), [id]));
  if (!data) return <ProblemAlert problem={error} />;
  const link = showSecret(data.link);
  return (
    <Card title="Send this link to your friend" tone={data.notice ? 'caution' : undefined}>
      {data.notice && <p>{data.notice}</p>}
      <LinkField address={ok(link)} warns={!data.notice} />
      <p className={styles.note}>
        It seats one person, in a browser other than this one, and lasts seven days.
      </p>
      {/* The server gives a notice when no other device can reach it, and a camera is then no use. */}
      {data.notice ? (
        <SpokenCode id={id}>Or, in another browser on this computer, type this code</SpokenCode>
      ) : (
        <div className={own.ways}>
          <QrCode text={link} />
          <div className={styles.stack}>
            <p className={styles.note}>In the same room, point their camera at the square.</p>
            <SpokenCode id={id}>Or read out this code. Your friend types it</SpokenCode>
          </div>
        </div>
      )}
    </Card>
  );
}
