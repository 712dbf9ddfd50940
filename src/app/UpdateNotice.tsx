import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { Button, IconButton } from '@/components/Button';
import { ConfirmDialog } from '@/components/Dialog';
import { useSay } from '@/components/Words';
import { makeLibrary } from '@/formats/record/files';
import type { GameRecord } from '@/formats/record/types';
import { findUnkept, type Unkept } from '@/services/api/storedSecrets';
import { download, jsonFile } from '@/services/files';
import { hasUpdate, onUpdate, switchToNewest } from '@/services/offline';
import { selectIsGameOpen } from '@/store/game/screen';
import { useAppDispatch, useAppSelector } from '@/store/hooks';
import type { AppThunk } from '@/store/types';
import { sentences } from '@/words/words';
import styles from './AppNotice.module.less';

/** Waits for the saves that are under way, and gives the games that storage still refuses. */
const findUnsaved =
  (): AppThunk<Promise<GameRecord[]>> =>
  async (_dispatch, _getState, { library }) =>
    (await library.stillUnsaved()).map(({ checked }) => checked.record);

const findLosses =
  (): AppThunk<Unkept[]> =>
  (_dispatch, _getState, { localValues }) =>
    findUnkept(localValues);

/**
 * Starts the newer version, if there is one, once every game is in storage or in a file,
 * and the player has agreed to lose whatever else storage refused.
 */
export function UpdateButton(): ReactNode {
  const say = useSay();
  const dispatch = useAppDispatch();
  const [busy, setBusy] = useState(false);
  const [unsaved, setUnsaved] = useState<GameRecord[] | null>(null);
  const [exported, setExported] = useState('');
  const [losses, setLosses] = useState<Unkept[] | null>(null);
  if (!useSyncExternalStore(onUpdate, hasUpdate)) return null;

  async function isAllKept(agreed: Unkept[]): Promise<boolean> {
    const games = await dispatch(findUnsaved());
    const unkept = dispatch(findLosses());
    if (games.length > 0 && makeLibrary(games) !== exported) setUnsaved(games);
    else if (unkept.some((kind) => !agreed.includes(kind))) setLosses(unkept);
    else return true;
    return false;
  }

  async function update(agreed: Unkept[] = []): Promise<void> {
    setLosses(null);
    setBusy(true);
    if (await isAllKept(agreed)) {
      await switchToNewest();
      // A download takes time, in which the player may have moved.
      if (await isAllKept(agreed)) location.reload();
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
        {say('update.start')}
      </Button>
      {unsaved && (
        <ConfirmDialog
          title={say('update.unsavedTitle')}
          answer={say('export.button')}
          onYes={() => exportGames(unsaved)}
          onNo={() => setUnsaved(null)}
        >
          {say('update.unsaved')}
        </ConfirmDialog>
      )}
      {losses && (
        <ConfirmDialog
          title={say('update.lossTitle')}
          answer={say('update.anyway')}
          onYes={() => update(losses)}
          onNo={() => setLosses(null)}
        >
          {sentences(...losses.map((kind) => say(`update.loses.${kind}`)))}
        </ConfirmDialog>
      )}
    </>
  );
}

/** It waits until no game is on screen, where it would move the board under a finger. */
export function UpdateNotice(): ReactNode {
  const say = useSay();
  const isOffered = useSyncExternalStore(onUpdate, hasUpdate);
  const isPlaying = useAppSelector(selectIsGameOpen);
  const [dismissed, setDismissed] = useState(false);
  if (!isOffered || isPlaying || dismissed) return null;
  return (
    <aside className={styles.notice} aria-label={say('update.label')}>
      <p aria-live="polite">{say('update.ready')}</p>
      <UpdateButton />
      <IconButton
        icon="close"
        label={say('update.notNow')}
        variant="quiet"
        onClick={() => setDismissed(true)}
      />
    </aside>
  );
}
