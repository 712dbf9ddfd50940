import type { CheckedRecord, GameRecord } from '../../formats/record/types';
import type { StartListening } from '../types';
import { selectRecordToSave } from './record';
import { savingFailed, savingResumed, selectSavingTrouble } from './saving';

/** Time travel does not run listeners, so only a new action can save, and the library only appends. */
export function listenForSaving(startListening: StartListening): void {
  // These live outside the store, where DevTools cannot rewrite them.
  let latest: CheckedRecord | null = null;
  let lastSaved: GameRecord | null = null;

  startListening({
    predicate: (_, state) => selectRecordToSave(state) !== latest,
    effect: async (_, { dispatch, getState, extra }) => {
      const live = (latest = selectRecordToSave(getState()));
      if (!live) return;
      const saved = await extra.library.save(live);
      const overtaken = saved.ok && saved.value === 'overtaken';
      if (saved.ok && !overtaken) lastSaved = live.record;
      if (live !== latest) return;

      const trouble = selectSavingTrouble(getState())?.kind;
      if (overtaken) {
        const { settleOvertaken } = await import(/* webpackChunkName: "library" */ './catchUp');
        await dispatch(settleOvertaken(live.record, lastSaved));
      } else if (!saved.ok) {
        if (trouble !== 'failed') dispatch(savingFailed(saved.error.message));
      } else if (trouble === 'failed' || trouble === 'paused') dispatch(savingResumed());
    },
  });
}
