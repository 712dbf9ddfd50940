import { useState, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { ConfirmDialog } from '@/components/ConfirmDialog';
import { derivedId } from '@/formats/record/record';
import { download, gameFile } from '@/services/files';
import { libraryApi } from '@/store/api/library';
import { selectRecord } from '@/store/game/record';
import { selectIsFinished } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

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
    <ConfirmDialog title="The file shows secrets" answer="Export anyway" onYes={confirm} onNo={onClose}>
      {subject} not finished. Anyone who reads the file can see where the hidden ships or mines are.
    </ConfirmDialog>
  );
}

/** Exports the game in the store, so it works when storage does not. A file to share stands in for a replay link. */
export function ExportButton({
  label = 'Export',
  toShare,
}: {
  label?: string;
  toShare?: boolean;
}): ReactNode {
  const checked = useAppSelector(selectRecord);
  const finished = useAppSelector(selectIsFinished);
  const [warning, setWarning] = useState(false);
  if (!checked) return null;

  const { record } = checked;
  const save = (): void =>
    download(
      ...gameFile(toShare ? { ...record, id: derivedId(`shared ${record.id}`), shared: true } : record),
    );
  return (
    <>
      <Button onClick={finished ? save : () => setWarning(true)}>{label}</Button>
      {warning && <SecretsDialog subject="This game is" onExport={save} onClose={() => setWarning(false)} />}
    </>
  );
}

/** A game that cannot be opened can still be carried away, to be mended or opened in a newer version. */
export function DamagedGameButton({ id }: { id: string }): ReactNode {
  const dispatch = useAppDispatch();
  const exportAsStored = libraryApi.endpoints.exportDamagedGame.initiate(id, { track: false });
  return <Button onClick={() => dispatch(exportAsStored)}>Export it as it is</Button>;
}
