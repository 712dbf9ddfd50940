import { compareRecords, haveSameDetails } from '../../formats/record/compareRecords';
import type { GameRecord } from '../../formats/record/types';
import { libraryChanged } from '../api/library';
import { listenWith, screenListener } from '../screenListeners';
import type { AppThunk } from '../types';
import { openRecord } from './openRecord';
import { selectRecordToSave } from './record';
import { scrubbed } from './replay';
import { gameForked, savingPaused } from './saving';
import { selectGameId } from './timeline';

/** Brings the game in the store up to what another tab or device has saved. No move is lost on either side. */
const catchUp =
  (id: string | null): AppThunk<Promise<void>> =>
  async (dispatch, getState, { library }) => {
    const before = selectRecordToSave(getState());
    if (before?.record.id !== id) return;
    const saved = await library.load(id);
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
    const kept = await library.adopt(live);
    if (kept.ok) dispatch(gameForked());
  };

/** Keeps the game in the store current with other tabs. Gives a function that stops doing so. */
export const followSavedGame = (): AppThunk<() => void> => (dispatch, getState) => {
  void dispatch(catchUp(selectGameId(getState())));
  return dispatch(
    listenWith(
      screenListener({
        actionCreator: libraryChanged,
        effect: ({ payload }) =>
          payload.forEach(({ id, change, elsewhere, adopted }) => {
            if (change === 'renamed' || (change === 'saved' && (elsewhere || adopted)))
              void dispatch(catchUp(id));
          }),
      }),
    ),
  );
};

/**
 * The library would not append this game. If it still continues what this tab last saved, another tab
 * got there first. If not, DevTools rewrote it, and it stays on screen, unsaved, for whoever is exploring.
 */
export const settleOvertaken =
  (refused: GameRecord, lastSaved: GameRecord | null): AppThunk<Promise<void>> =>
  async (dispatch) => {
    const relation = lastSaved?.id === refused.id ? compareRecords(refused, lastSaved) : 'extends';
    if (relation === 'precedes' || relation === 'diverges') dispatch(savingPaused());
    else await dispatch(catchUp(refused.id));
  };
