import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { ReviewNotes } from '@/services/library/types';
import { libraryChanged } from '@/store/api/library';
import { selectPlayerSeat, selectReportCard, selectVerdicts } from '@/store/battleship/reviewVerdicts';
import type { EngineQuestion } from '@/store/engine';
import { LATEST_ONLY } from '@/store/memoise';
import { selectFieldReview } from '@/store/minesweeper/review';
import { routeOpened, type RouteName } from '@/store/routes';
import type { RootState, StartListening } from '@/store/types';
import { selectRecord, selectRecordToSave } from './record';
import { notesOn, notesOnField } from './reviewNotes';
import { isAsSaved } from './saving';
import { selectGameId, selectIsFinished } from './selectors';

// A finished game is noted in the library by its own review, or else by one in the background.

/** The screen is drawn first, and an import ends first. */
const QUIET_MS = 600;

/** The ids of the saved games that are waiting for their accuracy. */
export const unreviewedSlice = createSlice({
  name: 'unreviewed',
  initialState: [] as string[],
  reducers: {
    reviewsQueued: (_, { payload: ids }: PayloadAction<string[]>) => ids,
    reviewEnded: (ids, { payload: id }: PayloadAction<string>) => ids.filter((other) => other !== id),
  },
  extraReducers: (builder) => {
    builder.addCase(routeOpened, () => []);
  },
});

const { reviewsQueued, reviewEnded } = unreviewedSlice.actions;

/** Only the screens that list games need it, so it stays out of the first bundle. */
const loadBackgroundReview = () => import('./backgroundReview');

export const accuracyQuestion: EngineQuestion = {
  selectKey: ({ unreviewed }) => unreviewed.at(0) ?? null,
  async ask(api) {
    const [id] = api.getState().unreviewed;
    const { reviewAndNote } = await api.pause(loadBackgroundReview());
    await reviewAndNote(api, id);
    api.dispatch(reviewEnded(id));
  },
};

/** The screens that draw on every game's review. */
const REVIEWING_ROUTES: RouteName[] = ['games', 'practice', 'calendar'];

/** The notes on the saved game on screen, once its own review has made them. */
const selectOwnNotes = createSelector(
  [
    selectRecord,
    selectFieldReview,
    (state: RootState) => selectReportCard(state) && selectVerdicts(state)[selectPlayerSeat(state)],
  ],
  (checked, openings, shots): ReviewNotes | null => {
    if (checked?.kind === 'battleship') return shots && notesOn(checked, shots);
    return checked && openings && notesOnField(checked.record, openings);
  },
  LATEST_ONLY,
);

/** The same, unless this is a link's game, or another tab has the saved one. */
export const selectNotesToSave = (state: RootState): ReviewNotes | null =>
  selectIsFinished(state) && !state.saving.trouble && selectRecordToSave(state)
    ? selectOwnNotes(state)
    : null;

export function listenForAccuracy(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) => state.verdicts !== before.verdicts || state.answers !== before.answers,
    effect: async (_, { dispatch, getState, getOriginalState, extra }) => {
      const [before, notes] = [getOriginalState(), getState()].map(selectNotesToSave);
      const id = selectGameId(getState())!;
      if (notes && !before && (await dispatch(isAsSaved()))) await extra.library.noteReview(id, notes);
    },
  });

  startListening({
    predicate: (action) =>
      routeOpened.match(action) ||
      (libraryChanged.match(action) && action.payload.some(({ change }) => change === 'saved')),
    effect: async (_, { cancelActiveListeners, delay, dispatch, getState, pause, signal, extra }) => {
      cancelActiveListeners();
      if (!REVIEWING_ROUTES.includes(getState().screen.route)) return;
      await delay(QUIET_MS);
      const { findUnreviewed } = await pause(loadBackgroundReview());
      const waiting = await pause(findUnreviewed(extra.library, signal));
      if (waiting.length > 0) dispatch(reviewsQueued(waiting));
    },
  });
}
