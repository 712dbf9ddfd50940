import { createSelector, createSlice, isAnyOf, original, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { reportCardOf, summariseShots } from '@/engine/battleship/review/reportCard';
import { takeawaysOf, type Takeaways } from '@/engine/battleship/review/takeaways';
import { playerSeatOf } from '@/formats/record/summarise';
import { firstOfEach } from '@/lib/lists';
import type { Problem } from '@/lib/result';
import { indexGame } from '@/rules/battleship/gameIndex';
import { enemyOf } from '@/rules/battleship/players';
import type { FleetReview, Forecast, ReportCard, ShotReview } from '@/rules/battleship/review';
import { lastVolleyBy } from '@/rules/battleship/standing';
import type { Layout, PerSeat, Seat } from '@/rules/battleship/types';
import { positionOf, withHider } from '@/rules/battleship/view';
import { localValue } from '@/services/localValues';
import { selectBattleshipRecord } from '@/store/game/record';
import { autoplayStarted, scrubbed } from '@/store/game/replay';
import { gameLeft, replacesGame, selectIsGameOpen } from '@/store/game/screen';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import { gamePathOf, paths, type Route } from '@/store/routes';
import type { AppThunk, RootState, StartListening } from '@/store/types';
import { battleOpened } from './events';
import { withSeat } from './fleet';
import { selectAreHidersKnown, selectEnemyHider, selectRecallKeys } from './hiders';
import { selectGame, selectIsBattleOver } from './selectors';
import { selectView } from './viewer';

/** The side whose shots the review screen steps through. */
interface ReviewedSide {
  seat: Seat;
  /** Until a step is chosen, the review goes to the costliest moment as soon as that is known. */
  awaitsStep: boolean;
  /** Absent until it is known, and `null` where it costs too much to find. */
  fleet?: FleetReview | null;
}

/** What the engine has made of a finished game so far. judging.ts asks it. */
interface Judged {
  /** Names the history that this is about, which a skip in DevTools or a team's new name can change. */
  historyKey: string | null;
  /** In the order of each seat's shots. */
  shots: PerSeat<ShotReview[]>;
  /** What each side still needed at the end. A side is done once it has this. */
  ends: PerSeat<Forecast | null>;
  problem: Problem | null;
}

interface ReviewState {
  /** `null` while the review screen is closed. */
  side: ReviewedSide | null;
  judged: Judged;
  /** The address of the review that the practice copy on screen was made from. */
  returnAddress: string | null;
}

/** `after` is how many of the seat's shots come before these. */
export type JudgedPart = { after: number; shots: ShotReview[]; end?: Forecast };

const NOTHING_JUDGED: Judged = { historyKey: null, shots: [[], []], ends: [null, null], problem: null };

const initialState: ReviewState = { side: null, judged: NOTHING_JUDGED, returnAddress: null };

/** It reads the plain state, since Immer is slow to walk thousands of shots. */
function judgedOf(review: ReviewState, historyKey: string): Judged {
  const { judged } = original(review)!;
  return judged.historyKey === historyKey ? judged : { ...NOTHING_JUDGED, historyKey };
}

export const reviewSlice = createSlice({
  name: 'review',
  initialState,
  reducers: {
    reviewOpened(review, { payload }: PayloadAction<{ seat: Seat; awaitsStep?: boolean }>) {
      const { seat, awaitsStep = false } = payload;
      review.side = { seat, awaitsStep };
    },
    reviewClosed(review) {
      review.side = null;
    },
    fleetReviewed({ side }, { payload }: PayloadAction<{ seat: Seat; fleet: FleetReview | null }>) {
      if (side?.seat === payload.seat) side.fleet = payload.fleet;
    },
    shotsJudged(review, { payload }: PayloadAction<JudgedPart & { historyKey: string; seat: Seat }>) {
      const { historyKey, seat, after, end = null } = payload;
      const judged = judgedOf(review, historyKey);
      if (judged.shots[seat].length < after) return;
      const shots = [...judged.shots[seat].slice(0, after), ...payload.shots];
      review.judged = {
        ...judged,
        shots: withSeat(judged.shots, seat, shots),
        ends: withSeat(judged.ends, seat, end),
      };
    },
    judgingStopped(review, { payload }: PayloadAction<{ historyKey: string; problem: Problem }>) {
      review.judged = { ...judgedOf(review, payload.historyKey), problem: payload.problem };
    },
    returnAddressFound(review, { payload: address }: PayloadAction<string>) {
      review.returnAddress = address;
    },
  },
  extraReducers: (builder) => {
    builder
      .addCase(gameLeft, ({ returnAddress }) => ({ ...initialState, returnAddress }))
      .addMatcher(replacesGame, () => initialState)
      .addMatcher(isAnyOf(scrubbed, autoplayStarted), ({ side }) => {
        if (side) side.awaitsStep = false;
      });
  },
  selectors: {
    selectReviewedSide: (review) => review.side,
    selectIsBattleReviewOpen: (review) => review.side !== null,
    selectReviewedSeat: (review) => review.side?.seat ?? 0,
    selectReturnAddress: (review) => review.returnAddress,
  },
});

export const { reviewOpened, fleetReviewed, shotsJudged, judgingStopped } = reviewSlice.actions;
const { reviewClosed, returnAddressFound } = reviewSlice.actions;
export const { selectReviewedSide, selectIsBattleReviewOpen, selectReviewedSeat, selectReturnAddress } =
  reviewSlice.selectors;

export const selectHistoryKey = (state: RootState): string | null =>
  selectIsGameOpen(state) && selectIsBattleOver(state) && selectAreHidersKnown(state)
    ? [state.board.id, state.shots.length, ...selectRecallKeys(state)].join(' ').trim()
    : null;

export const selectJudged = (state: RootState): Judged =>
  state.review.judged.historyKey === selectHistoryKey(state) ? state.review.judged : NOTHING_JUDGED;

export const selectJudgedShots = (state: RootState): PerSeat<ShotReview[]> => selectJudged(state).shots;

export const selectReviewProblem = (state: RootState): Problem | null => selectJudged(state).problem;

/** Whose result the game is: its keeper's, or the winner's of two on one device. */
export function selectPlayerSeat(state: RootState): Seat {
  const checked = selectBattleshipRecord(state);
  return checked ? playerSeatOf(checked) : 0;
}

/** Each side's card, once all is reviewed. The hidden side of a solo game has none. */
const selectReportCards = createSelector(
  [selectGame, selectJudged],
  (game, { shots, ends }): PerSeat<ReportCard | null> => {
    const [first, second] = ends.map((end, seat) => end && { shots: shots[seat], end });
    if (game.solo) return [first && reportCardOf(game, 0, first, null), null];
    return first && second
      ? [reportCardOf(game, 0, first, second), reportCardOf(game, 1, second, first)]
      : [null, null];
  },
  LATEST_ONLY,
);

export const selectReportCard = (state: RootState): ReportCard | null =>
  selectReportCards(state)[selectPlayerSeat(state)];

export const selectShotReviews = (state: RootState): ShotReview[] =>
  selectJudgedShots(state)[selectReviewedSeat(state)];

export const selectReviewedCard = (state: RootState): ReportCard | null =>
  selectReportCards(state)[selectReviewedSeat(state)];

const selectEachSidesTakeaways = createSelector(
  [selectGame, selectJudgedShots, selectReportCards],
  ({ rules, shots }, reviews, cards) =>
    cards.map((card, seat) => {
      const own = shots.filter((shot) => shot.seat === seat);
      return card && takeawaysOf(rules, own, reviews[seat]);
    }),
  LATEST_ONLY,
);

export const selectTakeaways = (state: RootState): Takeaways | null =>
  selectEachSidesTakeaways(state)[selectPlayerSeat(state)];

/** The player lost to an enemy who made use of where they hid in earlier games. */
export function selectWasForeseen(state: RootState): boolean {
  const enemy = enemyOf(selectPlayerSeat(state));
  const praise = selectEachSidesTakeaways(state)[enemy]?.praise;
  return Boolean(selectReportCards(state)[enemy]?.won) && praise?.code === 'read' && praise.source === 'past';
}

export const selectReviewedTakeaways = (state: RootState): Takeaways | null =>
  selectEachSidesTakeaways(state)[selectReviewedSeat(state)];

/** The game with only the reviewed side's shots, which are the steps of a review. */
export const selectReviewedGame = createSelector(
  [selectView, selectReviewedSeat],
  (view, seat) => indexGame({ ...view, shots: view.shots.filter((shot) => shot.seat === seat) }),
  LATEST_ONLY,
);

/** The step at which the next shot's move began: a volley is judged on what was known before it. */
export function selectMoveStart(state: RootState): number {
  const game = selectReviewedGame(state);
  const step = selectStep(state);
  return step === game.shots.length
    ? step
    : step + 1 - lastVolleyBy(game, selectReviewedSeat(state), step + 1).length;
}

/** What was known before the next shot, or `null` after the last. */
export const selectPositionInReview = createSelector(
  [
    selectReviewedGame,
    selectReviewedSeat,
    selectMoveStart,
    (state: RootState) => selectEnemyHider(state, selectReviewedSeat(state)),
  ],
  (game, seat, start, hider) =>
    hider && start < game.shots.length ? withHider(positionOf(game, seat, start), hider) : null,
  LATEST_ONLY,
);

export const selectReviewSummary = createSelector(
  [selectShotReviews],
  (shots) => summariseShots(shots),
  LATEST_ONLY,
);

/**
 * The steps worth a stop. First the mistakes, costliest first: the card's three, and the worst poor or wasted shot of
 * each other kind. Then the best shots.
 */
export const selectKeyMoments = createSelector(
  [selectReviewedCard, selectShotReviews, selectReviewedTakeaways],
  (card, shots, takeaways): number[] => {
    if (!card || !takeaways) return [];
    const named = card.moments.map(({ index }) => index);
    const grave = shots
      .flatMap(({ grade }, step) => (grade === 'poor' || grade === 'wasted' ? [step] : []))
      .sort((a, b) => shots[b].cost - shots[a].cost);
    const best = takeaways.bestShots.map(({ index }) => index);
    return [...new Set([...named, ...firstOfEachKind([...named, ...grave], shots), ...best])];
  },
  LATEST_ONLY,
);

const firstOfEachKind = (steps: readonly number[], shots: readonly ShotReview[]): number[] =>
  firstOfEach(steps, (step) => shots[step].reason?.code ?? step);

/** The next in rank that teaches something new, going round. From any other step it is the costliest. */
export function selectNextMoment(state: RootState): number | null {
  const moments = selectKeyMoments(state);
  const shots = selectShotReviews(state);
  const lessons = firstOfEachKind(moments, shots);
  const rank = moments.indexOf(selectStep(state));
  // A mistake that is the only kind is worth seeing again.
  const stops = lessons.filter((step) => shots[step].reason).length > 1 ? lessons : moments;
  return stops.find((step) => moments.indexOf(step) > rank) ?? stops.at(0) ?? null;
}

/** The reviewed side's own fleet, or in solo the one that it fired at. */
export const selectReviewedFleet = (state: RootState): Layout | null =>
  selectView(state).layouts[state.board.mode === 'solo' ? 1 : selectReviewedSeat(state)];

/** Opens, moves or closes the review, as the address says. */
export const showBattleReview =
  (query: Route['query']): AppThunk =>
  (dispatch, getState) => {
    const {
      review: { side },
      board,
    } = getState();
    if (query.review === undefined || !selectIsBattleOver(getState())) {
      if (!side) return;
      dispatch(reviewClosed());
      dispatch(scrubbed(null));
      return;
    }
    const seat = query.review === '1' && board.mode !== 'solo' ? 1 : 0;
    const step = /^\d{1,6}$/.test(query.step ?? '') ? Number(query.step) : null;
    if (seat !== side?.seat) {
      dispatch(scrubbed(step ?? 0));
      dispatch(reviewOpened({ seat, awaitsStep: step === null }));
    } else if (step !== null && step !== selectStep(getState())) dispatch(scrubbed(step));
  };

/** By the copy's id. They are kept beside the records and not in them, since an address means nothing in another browser. */
const RETURN_ADDRESSES = localValue(
  'practiceOrigins',
  z.array(z.object({ id: z.string(), address: z.string() })),
);
const MOST_RETURN_ADDRESSES = 50;

export function listenForBattleReviews(startListening: StartListening): void {
  startListening({
    predicate: (_, state) => Boolean(state.review.side?.awaitsStep && selectReviewedCard(state)),
    effect: (_, { dispatch, getState }) => {
      if (getState().review.side?.awaitsStep) dispatch(scrubbed(selectKeyMoments(getState()).at(0) ?? 0));
    },
  });

  startListening({
    actionCreator: battleOpened,
    effect: ({ payload: { id, practice } }, { dispatch, getOriginalState, extra }) => {
      if (!practice) return;
      const before = getOriginalState();
      const [{ side }, path] = [before.review, gamePathOf(extra.address.current)];
      const stored = RETURN_ADDRESSES.read(extra.localValues) ?? [];
      // Only a copy is opened while another game's review is on screen.
      if (side && before.board.id !== id && path) {
        stored.push({ id, address: paths.review(path, side.seat, selectStep(before)) });
        RETURN_ADDRESSES.write(extra.localValues, stored.slice(-MOST_RETURN_ADDRESSES));
      }
      const found = stored.find((copy) => copy.id === id);
      if (found) dispatch(returnAddressFound(found.address));
    },
  });
}
