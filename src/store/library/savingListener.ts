import { compareRecords } from '../../formats/record/compareRecords';
import type { CheckedRecord } from '../../formats/record/types';
import { replacesGame } from '../gameEvents';
import { selectGameId } from '../replay/timelineSelectors';
import type { StartListening } from '../types';
import { catchUp } from './libraryThunks';
import { selectRecordToSave } from './recordSelectors';
import { savingFailed, savingPaused, savingResumed, selectSavingTrouble } from './savingSlice';

/** Time travel does not run listeners, so only a new action can save, and then only by appending. */
export function listenForSaving(startListening: StartListening): void {
  /** The last record handed to storage. It lives outside the store, where DevTools cannot rewrite it. */
  let saved: CheckedRecord | null = null;
  let seen: CheckedRecord | null = null;

  startListening({
    predicate: (_, state) => selectRecordToSave(state) !== seen,
    effect: async (action, { dispatch, getState, extra }) => {
      const live = (seen = selectRecordToSave(getState()));
      if (!live) return;
      const { id } = live.record;
      const relation =
        saved?.record.id === id && !replacesGame(action) && compareRecords(live.record, saved.record);
      if (relation === 'precedes' || relation === 'diverges') {
        dispatch(savingPaused());
        return;
      }

      saved = live;
      const outcome = await extra.saveGame(live);
      if (selectGameId(getState()) !== id || seen !== live) return;
      const trouble = selectSavingTrouble(getState());
      if (!outcome.ok) {
        if (trouble?.kind !== 'failed') dispatch(savingFailed(outcome.error.message));
        return;
      }
      // Word of a fork stays until the player dismisses it.
      if (trouble && trouble.kind !== 'forked') dispatch(savingResumed());
      if (outcome.value === 'overtaken') await dispatch(catchUp(id));
    },
  });
}
