import { compareRecords, haveSameDetails } from '../../formats/record/compareRecords';
import type { CheckedRecord } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import { libraryUnavailable } from '../../services/library/storage';
import type { Library, LibraryChange } from '../../services/library/types';
import { gameOpened } from '../battleship/events';
import { gameOpened as minefieldOpened } from '../minesweeper/minefieldSlice';
import { scrubbed } from '../replay/replaySlice';
import { selectGameId } from '../replay/timelineSelectors';
import type { AppThunk } from '../types';
import { selectRecordToSave } from './recordSelectors';
import { gameForked } from './savingSlice';

export const withLibrary =
  <T>(work: (library: Library) => Promise<Result<T>>): AppThunk<Promise<Result<T>>> =>
  (_, __, { library }) =>
    library().then(work, () => libraryUnavailable);

/** Gives a function that ends the subscription. */
export const watchLibrary =
  (listener: (change: LibraryChange) => void): AppThunk<() => void> =>
  (dispatch) => {
    const subscribed = dispatch(withLibrary(async (library) => ok(library.subscribe(listener))));
    return () => void subscribed.then((unsubscribe) => unsubscribe.ok && unsubscribe.value());
  };

/** Installs a whole game with one action. */
export const openRecord =
  (checked: CheckedRecord): AppThunk =>
  (dispatch) => {
    if (checked.kind === 'minesweeper') return void dispatch(minefieldOpened(checked.record));
    const { format, version, kind, moves, ...facts } = checked.record;
    dispatch(gameOpened({ ...facts, shots: checked.game.shots }));
  };

export const openSavedGame =
  (id: string, signal: AbortSignal): AppThunk<Promise<Result<unknown>>> =>
  async (dispatch) => {
    const saved = await dispatch(withLibrary((library) => library.load(id)));
    if (saved.ok && !signal.aborted) dispatch(openRecord(saved.value));
    return saved;
  };

/** Brings the game in the store up to what another tab or device has saved. No move is lost on either side. */
export const catchUp =
  (id: string | null): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const before = selectRecordToSave(getState());
    if (before?.record.id !== id) return;
    const saved = await dispatch(withLibrary((library) => library.load(id)));
    const live = selectRecordToSave(getState());
    const { replay, saving } = getState();
    if (!saved.ok || live?.record.id !== id || saving.trouble?.kind === 'paused') return;

    const relation = compareRecords(saved.value.record, live.record);
    if (relation === 'precedes') return;
    // With the same play on both sides, the saved names are the newer unless a change here is still unsaved.
    const isUnsaved = live !== before || saving.trouble?.kind === 'failed';
    const isSame =
      saved.value.record.title === live.record.title && haveSameDetails(saved.value.record, live.record);
    if (relation === 'equals' && (isUnsaved || isSame)) return;
    dispatch(openRecord(saved.value));
    if (replay.cursor !== null) dispatch(scrubbed(replay.cursor));
    if (relation !== 'diverges') return;
    const kept = await dispatch(withLibrary((library) => library.adopt(live)));
    if (kept.ok) dispatch(gameForked());
  };

/** Keeps the game in the store current with other tabs. Gives a function that stops doing so. */
export const followSavedGame = (): AppThunk<() => void> => (dispatch, getState) => {
  void dispatch(catchUp(selectGameId(getState())));
  return dispatch(
    watchLibrary(({ id, change, elsewhere, adopted }) => {
      if (change === 'renamed' || (change === 'saved' && (elsewhere || adopted))) void dispatch(catchUp(id));
    }),
  );
};
