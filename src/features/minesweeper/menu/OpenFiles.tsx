import { useState, type ReactNode } from 'react';
import { ButtonRow } from '@/components/Button';
import { Card } from '@/components/Card';
import { FileButton, useDroppedFile } from '@/components/FileButton';
import { RefusalAlert } from '@/features/shared/page/Page';
import { useAppDispatch } from '@/store/hooks';
import { openFiles } from '@/store/minesweeper/openFiles';
import styles from './MenuScreen.module.less';

export function OpenFiles(): ReactNode {
  const dispatch = useAppDispatch();
  const [isBusy, setIsBusy] = useState(false);

  async function open(...files: File[]): Promise<void> {
    setIsBusy(true);
    await dispatch(openFiles(files));
    setIsBusy(false);
  }
  useDroppedFile(open);

  return (
    <Card title="From a file" aside={isBusy && 'Reading…'}>
      <p className={styles.about}>
        Review your replays from Arbiter, Viennasweeper or Metasweeper: .avf, .rmv, .evf or .rawvf. Or play a
        .mbf, .abf or .mine board, or see the odds of a .mine position.
      </p>
      <ButtonRow>
        <FileButton label="Open a file" multiple onFile={open} />
      </ButtonRow>
      <RefusalAlert />
    </Card>
  );
}
