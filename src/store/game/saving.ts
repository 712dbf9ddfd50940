import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { compareRecords, haveSameDetails } from '@/formats/record/compareRecords';
import type { Problem } from '@/lib/result';
import { libraryChanged } from '@/store/api/library';
import type { AppThunk, RootState, StartListening } from '@/store/types';
import { isRecordChanged, recordOpened, selectRecord, selectRecordToSave } from './record';
import { scrubbed } from './replay';
import { gameResumed, replacesGame, selectIsGameOpen } from './screen';
import { selectGameId } from './selectors';

export type SavingTrouble =
  | { kind: 'failed'; cause: Problem }
  /** DevTools changed the history, so that the game no longer extends what is saved. */
  | { kind: 'paused' }
  /** Two tabs made different moves at once. */
  | { kind: 'forked' }
  /** They did, and storage refused this tab's copy. */
  | { kind: 'forkRefused'; cause: Problem };

interface SavingState {
  /** The id of the last replay opened from a link. It is someone else's game, and is not saved. */
  linkedId: string | null;
  trouble: SavingTrouble | null;
}

const initialState: SavingState = { linkedId: null, trouble: null };

export const savingSlice = createSlice({
  name: 'saving',
  initialState,
  reducers: {
    linkOpened: (saving, { payload }: PayloadAction<{ id: string }>) => ({ ...saving, linkedId: payload.id }),
    savingFailed: (saving, { payload: cause }: PayloadAction<Problem>) => {
      saving.trouble = { kind: 'failed', cause };
    },
    savingPaused: (saving) => {
      saving.trouble = { kind: 'paused' };
    },
    gameForked: (saving) => {
      saving.trouble = { kind: 'forked' };
    },
    forkRefused: (saving, { payload: cause }: PayloadAction<Problem>) => {
      saving.trouble = { kind: 'forkRefused', cause };
    },
    savingResumed: (saving) => ({ ...saving, trouble: null }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(replacesGame, (saving) => ({ ...saving, trouble: null }));
  },
  selectors: { selectSavingTrouble: (saving) => saving.trouble },
});

export const { linkOpened } = savingSlice.actions;
const { savingFailed, savingPaused, gameForked, forkRefused, savingResumed } = savingSlice.actions;
export const { selectSavingTrouble } = savingSlice.selectors;

/** Brings the game in the store up to what another tab or device has saved. No move is lost on either side. */
const catchUp =
  (id: string | null, isRewritten: (state: RootState) => boolean): AppThunk<Promise<void>> =>
  async (dispatch, getState, { address, library }) => {
    const before = selectRecordToSave(getState());
    if (before?.record.id !== id || !selectIsGameOpen(getState())) return;
    const saved = await library.load(id);
    const live = selectRecordToSave(getState());
    const { replay, saving } = getState();
    if (!saved.ok || live?.record.id !== id || !selectIsGameOpen(getState())) return;
    // DevTools made the difference, and not another tab.
    if (isRewritten(getState())) return;

    const relation = compareRecords(saved.value.record, live.record);
    if (relation === 'precedes') return;
    // The profile has this match from the other seat. The screen stays with this one.
    if (relation === 'diverges' && address.current?.name === 'match')
      return void (await library.keepCopy(live));
    // With the same play on both sides, the saved names are the newer unless a change here is still unsaved.
    const isUnsaved = live !== before || saving.trouble?.kind === 'failed';
    const isSame =
      saved.value.record.title === live.record.title && haveSameDetails(saved.value.record, live.record);
    if (relation === 'equals' && (isUnsaved || isSame)) return;
    dispatch(recordOpened(saved.value));
    if (replay.cursor !== null) dispatch(scrubbed(replay.cursor));
    if (relation !== 'diverges') return;
    const kept = await library.keepCopy(live);
    dispatch(kept.ok ? gameForked() : forkRefused(kept.error));
  };

/** Whether the library holds just the game in the store. After a skip in DevTools it does not. */
export const isAsSaved =
  (): AppThunk<Promise<boolean>> =>
  async (_, getState, { library }) => {
    const live = selectRecordToSave(getState());
    if (!live) return false;
    const saved = await library.load(live.record.id);
    return saved.ok && compareRecords(saved.value.record, live.record) === 'equals';
  };

function holdSameGame(state: RootState, other: RootState): boolean {
  if (!isRecordChanged(state, other)) return true;
  // A skip that is taken back leaves equal slices, but new ones.
  const [own, others] = [state, other].map((each) => selectRecord(each)?.record);
  return own && others ? own.id === others.id && compareRecords(own, others) === 'equals' : own === others;
}

/** Time travel does not run listeners, so only a new action can save, and the library only appends. */
export function listenForSaving(startListening: StartListening): void {
  // These live outside the store, where DevTools cannot rewrite them.
  let latest: RootState | undefined;
  let rewritten = false;
  /** Whether the game is not as the last action left it, or was played on from such a state. */
  const isRewritten = (state: RootState): boolean => rewritten || !latest || !holdSameGame(state, latest);

  startListening({
    predicate: (_, state, before) => isRecordChanged(state, before),
    effect: async (action, { dispatch, getState, getOriginalState, extra }) => {
      rewritten = !replacesGame(action) && isRewritten(getOriginalState());
      const state = (latest = getState());
      const live = selectRecordToSave(state);
      if (!live) return;
      const saved = await extra.library.save(live);
      if (state !== latest) return;

      const trouble = selectSavingTrouble(getState())?.kind;
      if (!saved.ok) {
        if (trouble !== 'failed') dispatch(savingFailed(saved.error));
      } else if (saved.value !== 'overtaken') {
        rewritten = false;
        if (trouble === 'failed' || trouble === 'paused') dispatch(savingResumed());
      } else if (!rewritten) await dispatch(catchUp(live.record.id, isRewritten));
      else if (trouble !== 'paused') dispatch(savingPaused());
    },
  });

  startListening({
    actionCreator: gameResumed,
    effect: (_, { dispatch, getState }) => dispatch(catchUp(selectGameId(getState()), isRewritten)),
  });
  startListening({
    actionCreator: libraryChanged,
    effect: ({ payload }, { dispatch }) => {
      for (const { id, change, elsewhere, adopted } of payload) {
        if (change === 'renamed' || (change === 'saved' && (elsewhere || adopted)))
          void dispatch(catchUp(id, isRewritten));
      }
    },
  });
}
