import type { Seat } from '@/rules/battleship/types';
import { showBattleReview } from '@/store/battleship/review';
import { selectIsFieldReviewOpen, showFieldReview } from '@/store/minesweeper/fieldReview';
import { gamePathOf, paths, routeOpened, type Route } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';
import { selectIsAutoplaying } from './replay';
import { replacesGame, selectIsGameOpen } from './screen';
import { selectGameKind, selectIsFinished, selectStep, type GameKind } from './selectors';

// A review's side and step are in its address, so that a reload, Back and a practice copy all return to them.

const SHOW_REVIEW: Record<GameKind, (query: Route['query']) => AppThunk> = {
  battleship: showBattleReview,
  minesweeper: showFieldReview,
};

/** What follows the game's path, in either game's review. Autoplay is left out until it stops. */
function selectReviewQuery(state: RootState): string | null {
  const { side } = state.review;
  const hasStep = side ? !side.awaitsStep : selectIsFieldReviewOpen(state);
  return hasStep && !selectIsAutoplaying(state) ? paths.review('', side?.seat, selectStep(state)) : null;
}

/** The address of the review on screen, if the player is at its game and the address says otherwise. */
function newReviewAddress({ getState, extra: { address } }: ListenerApi): string | null {
  const [path, wanted] = [gamePathOf(address.current), selectReviewQuery(getState())];
  const { review, step } = address.current?.query ?? {};
  const shown = paths.review('', review ? (Number(review) as Seat) : undefined, Number(step));
  return path && wanted && wanted !== shown ? path + wanted : null;
}

/** `navigate` spares the browser, but tells the page of every change, and drawing it all again would slow a scrub. */
const ADDRESS_GAP_MS = 350;

export function listenForReviewAddress(startListening: StartListening): void {
  // The review follows the address.
  startListening({
    predicate: (action, state, before) =>
      routeOpened.match(action) ||
      replacesGame(action) ||
      selectIsFinished(state) !== selectIsFinished(before),
    effect: (_, { dispatch, getState, extra }) => {
      const kind = selectGameKind(getState());
      if (kind && selectIsGameOpen(getState()))
        dispatch(SHOW_REVIEW[kind](extra.address.current?.query ?? {}));
    },
  });

  // The address follows the review: at once, and then once in each gap for as long as the step keeps changing.
  startListening({
    predicate: (_, state) => selectReviewQuery(state) !== null,
    effect: async (_, api) => {
      if (!newReviewAddress(api)) return;
      api.unsubscribe();
      await api.delay(0);
      let next = newReviewAddress(api);
      while (next) {
        const onlyFrom = paths.review(gamePathOf(api.extra.address.current));
        api.extra.navigate(next, { replace: true, onlyFrom });
        await api.delay(ADDRESS_GAP_MS);
        const latest = newReviewAddress(api);
        next = latest === next ? null : latest;
      }
      api.subscribe();
    },
  });
}
