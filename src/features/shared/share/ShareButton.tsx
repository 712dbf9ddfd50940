import { useState, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { Dialog } from '@/components/Dialog';
import { Icon } from '@/components/Icon';
import { useViewport } from '@/components/useViewport';
import { selectIsFinished } from '@/store/game/selectors';
import { useAppSelector } from '@/store/hooks';

interface Props {
  /** Whether it shows its name on a phone too, as in a result card. */
  labelled?: boolean;
  /** The game's own ways to share. */
  children: ReactNode;
}

/** Appears when the game in the store ends. */
export function ShareButton({ labelled, children }: Props): ReactNode {
  const finished = useAppSelector(selectIsFinished);
  const [open, setOpen] = useState(false);
  const wide = useViewport('wide');
  if (!finished) return null;

  const opener = { 'aria-haspopup': 'dialog', onClick: () => setOpen(true) } as const;
  return (
    <>
      {wide || labelled ? (
        <Button {...opener}>
          <Icon name="share" />
          Share
        </Button>
      ) : (
        <IconButton icon="share" label="Share" variant="quiet" {...opener} />
      )}
      {open && (
        <Dialog title="Share" onClose={() => setOpen(false)}>
          {children}
        </Dialog>
      )}
    </>
  );
}
