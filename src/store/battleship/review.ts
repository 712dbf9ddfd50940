import { createSelector, createSlice, isAnyOf, type PayloadAction } from '@reduxjs/toolkit';
import { summariseShots } from '@/engine/battleship/review/summary';
import { firstOfEach } from '@/lib/lists';
import { indexGame } from '@/rules/battleship/gameIndex';
import type { FleetReview, ReportCard, ShotReview } from '@/rules/battleship/review';
import { lastVolleyBy } from '@/rules/battleship/standing';
import type { Layout, Seat } from '@/rules/battleship/types';
import { positionOf } from '@/rules/battleship/view';
import { askEngine, type EngineQuestion } from '@/store/engine';
import { leavesGame } from '@/store/game/events';
import { autoplayStarted, scrubbed } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState } from '@/store/types';
import { selectReportCards, selectVerdicts } from './reviewVerdicts';
import { selectView } from './view';

// The review screen: whose shots it steps through, and what it shows of them.

interface ReviewState {
  seat: Seat;
  oddsShown: boolean;
  /** Until a step is chosen, the review goes to the costliest moment as soon as that is known. */
  awaitsStep: boolean;
  /** Absent until it is known, and `null` where it costs too much to find. */
  fleet?: FleetReview | null;
}

export const reviewSlice = createSlice({
  name: 'review',
  initialState: null as ReviewState | null,
  reducers: {
    reviewOpened: (review, { payload }: PayloadAction<{ seat: Seat; awaitsStep?: boolean }>) => ({
      seat: payload.seat,
      oddsShown: review?.oddsShown ?? true,
      awaitsStep: payload.awaitsStep ?? false,
    }),
    heatMapSwitched: (review, { payload: oddsShown }: PayloadAction<boolean>) =>
      review && { ...review, oddsShown },
    fleetReviewed: (
      review,
      { payload: { seat, fleet } }: PayloadAction<{ seat: Seat; fleet: FleetReview | null }>,
    ) => (review?.seat === seat ? { ...review, fleet } : review),
    reviewClosed: () => null,
  },
  extraReducers: (builder) => {
    builder
      .addMatcher(isAnyOf(scrubbed, autoplayStarted), (review) => {
        if (review) review.awaitsStep = false;
      })
      .addMatcher(leavesGame, () => null);
  },
});

export const { reviewOpened, heatMapSwitched, reviewClosed } = reviewSlice.actions;
const { fleetReviewed } = reviewSlice.actions;

export const selectReviewedSeat = (state: RootState): Seat => state.review?.seat ?? 0;

export const selectShotReviews = (state: RootState): ShotReview[] =>
  selectVerdicts(state)[selectReviewedSeat(state)];

export const selectReviewedCard = (state: RootState): ReportCard | null =>
  selectReportCards(state)[selectReviewedSeat(state)];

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
  [selectReviewedGame, selectReviewedSeat, selectMoveStart],
  (game, seat, start) => (start < game.shots.length ? positionOf(game, seat, start) : null),
  LATEST_ONLY,
);

export const selectReviewSummary = createSelector(
  [selectShotReviews],
  (shots) => summariseShots(shots),
  LATEST_ONLY,
);

/** The steps worth a stop, costliest first: the card's three, and the worst poor or wasted shot of each other kind. */
export const selectKeyMoments = createSelector(
  [selectReviewedCard, selectShotReviews],
  (card, shots): number[] => {
    if (!card) return [];
    const named = card.moments.map(({ index }) => index);
    const grave = shots
      .flatMap(({ grade }, step) => (grade === 'poor' || grade === 'wasted' ? [step] : []))
      .sort((a, b) => shots[b].cost - shots[a].cost);
    return [...new Set([...named, ...firstOfEachKind([...named, ...grave], shots)])];
  },
  LATEST_ONLY,
);

const firstOfEachKind = (steps: readonly number[], shots: readonly ShotReview[]): number[] =>
  firstOfEach(steps, (step) => shots[step].reason?.code ?? step);

/** The next in rank that teaches something new, going round. From any other step it is the costliest. */
export function selectNextMoment(state: RootState): number | null {
  const moments = selectKeyMoments(state);
  const lessons = firstOfEachKind(moments, selectShotReviews(state));
  const rank = moments.indexOf(selectStep(state));
  // With only one lesson, the button would have nowhere to go.
  const stops = lessons.length > 1 ? lessons : moments;
  return stops.find((step) => moments.indexOf(step) > rank) ?? stops.at(0) ?? null;
}

/** The reviewed side's own fleet, or in solo the one that it fired at. */
export const selectReviewedFleet = (state: RootState): Layout | null =>
  selectView(state).layouts[state.board.mode === 'solo' ? 1 : selectReviewedSeat(state)];

export const fleetQuestion: EngineQuestion = {
  // It takes seconds, so the card comes first.
  selectKey: (state) =>
    state.review && state.review.fleet === undefined && selectReviewedCard(state)
      ? `${state.board.id} ${state.review.seat}`
      : null,
  async ask(api) {
    const state = api.getState();
    const layout = selectReviewedFleet(state);
    const answer = layout && (await askEngine(api, 'reviewFleet', selectView(state).rules, layout));
    api.dispatch(
      fleetReviewed({ seat: selectReviewedSeat(state), fleet: answer && 'games' in answer ? answer : null }),
    );
  },
};
