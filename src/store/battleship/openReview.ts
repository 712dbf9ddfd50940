import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import * as z from 'zod/mini';
import { replacesGame } from '@/store/game/events';
import { scrubbed } from '@/store/game/replay';
import { selectStep } from '@/store/game/selectors';
import { gamePathOf, paths, routeOpened, type Route } from '@/store/routes';
import type { AppThunk, Services, StartListening } from '@/store/types';
import { battleOpened } from './events';
import { reviewClosed, reviewOpened, selectKeyMoments, selectReviewedCard } from './review';
import { selectIsBattleOver } from './selectors';

// Where a review of Battleship opens, and the way back to it from a practice copy.

/** Opens, moves or closes the review, as the address says. */
export const showBattleReview =
  (query: Route['query']): AppThunk =>
  (dispatch, getState) => {
    const { review, board } = getState();
    if (query.review === undefined || !selectIsBattleOver(getState())) {
      if (!review) return;
      dispatch(reviewClosed());
      dispatch(scrubbed(null));
      return;
    }
    const seat = query.review === '1' && board.mode !== 'solo' ? 1 : 0;
    const step = /^\d{1,6}$/.test(query.step ?? '') ? Number(query.step) : null;
    if (seat !== review?.seat) {
      dispatch(scrubbed(step ?? 0));
      dispatch(reviewOpened({ seat, awaitsStep: step === null }));
    } else if (step !== null && step !== selectStep(getState())) dispatch(scrubbed(step));
  };

/** The address of the review that the practice copy on screen was made from. */
export const originSlice = createSlice({
  name: 'origin',
  initialState: null as string | null,
  reducers: { originFound: (_, { payload: address }: PayloadAction<string>) => address },
  extraReducers: (builder) => {
    builder.addMatcher(replacesGame, () => null);
  },
});

// Origins are kept beside the records and not in them, since an address means nothing in another browser.
const ORIGINS_KEY = 'practiceOrigins';
const ORIGINS_KEPT = 50;
const originsSchema = z.array(z.object({ id: z.string(), address: z.string() }));

const readOrigins = ({ localValues }: Services): z.infer<typeof originsSchema> =>
  originsSchema.safeParse(localValues.read(ORIGINS_KEY)).data ?? [];

export function listenForBattleReviews(startListening: StartListening): void {
  let path = '';
  startListening({ actionCreator: routeOpened, effect: ({ payload }) => void (path = gamePathOf(payload)) });

  startListening({
    predicate: (_, state) => Boolean(state.review?.awaitsStep && selectReviewedCard(state)),
    effect: (_, { dispatch, getState }) => {
      if (getState().review?.awaitsStep) dispatch(scrubbed(selectKeyMoments(getState()).at(0) ?? 0));
    },
  });

  startListening({
    actionCreator: battleOpened,
    effect: ({ payload: { id, practice } }, { dispatch, getOriginalState, extra }) => {
      if (!practice) return;
      const before = getOriginalState();
      const origins = readOrigins(extra);
      // Only a copy is opened while another game's review is on screen.
      if (before.review && before.board.id !== id && path) {
        origins.push({ id, address: paths.review(path, before.review.seat, selectStep(before)) });
        extra.localValues.write(ORIGINS_KEY, origins.slice(-ORIGINS_KEPT));
      }
      const origin = origins.find((other) => other.id === id);
      if (origin) dispatch(originSlice.actions.originFound(origin.address));
    },
  });
}
