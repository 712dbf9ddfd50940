import { createSelector } from '@reduxjs/toolkit';
import { reportCardOf, summariseShots } from '@/engine/battleship/review/reportCard';
import { takeawaysOf, type Takeaways } from '@/engine/battleship/review/takeaways';
import { firstOfEach } from '@/lib/lists';
import { enemyOf } from '@/rules/battleship/players';
import type { ReportCard, ShotReview } from '@/rules/battleship/review';
import type { PerSeat } from '@/rules/battleship/types';
import { scrubbed } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { RootState, StartListening } from '@/store/types';
import { selectJudged, selectJudgedShots, selectPlayerSeat, selectReviewedSeat } from './review';
import { selectGame } from './selectors';

// What the judged shots add up to: each side's card, its praise and tip, and the moments worth a stop.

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

/** A review that was opened at no step goes to the costliest moment, as soon as that is known. */
export function listenForFirstMoment(startListening: StartListening): void {
  startListening({
    predicate: (_, state) => Boolean(state.review.side?.awaitsStep && selectReviewedCard(state)),
    effect: (_, { dispatch, getState }) => {
      if (getState().review.side?.awaitsStep) dispatch(scrubbed(selectKeyMoments(getState()).at(0) ?? 0));
    },
  });
}
