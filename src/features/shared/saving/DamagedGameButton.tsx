import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { withLibrary } from '../../../store/api/library';
import { useAppDispatch } from '../../../store/hooks';
import { downloadJson } from './exportGame';

/** A game that cannot be opened can still be carried away, to be mended or opened in a newer version. */
export function DamagedGameButton({ id }: { id: string }): ReactNode {
  const dispatch = useAppDispatch();
  async function exportAsStored(): Promise<void> {
    const stored = await dispatch(withLibrary((library) => library.loadUnchecked(id)));
    if (stored.ok) downloadJson(id, JSON.stringify(stored.value, null, 2));
  }
  return <Button onClick={exportAsStored}>Export it as it is</Button>;
}
