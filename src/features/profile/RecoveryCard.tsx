import type { ReactNode } from 'react';
import { Button } from '../../components/Button';
import { Card } from '../../components/Card';
import { CopyField } from '../../components/CopyField';

const bringIntoView = (button: HTMLButtonElement | null): void => button?.focus();

export function RecoveryCard({ code, onDone }: { code: string; onDone: () => void }): ReactNode {
  return (
    <Card title="Keep your recovery code" tone="caution">
      <p>
        It lets you back in when no device is signed in. It is shown only this once, so put it somewhere safe.
      </p>
      <CopyField label="Recovery code" value={code}>
        <Button ref={bringIntoView} onClick={onDone}>
          I have kept it
        </Button>
      </CopyField>
    </Card>
  );
}
