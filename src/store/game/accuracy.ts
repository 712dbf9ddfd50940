import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { summariseShots } from '../../engine/battleship/review/summary';
import { accuracyOf } from '../../engine/minesweeper/verdicts';
import { playerSeatOf } from '../../formats/record/summarise';
import type { CheckedRecord } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import { shotsBy } from '../../rules/battleship/standing';
import { toldOf } from '../../rules/minesweeper/view';
import type { Library, ListedGame } from '../../services/library/types';
import { libraryChanged } from '../api/library';
import { reviewShots, selectReviewSummary } from '../battleship/review';
import { askEngine, type EngineQuestion } from '../engine';
import { selectFieldReview } from '../minesweeper/review';
import { routeOpened } from '../routes';
import type { ListenerApi, RootState, StartListening } from '../types';
import { selectRecordToSave } from './record';
import { selectIsGameOpen } from './screen';
import { selectGameId, selectIsFinished } from './selectors';

// A finished game gets its accuracy from its own review, or else in the background.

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

export const awaitsReview = ({ status, accuracy }: ListedGame): boolean =>
  status !== 'playing' && accuracy === undefined;

async function findAccuracy(api: ListenerApi, checked: CheckedRecord): Promise<Result<number | null>> {
  switch (checked.kind) {
    case 'minesweeper': {
      const openings = await askEngine(api, 'reviewMinefield', toldOf(checked.game));
      return openings.ok ? ok(accuracyOf(openings.value)) : openings;
    }
    case 'battleship': {
      const reviews = await reviewShots(api, checked.game, playerSeatOf(checked));
      return reviews.ok ? ok(summariseShots(reviews.value).accuracy) : reviews;
    }
  }
}

export const accuracyQuestion: EngineQuestion = {
  // An open review has the worker to itself.
  selectKey: ({ review, unreviewed }) => (review ? null : (unreviewed.at(0) ?? null)),
  async ask(api) {
    const [id] = api.getState().unreviewed;
    const saved = await api.pause(api.extra.library.load(id));
    const found = saved.ok && (await findAccuracy(api, saved.value));
    // A game that the worker gives up on stays unreviewed, and is tried again on the next visit.
    if (found && (found.ok || found.error.code !== 'engine-failed')) {
      await api.extra.library.setAccuracy(id, found.ok ? found.value : null);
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

/** On the Games screen, every game that lacks an accuracy; elsewhere, only the one on screen. */
async function gamesInView(state: RootState, library: Library, signal: AbortSignal): Promise<ListedGame[]> {
  if (state.screen.route === 'games') return everyGame(library, signal);
  const own =
    selectIsGameOpen(state) && selectIsFinished(state) && (await library.summaryOf(selectGameId(state)!));
  return own && own.ok && own.value ? [own.value] : [];
}

/** The accuracy that the list should show for the saved game on screen, if its own review has found it. */
export function selectReviewedAccuracy(state: RootState): number | null {
  const checked = selectIsFinished(state) && !state.saving.trouble ? selectRecordToSave(state) : null;
  switch (checked?.kind) {
    case undefined:
      return null;
    case 'minesweeper': {
      const openings = selectFieldReview(state);
      return openings && accuracyOf(openings);
    }
    case 'battleship': {
      const seat = playerSeatOf(checked);
      const isWhole =
        state.review?.seat === seat && state.review.shots.length === shotsBy(checked.game, seat);
      return isWhole ? selectReviewSummary(state).accuracy : null;
    }
  }
}

export function listenForAccuracy(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) => state.review !== before.review || state.answers !== before.answers,
    effect: async (_, { getState, getOriginalState, extra }) => {
      const [before, accuracy] = [getOriginalState(), getState()].map(selectReviewedAccuracy);
      const id = selectGameId(getState());
      if (id && accuracy !== null && accuracy !== before) await extra.library.setAccuracy(id, accuracy);
    },
  });

  startListening({
    predicate: (action) =>
      routeOpened.match(action) ||
      (libraryChanged.match(action) && action.payload.some(({ change }) => change === 'saved')),
    effect: async (_, { cancelActiveListeners, delay, dispatch, getState, pause, signal, extra }) => {
      cancelActiveListeners();
      await delay(QUIET_MS);
      const games = await pause(gamesInView(getState(), extra.library, signal));
      const isLong = ({ moveCount }: ListedGame): number => Number(moveCount > QUICK_MOVE_COUNT);
      const waiting = games.filter(awaitsReview).sort((a, b) => isLong(a) - isLong(b));
      if (waiting.length > 0) dispatch(reviewsQueued(waiting.map(({ id }) => id)));
    },
  });
}
