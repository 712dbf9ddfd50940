import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { lazyPart } from '../../../components/lazyPart';
import type { Layout, Rules } from '../../../rules/battleship/types';

const SendFleetDialog = lazyPart(() => import('./SendFleetDialog'));

export function SendFleetButton(fleet: { rules: Rules; layout: Layout }): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <Button aria-haspopup="dialog" onClick={() => setOpen(true)}>
        Challenge a friend
      </Button>
      {open && <SendFleetDialog {...fleet} onClose={() => setOpen(false)} />}
    </>
  );
}
