import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { CopyField } from '../../../components/CopyField';
import { makeLink } from '../../../formats/link/link';
import type { GameRecord } from '../../../formats/record/types';
import { ok, type Result } from '../../../lib/result';
import { hrefOf } from '../routing/routing';

/** From wherever this page is served, so that it works on any static host. */
export const addressOf = (path: string): string => location.origin + location.pathname + hrefOf(path);

export function linkTo(
  pathOf: (code: string) => string,
  record: GameRecord,
  step: number | null = null,
): Result<string> {
  const code = makeLink(record, step);
  return code.ok ? ok(addressOf(pathOf(code.value))) : code;
}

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
