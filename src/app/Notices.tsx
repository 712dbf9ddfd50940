import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { ConfirmDialog } from '@/components/Dialog';
import { ExportButton } from '@/features/shared/share/ExportButton';
import { makeLibrary } from '@/formats/record/files';
import type { GameRecord } from '@/formats/record/types';
import { download, jsonFile } from '@/services/files';
import { hasUpdate, onUpdate, switchToNewest } from '@/services/offline';
import { selectSavingTrouble, type SavingTrouble } from '@/store/game/saving';
import { selectIsGameOpen } from '@/store/game/screen';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { AppThunk } from '@/store/types';
import { inEnglish } from '@/words/inEnglish';
import styles from './SavingNotice.module.less';

/** Waits for the saves that are under way, and gives the games that storage still refuses. */
const findUnsaved =
  (): AppThunk<Promise<GameRecord[]>> =>
  async (_dispatch, _getState, { library }) =>
    (await library.stillUnsaved()).map(({ checked }) => checked.record);

/** Starts the newer version, if there is one, once every game is in storage or in a file. */
function UpdateButton(): ReactNode {
  const dispatch = useAppDispatch();
  const [busy, setBusy] = useState(false);
  const [unsaved, setUnsaved] = useState<GameRecord[] | null>(null);
  const [exported, setExported] = useState('');
  if (!useSyncExternalStore(onUpdate, hasUpdate)) return null;

  async function isAllKept(): Promise<boolean> {
    const games = await dispatch(findUnsaved());
    const isKept = games.length === 0 || makeLibrary(games) === exported;
    if (!isKept) setUnsaved(games);
    return isKept;
  }

  async function update(): Promise<void> {
    setBusy(true);
    if (await isAllKept()) {
      await switchToNewest();
      // A download takes time, in which the player may have moved.
      if (await isAllKept()) location.reload();
    }
    setBusy(false);
  }

  function exportGames(games: GameRecord[]): void {
    const text = makeLibrary(games);
    download(...jsonFile('unsaved-games', text));
    setExported(text);
    setUnsaved(null);
  }

  return (
    <>
      <Button variant="primary" aria-disabled={busy} onClick={() => busy || update()}>
        Update
      </Button>
      {unsaved && (
        <ConfirmDialog
          title="Keep your games first"
          answer="Export"
          onYes={() => exportGames(unsaved)}
          onNo={() => setUnsaved(null)}
        >
          This browser could not save all your games. Export them to a file, and then press Update again. If
          one is missing afterwards, import the file under Games. The file shows where the ships and mines
          are.
        </ConfirmDialog>
      )}
    </>
  );
}

/** It waits until no game is on screen, where it would move the board under a finger. */
export function UpdateNotice(): ReactNode {
  const isOffered = useSyncExternalStore(onUpdate, hasUpdate);
  const isPlaying = useAppSelector(selectIsGameOpen);
  const [dismissed, setDismissed] = useState(false);
  if (!isOffered || isPlaying || dismissed) return null;
  return (
    <aside className={styles.notice} aria-label="New version">
      <p aria-live="polite">A new version of Hindsight is ready.</p>
      <UpdateButton />
      <IconButton icon="close" label="Not now" variant="quiet" onClick={() => setDismissed(true)} />
    </aside>
  );
}

function sentenceOf(trouble: SavingTrouble): string {
  switch (trouble.kind) {
    case 'failed':
      return `This game is not being saved. ${inEnglish(trouble.cause)}`;
    case 'paused':
      return 'This game is not being saved, since DevTools changed its history. Reload for the saved game.';
    case 'forked':
      return 'Another tab moved first. Your move is kept as a separate game in Games.';
    case 'forkRefused':
      return `Another tab moved first, and your move could not be saved. ${inEnglish(trouble.cause)} To keep it, open Games and press Export all.`;
  }
}

export function SavingNotice(): ReactNode {
  const trouble = useAppSelector(selectSavingTrouble);
  const [dismissed, setDismissed] = useState<SavingTrouble | null>(null);
  if (!trouble || trouble === dismissed) return null;
  return (
    <aside className={styles.notice} aria-label="Saving">
      <p role="alert">{sentenceOf(trouble)}</p>
      {(trouble.kind === 'failed' || trouble.kind === 'paused') && <ExportButton />}
      {trouble.kind === 'failed' && <UpdateButton />}
      <IconButton icon="close" label="Dismiss" variant="quiet" onClick={() => setDismissed(trouble)} />
    </aside>
  );
}
