import { useState, type ReactNode } from 'react';
import { Alert } from '@/components/Alert';
import { Button } from '@/components/Button';
import { CopyField } from '@/components/CopyField';
import { Sentence, useSay } from '@/components/Words';
import cards from '@/features/shared/page/cards.module.less';
import { hrefOf } from '@/features/shared/routing/routing';
import { isLoopback } from '@/formats/api/client';
import { makeLink } from '@/formats/link/link';
import type { GameRecord } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { describeProblem } from '@/words/problems';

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
  warns = true,
  children,
}: {
  address: Result<string>;
  /** Off where something else on screen says how far the link reaches. */
  warns?: boolean;
  children?: ReactNode;
}): ReactNode {
  const say = useSay();
  if (!address.ok) {
    return (
      <>
        <p>{say('share.noLink', { problem: describeProblem(say, address.error) })}</p>
        {children}
      </>
    );
  }
  return (
    <>
      <CopyField label={say('share.link')} value={address.value}>
        <SendButton data={{ url: address.value }} />
        {children}
      </CopyField>
      {warns && <LoopbackWarning address={address.value} />}
    </>
  );
}

export function LoopbackWarning({ address }: { address: string }): ReactNode {
  const { hostname } = new URL(address);
  if (!isLoopback(hostname) && hostname !== '0.0.0.0') return null;
  return (
    <p role="note" className={cards.note}>
      <Sentence id="share.localLink" values={{ hostname }} />
    </p>
  );
}

/** Opens the system's share sheet, where there is one that takes such data. */
export function SendButton({ data, label }: { data: ShareData; label?: string }): ReactNode {
  const say = useSay();
  const [failed, setFailed] = useState(false);
  if (!navigator.canShare?.(data)) return null;
  // Closing the sheet is an abort, and a second press while it is open an invalid state.
  const send = (): Promise<void> =>
    navigator.share(data).catch(({ name }: Error) => setFailed(!/^(Abort|InvalidState)Error$/.test(name)));
  return (
    <>
      <Button onClick={send}>{label ?? say('share.send')}</Button>
      {failed && <Alert>{say('share.notSent')}</Alert>}
    </>
  );
}
