import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { replacesGame } from './events';

export type SavingTrouble =
  | { kind: 'failed'; cause: string }
  /** DevTools changed the history, so that the game no longer extends what is saved. */
  | { kind: 'paused' }
  /** Two tabs made different moves at once. */
  | { kind: 'forked' };

export interface SavingState {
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
    savingFailed: (saving, { payload: cause }: PayloadAction<string>) => {
      saving.trouble = { kind: 'failed', cause };
    },
    savingPaused: (saving) => {
      saving.trouble = { kind: 'paused' };
    },
    gameForked: (saving) => {
      saving.trouble = { kind: 'forked' };
    },
    savingResumed: (saving) => ({ ...saving, trouble: null }),
  },
  extraReducers: (builder) => {
    builder.addMatcher(replacesGame, (saving) => ({ ...saving, trouble: null }));
  },
  selectors: { selectSavingTrouble: (saving) => saving.trouble },
});

export const { linkOpened, savingFailed, savingPaused, gameForked, savingResumed } = savingSlice.actions;
export const { selectSavingTrouble } = savingSlice.selectors;
