import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { summariseShots } from '../../engine/battleship/review/summary';
import { accuracyOf, type ReviewedOpening } from '../../engine/minesweeper/verdicts';
import { playerSeatOf } from '../../formats/record/summarise';
import type { CheckedRecord } from '../../formats/record/types';
import { sum } from '../../lib/lists';
import { ok, type Result } from '../../lib/result';
import type { ShotReview } from '../../rules/battleship/review';
import { toldOf } from '../../rules/minesweeper/view';
import type { Library, ListedGame, ReviewNotes } from '../../services/library/types';
import { libraryChanged } from '../api/library';
import { judgeSide, selectPlayerSeat, selectReportCard, selectVerdicts } from '../battleship/reviewVerdicts';
import type { EngineQuestion } from '../engine';
import { LATEST_ONLY } from '../memoise';
import { reviewField, selectFieldReview } from '../minesweeper/review';
import { routeOpened, type RouteName } from '../routes';
import type { ListenerApi, RootState, StartListening } from '../types';
import { selectRecordToSave } from './record';
import { isAsSaved } from './saving';
import { selectGameId, selectIsFinished } from './selectors';

// A finished game is noted in the library by its own review, or else by one in the background.

/** Longer games take minutes to review, so they wait until the others are done. */
const QUICK_MOVE_COUNT = 500;
const SCAN_PAGE_LENGTH = 100;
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

/** Version 1 kept only a minefield's accuracy, so one with mistakes is reviewed again to find them. */
export const awaitsReview = ({ kind, status, accuracy, needlessGuesses }: ListedGame): boolean =>
  status !== 'playing' &&
  (accuracy === undefined || (kind === 'minesweeper' && (accuracy ?? 1) < 1 && !needlessGuesses));

/** Enough to practise on, and few enough that a list of thousands of games stays light. */
const MISTAKES_NOTED = 5;

function notesOn(shots: readonly ShotReview[]): ReviewNotes {
  const mistakes = shots.flatMap(({ cost, reason }, index) =>
    reason ? [{ index, cost, reason: reason.code }] : [],
  );
  const lostTo: ReviewNotes['lostTo'] = {};
  for (const { reason, cost } of mistakes) lostTo[reason] = (lostTo[reason] ?? 0) + cost;
  // The costliest of each kind, since a game that repeats one mistake needs that lesson only once.
  const costliest = mistakes
    .sort((a, b) => b.cost - a.cost)
    .filter((mistake) => mistake === mistakes.find(({ reason }) => reason === mistake.reason));
  return {
    accuracy: summariseShots(shots).accuracy,
    ...(shots.length > 0 && { shotsLost: sum(shots.map(({ cost }) => cost)) }),
    lostTo,
    mistakes: costliest.slice(0, MISTAKES_NOTED),
  };
}

function notesOnField(openings: readonly ReviewedOpening[]): ReviewNotes {
  const needless = openings
    .filter(({ verdict }) => verdict === 'needless')
    .sort((a, b) => Number(b.fatal) - Number(a.fatal) || b.risk - a.risk);
  // A safe cell that was overlooked for several moves is one lesson.
  const overlooked = needless.map(({ better }) => better?.cell);
  const distinct = needless.filter((_, place) => overlooked.indexOf(overlooked[place]) === place);
  return {
    accuracy: accuracyOf(openings),
    needlessGuesses: distinct.slice(0, MISTAKES_NOTED).map(({ step }) => step - 1),
  };
}

async function reviewSaved(api: ListenerApi, checked: CheckedRecord): Promise<Result<ReviewNotes>> {
  switch (checked.kind) {
    case 'minesweeper': {
      const review = await reviewField(api, toldOf(checked.game));
      return review.ok ? ok(notesOnField(review.value.openings)) : review;
    }
    case 'battleship': {
      const side = await judgeSide(api, checked.game, playerSeatOf(checked));
      return side.ok ? ok(notesOn(side.value.shots)) : side;
    }
  }
}

export const accuracyQuestion: EngineQuestion = {
  selectKey: ({ unreviewed }) => unreviewed.at(0) ?? null,
  async ask(api) {
    const [id] = api.getState().unreviewed;
    const saved = await api.pause(api.extra.library.load(id));
    const found = saved.ok && (await reviewSaved(api, saved.value));
    // A game that the worker gives up on stays unreviewed, and is tried again on the next visit.
    if (found && (found.ok || found.error.code !== 'engine-failed')) {
      await api.extra.library.noteReview(id, found.ok ? found.value : { accuracy: null });
    }
    api.dispatch(reviewEnded(id));
  },
};

/** A page at a time, so that a large library never holds up the screen. */
async function everyGame(library: Library, signal: AbortSignal): Promise<ListedGame[]> {
  const games: ListedGame[] = [];
  for (let hasMore = true; hasMore && !signal.aborted;) {
    const page = await library.list(SCAN_PAGE_LENGTH, games.at(-1));
    if (!page.ok) return [];
    games.push(...page.value.games);
    hasMore = page.value.hasMore;
  }
  return games;
}

/** The screens that draw on every game's review. */
const REVIEWING_ROUTES: RouteName[] = ['games', 'practice', 'calendar'];

/** The notes on the saved game on screen, once its own review has made them. */
const selectOwnNotes = createSelector(
  [
    selectFieldReview,
    (state: RootState) => selectReportCard(state) && selectVerdicts(state)[selectPlayerSeat(state)],
  ],
  (openings, shots): ReviewNotes | null => (openings ? notesOnField(openings) : shots && notesOn(shots)),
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
      const games = await pause(everyGame(extra.library, signal));
      const isLong = ({ moveCount }: ListedGame): number => Number(moveCount > QUICK_MOVE_COUNT);
      const waiting = games.filter(awaitsReview).sort((a, b) => isLong(a) - isLong(b));
      if (waiting.length > 0) dispatch(reviewsQueued(waiting.map(({ id }) => id)));
    },
  });
}
