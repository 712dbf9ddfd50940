import type { CheckedRecord } from '../../formats/record/types';
import type { Result } from '../../lib/result';
import { gameOpened } from '../battleship/events';
import { gameOpened as minefieldOpened } from '../minesweeper/minefield';
import type { AppThunk } from '../types';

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
  async (dispatch, _, { library }) => {
    const saved = await library.load(id);
    if (saved.ok && !signal.aborted) dispatch(openRecord(saved.value));
    return saved;
  };
