import { useState, type ReactNode } from 'react';
import { IconButton } from '@/components/Button';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { selectSavingTrouble, type SavingTrouble } from '@/store/game/saving';
import { useAppSelector } from '@/store/hooks';
import styles from './SavingNotice.module.less';
import { UpdateButton } from './UpdateNotice';

function sentenceOf(trouble: SavingTrouble): string {
  switch (trouble.kind) {
    case 'failed':
      return `This game is not being saved. ${trouble.cause}`;
    case 'paused':
      return 'This game is not being saved, since DevTools changed its history. Reload for the saved game.';
    case 'forked':
      return 'Another tab moved first. Your move is kept as a separate game in Games.';
  }
}

export function SavingNotice(): ReactNode {
  const trouble = useAppSelector(selectSavingTrouble);
  const [dismissed, setDismissed] = useState<SavingTrouble | null>(null);
  if (!trouble || trouble === dismissed) return null;
  return (
    <aside className={styles.notice} aria-label="Saving">
      <p role="alert">{sentenceOf(trouble)}</p>
      {trouble.kind !== 'forked' && <ExportButton />}
      {trouble.kind === 'failed' && <UpdateButton />}
      <IconButton icon="close" label="Dismiss" variant="quiet" onClick={() => setDismissed(trouble)} />
    </aside>
  );
}
