import { useEffect, useRef, type ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Card } from '../../components/Card';
import { CopyField } from '../../components/CopyField';

export function RecoveryCard({ code, onDone }: { code: string; onDone: () => void }): ReactNode {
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
          <Button onClick={onDone}>I have kept it</Button>
        </CopyField>
      </div>
    </Card>
  );
}
