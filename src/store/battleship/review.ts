import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { ShotReview } from '../../engine/battleship/types';
import type { Seat } from '../../rules/battleship/types';
import { replacesGame } from '../game/events';

/** Whose shots, in which game. Every answer names this, so that a late one is dropped. */
export interface ReviewSubject {
  gameId: string | null;
  seat: Seat;
}

export interface ReviewState {
  subject: ReviewSubject;
  /** The verdicts so far, in the order of that seat's shots. */
  shots: ShotReview[];
  /** Absent until it is known, and `null` where it costs too much to find. */
  par?: number | null;
  problem?: string;
}

type Answer<T> = PayloadAction<ReviewSubject & T>;

const isAbout = (review: ReviewState | null, { gameId, seat }: ReviewSubject): review is ReviewState =>
  review?.subject.gameId === gameId && review.subject.seat === seat;

export const reviewSlice = createSlice({
  name: 'review',
  initialState: null as ReviewState | null,
  reducers: {
    reviewOpened: (_, { payload: subject }: PayloadAction<ReviewSubject>) => ({ subject, shots: [] }),
    moveReviewed: (review, { payload }: Answer<{ after: number; shots: ShotReview[] }>) => {
      if (isAbout(review, payload) && review.shots.length === payload.after)
        review.shots.push(...payload.shots);
    },
    parFound: (review, { payload }: Answer<{ par: number | null }>) => {
      if (isAbout(review, payload)) review.par = payload.par;
    },
    reviewFailed: (review, { payload }: Answer<{ problem: string }>) => {
      if (isAbout(review, payload)) review.problem = payload.problem;
    },
    reviewClosed: () => null,
  },
  extraReducers: (builder) => {
    builder.addMatcher(replacesGame, () => null);
  },
});

export const { reviewOpened, moveReviewed, parFound, reviewFailed, reviewClosed } = reviewSlice.actions;
