import type { ReactNode } from 'react';
import { Button, ButtonRow } from './Button';
import { Dialog } from './Dialog';

interface Props {
  title: string;
  answer: string;
  onYes: () => void;
  onNo: () => void;
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export const ConfirmDialog = ({ title, answer, onYes, onNo, children }: Props): ReactNode => (
  <Dialog title={title} onClose={onNo}>
    <p>{children}</p>
    <ButtonRow>
      <Button onClick={onNo}>Cancel</Button>
      <Button variant="primary" onClick={onYes}>
        {answer}
      </Button>
    </ButtonRow>
  </Dialog>
);
