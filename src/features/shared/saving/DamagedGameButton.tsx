import type { ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { libraryApi } from '../../../store/api/library';
import { useAppDispatch } from '../../../store/hooks';

/** A game that cannot be opened can still be carried away, to be mended or opened in a newer version. */
export function DamagedGameButton({ id }: { id: string }): ReactNode {
  const dispatch = useAppDispatch();
  const exportAsStored = libraryApi.endpoints.exportDamagedGame.initiate(id, { track: false });
  return <Button onClick={() => dispatch(exportAsStored)}>Export it as it is</Button>;
}
