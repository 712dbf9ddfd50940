import { createSelector, createSlice, isAnyOf, original, type PayloadAction } from '@reduxjs/toolkit';
import { playerSeatOf } from '@/formats/record/summarise';
import type { Problem } from '@/lib/result';
import { indexGame } from '@/rules/battleship/gameIndex';
import type { FleetReview, Forecast, ShotReview } from '@/rules/battleship/review';
import { lastVolleyBy } from '@/rules/battleship/standing';
import type { Layout, PerSeat, Seat } from '@/rules/battleship/types';
import { positionOf, withHider } from '@/rules/battleship/view';
import { selectBattleshipRecord } from '@/store/game/record';
import { autoplayStarted, scrubbed } from '@/store/game/replay';
import { gameLeft, replacesGame, selectIsGameOpen } from '@/store/game/screen';
import { selectStep } from '@/store/game/selectors';
import { LATEST_ONLY } from '@/store/memoise';
import type { Route } from '@/store/routes';
import type { AppThunk, RootState } from '@/store/types';
import { withSeat } from './fleet';
import { selectAreHidersKnown, selectEnemyHider, selectRecallKeys } from './hiders';
import { selectIsBattleOver } from './selectors';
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

export const { reviewOpened, fleetReviewed, shotsJudged, judgingStopped, returnAddressFound } =
  reviewSlice.actions;
const { reviewClosed } = reviewSlice.actions;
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
