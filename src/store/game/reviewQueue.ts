import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { summariseShots } from '@/engine/battleship/review/reportCard';
import { playerSeatOf } from '@/formats/record/summarise';
import type { CheckedBattleship, CheckedRecord, GameRecord } from '@/formats/record/types';
import { firstOfEach, sum } from '@/lib/lists';
import { ok, type Result } from '@/lib/result';
import type { ShotReview } from '@/rules/battleship/review';
import { accuracyOf, type ReviewedOpening } from '@/rules/minesweeper/review';
import { toldOf } from '@/rules/minesweeper/view';
import type { Library, ListedGame, ReviewNotes } from '@/services/library/types';
import { libraryChanged } from '@/store/api/library';
import { readEnemyHider } from '@/store/battleship/hiders';
import { dailyParQuestion, judgeSide, solvedDailyOf } from '@/store/battleship/judging';
import { selectJudgedShots, selectPlayerSeat, selectReportCard } from '@/store/battleship/review';
import { askEngine, type EngineQuestion } from '@/store/engine';
import { LATEST_ONLY } from '@/store/memoise';
import { reviewField, selectFieldReview } from '@/store/minesweeper/fieldReview';
import { routeOpened, type RouteName } from '@/store/routes';
import type { ListenerApi, RootState, StartListening } from '@/store/types';
import { selectRecord, selectRecordToSave } from './record';
import { isAsSaved } from './saving';
import { selectGameId, selectIsFinished } from './selectors';

// A finished game is noted in the library by its own review, or else by one in the background.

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

/** Enough to practise on, and few enough that a list of thousands of games stays light. */
const MISTAKES_NOTED = 5;

/**
 * How many moves a practice copy took from the game that it was made from. Their mistakes are that game's, and are
 * not noted again. A copy dates them no later than its own making.
 */
function copiedMoveCount(record: GameRecord): number {
  if (!record.practice || (record.kind === 'minesweeper' && record.imported)) return 0;
  const firstOwn = record.moves.findIndex(({ time }) => time > record.createdAt);
  return firstOwn < 0 ? record.moves.length : firstOwn;
}

/** `shots` are those of the seat that a summary speaks for. */
function notesOn(checked: CheckedBattleship, shots: readonly ShotReview[]): ReviewNotes {
  const copied = checked.record.moves
    .slice(0, copiedMoveCount(checked.record))
    .flatMap(({ seat, cells }) => (seat === playerSeatOf(checked) ? cells : [])).length;
  const mistakes = shots.flatMap(({ cost, reason }, index) =>
    reason ? [{ index, cost, reason: reason.code }] : [],
  );
  const lostTo: ReviewNotes['lostTo'] = {};
  for (const { reason, cost } of mistakes) lostTo[reason] = (lostTo[reason] ?? 0) + cost;
  // The costliest of each kind, since a game that repeats one mistake needs that lesson only once.
  const costliest = firstOfEach(
    mistakes.filter(({ index }) => index >= copied).sort((a, b) => b.cost - a.cost),
    ({ reason }) => reason,
  );
  return {
    accuracy: summariseShots(shots).accuracy,
    ...(shots.length > 0 && { shotsLost: sum(shots.map(({ cost }) => cost)) }),
    lostTo,
    mistakes: costliest.slice(0, MISTAKES_NOTED),
  };
}

function notesOnField(record: GameRecord, openings: readonly ReviewedOpening[]): ReviewNotes {
  const copied = copiedMoveCount(record);
  const needless = openings
    .filter(({ verdict, step }) => verdict === 'needless' && step > copied)
    .sort((a, b) => Number(b.fatal) - Number(a.fatal) || b.risk - a.risk);
  // A safe cell that was overlooked for several moves is one lesson.
  const distinct = firstOfEach(needless, ({ better }) => better?.cell);
  return {
    accuracy: accuracyOf(openings),
    needlessGuesses: distinct.slice(0, MISTAKES_NOTED).map(({ step }) => step - 1),
  };
}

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
      const [notes, daily] = [notesOn(checked, side.value.shots), solvedDailyOf(checked)];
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

export const reviewQueueQuestion: EngineQuestion = {
  selectKey: ({ reviewQueue }) => reviewQueue.at(0) ?? null,
  async ask(api) {
    const [id] = api.getState().reviewQueue;
    await reviewAndNote(api, id);
    api.dispatch(reviewEnded(id));
  },
};

/** The screens that draw on every game's review. */
const REVIEWING_ROUTES: RouteName[] = ['games', 'practice', 'calendar', 'campaign'];

/** The notes on the saved game on screen, once its own review has made them. */
const selectOwnNotes = createSelector(
  [
    selectRecord,
    selectFieldReview,
    (state: RootState) => selectReportCard(state) && selectJudgedShots(state)[selectPlayerSeat(state)],
    dailyParQuestion.selectAnswer,
  ],
  (checked, openings, shots, par): ReviewNotes | null => {
    if (checked?.kind === 'battleship') {
      const notes = shots && notesOn(checked, shots);
      if (!notes || !solvedDailyOf(checked)) return notes;
      return par?.ok ? { ...notes, par: par.value } : null;
    }
    return checked && openings && notesOnField(checked.record, openings);
  },
  LATEST_ONLY,
);

/** The same, unless this is a link's game, or another tab has the saved one. */
export const selectNotesToSave = (state: RootState): ReviewNotes | null =>
  selectIsFinished(state) && !state.saving.trouble && selectRecordToSave(state)
    ? selectOwnNotes(state)
    : null;

export function listenForReviewQueue(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) =>
      state.review.judged !== before.review.judged || state.answers !== before.answers,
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
    effect: async (_, { cancelActiveListeners, delay, dispatch, pause, signal, extra }) => {
      cancelActiveListeners();
      if (!REVIEWING_ROUTES.some((name) => name === extra.address.current?.name)) return;
      await delay(QUIET_MS);
      const waiting = await pause(findUnreviewed(extra.library, signal));
      if (waiting.length > 0) dispatch(reviewsQueued(waiting));
    },
  });
}
