import type { ReactNode } from 'react';
import { Button, ButtonRow } from '../../../components/Button';
import { Dialog } from '../../../components/Dialog';

interface Props {
  /** What is unfinished, such as "This game is". */
  subject: string;
  onExport: () => void;
  onClose: () => void;
}

export function SecretsDialog({ subject, onExport, onClose }: Props): ReactNode {
  function confirm(): void {
    onExport();
    onClose();
  }
  return (
    <Dialog title="The file shows secrets" onClose={onClose}>
      <p>{subject} not finished. Anyone who reads the file can see where the hidden ships or mines are.</p>
      <ButtonRow>
        <Button variant="primary" onClick={confirm}>
          Export anyway
        </Button>
        <Button onClick={onClose}>Cancel</Button>
      </ButtonRow>
    </Dialog>
  );
}
