import { createSelector, createSlice, type PayloadAction } from '@reduxjs/toolkit';
import { movesToReview } from '../../engine/battleship/review/movesToReview';
import { summariseShots } from '../../engine/battleship/review/summary';
import { ok, type Problem, type Result } from '../../lib/result';
import { indexGame } from '../../rules/battleship/gameIndex';
import { enemyOf } from '../../rules/battleship/players';
import { isMistake, type ShotReview } from '../../rules/battleship/review';
import { lastVolleyBy } from '../../rules/battleship/standing';
import type { Game, Position, Seat } from '../../rules/battleship/types';
import { positionOf } from '../../rules/battleship/view';
import { askEngine, keptQuestion, type EngineQuestion } from '../engine';
import { leavesGame } from '../game/events';
import { scrubbed } from '../game/replay';
import { selectStep } from '../game/selectors';
import { LATEST_ONLY } from '../memoise';
import type { AppThunk, ListenerApi, RootState } from '../types';
import { selectIsBattleOver } from './selectors';
import { selectView } from './view';

interface ReviewState {
  seat: Seat;
  /** The verdicts so far, in the order of that seat's shots. */
  shots: ShotReview[];
  /** Absent until it is known, and `null` where it costs too much to find. */
  par?: number | null;
  problem?: Problem;
  oddsShown: boolean;
}

export const reviewSlice = createSlice({
  name: 'review',
  initialState: null as ReviewState | null,
  reducers: {
    reviewOpened: (review, { payload: { seat } }: PayloadAction<{ seat: Seat }>) => ({
      seat,
      shots: [],
      oddsShown: review?.oddsShown ?? true,
    }),
    moveReviewed: (review, { payload }: PayloadAction<{ after: number; shots: ShotReview[] }>) => {
      if (review?.shots.length === payload.after) review.shots.push(...payload.shots);
    },
    parFound: (review, { payload: { par } }: PayloadAction<{ par: number | null }>) =>
      review && { ...review, par },
    reviewStopped: (review, { payload: problem }: PayloadAction<Problem>) => review && { ...review, problem },
    heatMapSwitched: (review, { payload: oddsShown }: PayloadAction<boolean>) =>
      review && { ...review, oddsShown },
    reviewClosed: () => null,
  },
  extraReducers: (builder) => {
    builder.addMatcher(leavesGame, () => null);
  },
});

export const { heatMapSwitched } = reviewSlice.actions;
const { reviewOpened, moveReviewed, parFound, reviewStopped, reviewClosed } = reviewSlice.actions;

const NONE: ShotReview[] = [];

export const selectReviewedSeat = (state: RootState): Seat => state.review?.seat ?? 0;

export const selectShotReviews = (state: RootState): ShotReview[] => state.review?.shots ?? NONE;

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
const selectPositionInReview = createSelector(
  [selectReviewedGame, selectReviewedSeat, selectMoveStart],
  (game, seat, start) => (start < game.shots.length ? positionOf(game, seat, start) : null),
  LATEST_ONLY,
);

export const selectReviewSummary = createSelector(
  [selectShotReviews],
  (shots) => summariseShots(shots),
  LATEST_ONLY,
);

/** The step before the next mistake, going round to the first after the last. */
export function selectNextMistake(state: RootState): number | null {
  const shots = selectShotReviews(state);
  const step = selectStep(state);
  const later = shots.findIndex(({ grade }, index) => index > step && isMistake(grade));
  const next = later >= 0 ? later : shots.findIndex(({ grade }) => isMistake(grade));
  return next >= 0 ? next : null;
}

/** Opens, changes or closes the review, given the address's `review`, which names a seat. */
export const showBattleReview =
  (wanted: string | undefined): AppThunk =>
  (dispatch, getState) => {
    const { review, board } = getState();
    const isWanted = wanted !== undefined && selectIsBattleOver(getState());
    const seat = isWanted ? (wanted === '1' && board.mode !== 'solo' ? 1 : 0) : undefined;
    if (seat === review?.seat) return;
    dispatch(seat === undefined ? reviewClosed() : reviewOpened({ seat }));
    dispatch(scrubbed(seat === undefined ? null : 0));
  };

/** A move at a time, so that a screen fills in, and the worker is never kept from a heat map for long. */
export async function reviewShots(
  api: ListenerApi,
  game: Game,
  seat: Seat,
  onMove?: (after: number, shots: ShotReview[]) => void,
): Promise<Result<ShotReview[]>> {
  const reviews: ShotReview[] = [];
  for (const [before, move] of movesToReview(game, seat)) {
    const reviewed = await askEngine(api, 'reviewMove', before, move);
    if (!reviewed.ok) return reviewed;
    onMove?.(reviews.length, reviewed.value);
    reviews.push(...reviewed.value);
  }
  return ok(reviews);
}

export const battleReviewQuestion: EngineQuestion = {
  selectKey: ({ board, review }) =>
    review && review.par === undefined && !review.problem ? `${board.id} ${review.seat}` : null,
  async ask(api) {
    const [game, seat] = [selectView(api.getState()), selectReviewedSeat(api.getState())];
    const reviewed = await reviewShots(api, game, seat, (after, shots) =>
      api.dispatch(moveReviewed({ after, shots })),
    );
    if (!reviewed.ok) return api.dispatch(reviewStopped(reviewed.error));
    const layout = game.layouts[enemyOf(seat)];
    const par = layout && (await askEngine(api, 'parOf', game.rules, layout));
    api.dispatch(parFound({ par: typeof par === 'number' ? par : null }));
  },
};

export const heatMapQuestion = keptQuestion({
  topic: 'heatMap',
  task: 'oddsOf',
  selectArgs: createSelector(
    [(state: RootState) => (state.review?.oddsShown ? selectPositionInReview(state) : null)],
    (position): [Position] | null => position && [position],
    LATEST_ONLY,
  ),
});
