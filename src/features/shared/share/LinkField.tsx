import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { CopyField } from '../../../components/CopyField';
import type { Result } from '../../../lib/result';

/** A link to copy or send, or why there is none. The children are buttons for another way to share. */
export function LinkField({
  address,
  children,
}: {
  address: Result<string>;
  children?: ReactNode;
}): ReactNode {
  if (!address.ok) {
    return (
      <>
        <p>{address.error.message} Send it as a file: your friend imports it on the Games screen.</p>
        {children}
      </>
    );
  }
  // It rejects when the player closes the share sheet, which needs no answer.
  const send = (): Promise<void> => navigator.share({ url: address.value }).catch(() => undefined);
  return (
    <CopyField label="Link" value={address.value}>
      {'share' in navigator && <Button onClick={send}>Send…</Button>}
      {children}
    </CopyField>
  );
}
