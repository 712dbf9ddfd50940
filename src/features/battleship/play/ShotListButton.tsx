import { useState, type ReactNode } from 'react';
import { IconButton } from '../../../components/Button';
import { lazyPart } from '../../../components/lazyPart';

const ShotListDialog = lazyPart(() => import('./ShotListDialog'));

/** The list, for where there is no room to keep it open. */
export function ShotListButton(): ReactNode {
  const [open, setOpen] = useState(false);
  return (
    <>
      <IconButton icon="list" label="Shot list" variant="quiet" onClick={() => setOpen(true)} />
      {open && <ShotListDialog onClose={() => setOpen(false)} />}
    </>
  );
}
