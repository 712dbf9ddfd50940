import type { CheckedRecord } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import { libraryUnavailable } from '../../services/library/storage';
import type { LibraryChange, PageLibrary } from '../../services/library/types';
import { gameOpened } from '../battleship/events';
import { gameOpened as minefieldOpened } from '../minesweeper/minefield';
import type { AppThunk } from '../types';

export const withLibrary =
  <T>(work: (library: PageLibrary) => Promise<Result<T>>): AppThunk<Promise<Result<T>>> =>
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
