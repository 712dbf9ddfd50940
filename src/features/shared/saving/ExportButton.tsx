import { useState, type ReactNode } from 'react';
import { Button } from '../../../components/Button';
import { download, gameFile } from '../../../services/download';
import { selectIsFinished, selectRecord } from '../../../store/game/record';
import { useAppSelector } from '../../../store/hooks';
import { SecretsDialog } from './SecretsDialog';

/** Exports the game in the store, so it works when storage does not. */
export function ExportButton({ label = 'Export' }: { label?: string }): ReactNode {
  const checked = useAppSelector(selectRecord);
  const finished = useAppSelector(selectIsFinished);
  const [warning, setWarning] = useState(false);
  if (!checked) return null;

  const save = (): void => download(...gameFile(checked.record));
  return (
    <>
      <Button onClick={finished ? save : () => setWarning(true)}>{label}</Button>
      {warning && <SecretsDialog subject="This game is" onExport={save} onClose={() => setWarning(false)} />}
    </>
  );
}
