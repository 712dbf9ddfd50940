import { useState, type ReactNode } from 'react';
import { Alert } from '../../../components/Alert';
import { ButtonRow } from '../../../components/Button';
import { Card } from '../../../components/Card';
import { FileButton } from '../../../components/FileButton';
import { bringIntoView } from '../../../components/input/focus';
import { useDroppedFile } from '../../../components/useDroppedFile';
import { hasMinefieldName } from '../../../formats/minefield';
import type { Problem } from '../../../lib/result';
import { isolated } from '../../../lib/words';
import { useImport } from '../../shared/share/useImport';
import { useOpenBoard } from '../board/useOpenBoard';
import styles from './MenuScreen.module.less';

/** A file is tried as a board and then as a game. The cause comes from the reader that it was meant for. */
function causeOf({ name }: File, asBoard: Problem, asGame: Problem): string {
  if (!['not-json', 'not-a-record'].includes(asGame.code) || /\.json$/i.test(name)) return asGame.message;
  if (hasMinefieldName(name) || !['bad-header', 'too-large'].includes(asBoard.code)) return asBoard.message;
  return 'This is not a replay (.avf, .rmv, .evf, .rawvf), nor a board (.mbf, .abf, .mine).';
}

export function OpenFiles(): ReactNode {
  const openBoard = useOpenBoard();
  const importGames = useImport();
  const [problem, setProblem] = useState<string | null>(null);
  const [isBusy, setIsBusy] = useState(false);

  async function openOne(file: File): Promise<string | void> {
    const asBoard = await openBoard(file);
    if (!asBoard) return;
    const refusal = await importGames([file]);
    return refusal && `${isolated(file.name)}: ${causeOf(file, asBoard, refusal)}`;
  }

  async function open(...files: File[]): Promise<void> {
    setProblem(null);
    setIsBusy(true);
    const cause = files.length === 1 ? await openOne(files[0]) : (await importGames(files))?.message;
    setProblem(cause ?? null);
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
      {problem && (
        <div ref={bringIntoView}>
          <Alert>{problem}</Alert>
        </div>
      )}
    </Card>
  );
}
