// A review's side and step are in its address, so that a reload, Back and a practice copy all return to them.
import type { Seat } from '@/rules/battleship/types';
import { selectIsReviewing } from '@/store/minesweeper/review';
import { gamePathOf, paths, routeOpened } from '@/store/routes';
import type { RootState, StartListening } from '@/store/types';
import { selectStep } from './selectors';

/** What follows the game's path, in either game's review. Autoplay is left out until it stops. */
function selectPlace(state: RootState): string | null {
  const { review, replay } = state;
  const hasStep = review ? !review.awaitsStep : selectIsReviewing(state);
  return hasStep && !replay.playing ? paths.review('', review?.seat, selectStep(state)) : null;
}

/** Each change of address draws the whole screen again, which would slow a scrub. */
const ADDRESS_GAP_MS = 350;

export function listenForReviewAddress(startListening: StartListening): void {
  let path = '';
  let written = '';

  startListening({
    actionCreator: routeOpened,
    effect: ({ payload: route }) => {
      const { review, step } = route.query;
      path = gamePathOf(route);
      written = paths.review('', review ? (Number(review) as Seat) : undefined, Number(step));
    },
  });

  startListening({
    predicate: (_, state) => path !== '' && (selectPlace(state) ?? written) !== written,
    effect: async (_, { delay, getState, subscribe, unsubscribe, extra }) => {
      unsubscribe();
      await delay(0);
      let place = selectPlace(getState());
      while (path && place && place !== written) {
        written = place;
        extra.navigate(path + place, { replace: true });
        await delay(ADDRESS_GAP_MS);
        place = selectPlace(getState());
      }
      subscribe();
    },
  });
}
