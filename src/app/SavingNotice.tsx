import { useState, type ReactNode } from 'react';
import { DismissButton } from '@/components/Button';
import { useSay } from '@/components/Words';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { selectSavingTrouble, type SavingTrouble } from '@/store/game/saving';
import { useAppSelector } from '@/store/hooks';
import { describeProblem } from '@/words/problems';
import type { Say } from '@/words/words';
import styles from './AppNotice.module.less';
import { UpdateButton } from './UpdateNotice';

function sentenceOf(say: Say, trouble: SavingTrouble): string {
  switch (trouble.kind) {
    case 'failed':
      return say('saving.failed', { cause: describeProblem(say, trouble.cause) });
    case 'paused':
      return say('saving.paused');
    case 'forked':
      return say('saving.forked');
    case 'forkRefused':
      return say('saving.forkRefused', { cause: describeProblem(say, trouble.cause) });
  }
}

export function SavingNotice(): ReactNode {
  const say = useSay();
  const trouble = useAppSelector(selectSavingTrouble);
  const [dismissed, setDismissed] = useState<SavingTrouble | null>(null);
  if (!trouble || trouble === dismissed) return null;
  return (
    <aside className={styles.notice} aria-label={say('saving.label')}>
      <p role="alert">{sentenceOf(say, trouble)}</p>
      {(trouble.kind === 'failed' || trouble.kind === 'paused') && <ExportButton />}
      {trouble.kind === 'failed' && <UpdateButton />}
      <DismissButton onClick={() => setDismissed(trouble)} />
    </aside>
  );
}
