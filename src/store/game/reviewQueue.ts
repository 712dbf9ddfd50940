import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { playerSeatOf } from '@/formats/record/summarise';
import type { CheckedRecord } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { toldOf } from '@/rules/minesweeper/view';
import type { Library, ListedGame, ReviewNotes } from '@/services/library/types';
import { libraryChanged } from '@/store/api/library';
import { readEnemyHider } from '@/store/battleship/hiders';
import { judgeSide, solvedDailyOf } from '@/store/battleship/judging';
import { askEngine } from '@/store/engine';
import { reviewField } from '@/store/minesweeper/fieldReview';
import type { Question } from '@/store/questions';
import { routeOpened, type RouteName } from '@/store/routes';
import type { ListenerApi, StartListening } from '@/store/types';
import { notesOnBattle, notesOnField } from './reviewNotes';

// A finished game that has no notes in the library is reviewed in the background.

/** The screen is drawn first, and an import ends first. */
const QUIET_MS = 600;

/** The ids of the saved games that are waiting for their review. */
export const reviewQueueSlice = createSlice({
  name: 'reviewQueue',
  initialState: [] as string[],
  reducers: {
    reviewsQueued: (_, { payload: ids }: PayloadAction<string[]>) => ids,
    reviewEnded: (ids, { payload: id }: PayloadAction<string>) => ids.filter((other) => other !== id),
  },
  selectors: { selectQueuedReviewCount: (ids) => ids.length },
  extraReducers: (builder) => {
    builder.addCase(routeOpened, () => []);
  },
});

const { reviewsQueued, reviewEnded } = reviewQueueSlice.actions;
export const { selectQueuedReviewCount } = reviewQueueSlice.selectors;

/** Longer games take minutes to review, so they wait until the others are done. */
const QUICK_MOVE_COUNT = 500;
const SCAN_PAGE_LENGTH = 100;

/** A daily that was reviewed by version 2 lacks the Admiral's score. */
const lacksPar = ({ daily, cleared, shotsLost, par }: ListedGame): boolean =>
  Boolean(daily) && cleared && shotsLost !== undefined && par === undefined;

/** Version 1 kept only a minefield's accuracy, so one with mistakes is reviewed again to find them. */
export const awaitsReview = ({ kind, status, accuracy, needlessGuesses }: ListedGame): boolean =>
  status !== 'playing' &&
  (accuracy === undefined || (kind === 'minesweeper' && (accuracy ?? 1) < 1 && !needlessGuesses));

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

async function findUnreviewed(library: Library, signal: AbortSignal): Promise<string[]> {
  const isLong = ({ moveCount }: ListedGame): number => Number(moveCount > QUICK_MOVE_COUNT);
  const waiting = (await everyGame(library, signal)).filter((game) => awaitsReview(game) || lacksPar(game));
  return waiting.sort((a, b) => isLong(a) - isLong(b)).map(({ id }) => id);
}

async function reviewSaved(api: ListenerApi, checked: CheckedRecord): Promise<Result<ReviewNotes>> {
  switch (checked.kind) {
    case 'minesweeper': {
      const review = await reviewField(api, toldOf(checked.game));
      return review.ok ? ok(notesOnField(checked.record, review.value.openings)) : review;
    }
    case 'battleship': {
      const seat = playerSeatOf(checked);
      const hider = await api.pause(readEnemyHider(api.extra.library, checked.record, seat));
      const side = await judgeSide(api, checked.game, seat, hider);
      if (!side.ok) return side;
      const [notes, daily] = [notesOnBattle(checked, side.value.shots), solvedDailyOf(checked)];
      if (!daily) return ok(notes);
      const par = await askEngine(api, 'parOf', ...daily);
      return par.ok ? ok({ ...notes, par: par.value }) : par;
    }
  }
}

async function reviewAndNote(api: ListenerApi, id: string): Promise<void> {
  const saved = await api.pause(api.extra.library.load(id));
  const found = saved.ok && (await reviewSaved(api, saved.value));
  // A game that the worker gives up on stays unreviewed, and is tried again on the next visit.
  if (found && (found.ok || found.error.code !== 'engine-failed')) {
    await api.extra.library.noteReview(id, found.ok ? found.value : { accuracy: null });
  }
}

export const reviewQueueQuestion: Question = {
  selectKey: ({ reviewQueue }) => reviewQueue.at(0) ?? null,
  async ask(api) {
    const [id] = api.getState().reviewQueue;
    await reviewAndNote(api, id);
    api.dispatch(reviewEnded(id));
  },
};

/** The screens that draw on every game's review. */
const REVIEWING_ROUTES: RouteName[] = ['games', 'practice', 'calendar', 'campaign'];

export function listenForReviewQueue(startListening: StartListening): void {
  startListening({
    predicate: (action) =>
      routeOpened.match(action) ||
      (libraryChanged.match(action) && action.payload.some(({ change }) => change === 'saved')),
    effect: async (_, { cancelActiveListeners, delay, dispatch, pause, signal, extra }) => {
      cancelActiveListeners();
      if (!REVIEWING_ROUTES.some((name) => name === extra.address.current?.name)) return;
      await delay(QUIET_MS);
      const waiting = await pause(findUnreviewed(extra.library, signal));
      if (waiting.length > 0) dispatch(reviewsQueued(waiting));
    },
  });
}
