import { useState, type ReactNode } from 'react';
import { Alert } from '../../../components/Alert';
import { ButtonRow } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { FileButton } from '../../../components/FileButton';
import { useDroppedFile } from '../../../components/useDroppedFile';
import { MAX_MINEFIELD_BYTES, parseMinefield } from '../../../formats/minefield';
import { isolated } from '../../../lib/words';
import { readFile } from '../../../services/readFile';
import { startMinefield } from '../../../store/minesweeper/startGame';
import { navigate } from '../../shared/routing/route';
import { positionPath } from '../addresses';
import { useNewGame } from '../useNewGame';
import styles from './MenuScreen.module.less';

export function OpenMinefield(): ReactNode {
  const { start } = useNewGame();
  const [problem, setProblem] = useState<string | null>(null);

  async function open(file: File): Promise<void> {
    const bytes = await readFile(file, MAX_MINEFIELD_BYTES);
    const parsed = bytes.ok ? parseMinefield(file.name, bytes.value) : bytes;
    if (!parsed.ok) return setProblem(`${isolated(file.name)}: ${parsed.error.message}`);
    const { rules, layout } = parsed.value;
    if (layout) start(startMinefield(rules, 'fixed', layout));
    else navigate(positionPath(parsed.value));
  }
  useDroppedFile(open);

  return (
    <Card title="From a file">
      <p className={styles.about}>Play a .mbf, .abf or .mine board, or see the odds of a .mine position.</p>
      <ButtonRow>
        <FileButton label="Open a file" onFile={open} />
      </ButtonRow>
      {problem && <Alert>{problem}</Alert>}
    </Card>
  );
}
