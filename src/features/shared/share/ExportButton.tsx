import { useState, type ReactNode } from 'react';
import { Button } from '@/components/Button';
import { ConfirmDialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { derivedId } from '@/formats/record/record';
import { download, gameFile } from '@/services/files';
import { libraryApi } from '@/store/api/library';
import { selectRecord } from '@/store/game/record';
import { selectIsFinished } from '@/store/game/selectors';
import { useAppDispatch, useAppSelector } from '@/store/hooks';

interface Props {
  /** How many games are unfinished, where the file holds a whole library. */
  unfinished?: number;
  onExport: () => void;
  onClose: () => void;
}

export function SecretsDialog({ unfinished, onExport, onClose }: Props): ReactNode {
  const say = useSay();
  function confirm(): void {
    onExport();
    onClose();
  }
  return (
    <ConfirmDialog
      title={say('export.secretsTitle')}
      answer={say('export.anyway')}
      onYes={confirm}
      onNo={onClose}
    >
      {unfinished === undefined ? say('export.secretsOfGame') : say('export.secretsOfGames', { unfinished })}
    </ConfirmDialog>
  );
}

/** Exports the game in the store, so it works when storage does not. A file to share stands in for a replay link. */
export function ExportButton({ label, toShare }: { label?: string; toShare?: boolean }): ReactNode {
  const say = useSay();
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
      <Button onClick={finished ? save : () => setWarning(true)}>{label ?? say('export.button')}</Button>
      {warning && <SecretsDialog onExport={save} onClose={() => setWarning(false)} />}
    </>
  );
}

/** A game that cannot be opened can still be carried away, to be mended or opened in a newer version. */
export function DamagedGameButton({ id }: { id: string }): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const exportAsStored = libraryApi.endpoints.exportDamagedGame.initiate(id, { track: false });
  return <Button onClick={() => dispatch(exportAsStored)}>{say('export.damaged')}</Button>;
}
