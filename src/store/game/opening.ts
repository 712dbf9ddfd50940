import { makeLink, parseLink } from '@/formats/link/link';
import { withChanges } from '@/formats/record/record';
import { isPlayable, summarise } from '@/formats/record/summarise';
import { sampleReplay } from '@/formats/sampleGame';
import { unwrap, type Problem } from '@/lib/result';
import type { Seat } from '@/rules/battleship/types';
import { libraryChanged } from '@/store/api/library';
import { showBattleReview } from '@/store/battleship/review';
import { selectIsFieldReviewOpen, showFieldReview } from '@/store/minesweeper/fieldReview';
import { openFromServer } from '@/store/online/hostedGame';
import { GAME_ROUTES, gamePathOf, listenForRoute, paths, routeOpened, type Route } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';
import { isRecordChanged, recordOpened, selectRecordToSave } from './record';
import { scrubbed, selectIsAutoplaying } from './replay';
import { linkOpened } from './saving';
import {
  gameLeft,
  gameLoading,
  gameNotOpened,
  gameRemoved,
  gameResumed,
  replacesGame,
  selectIsGameOpen,
  selectIsGameRemoved,
} from './screen';
import {
  selectGameId,
  selectGameKind,
  selectIsFinished,
  selectIsRefereed,
  selectStep,
  type GameKind,
} from './selectors';

// What the address of a game brings about: the game is put in the store, and its review is opened or closed.

async function openSavedGame(
  startListening: StartListening,
  id: string,
  route: ListenerApi,
): Promise<unknown> {
  const { dispatch, getState, pause, extra } = route;
  // A game that has just been started may not be saved yet.
  const isHeld = selectGameId(getState()) === id && !selectIsGameRemoved(getState());
  if (isHeld && !selectIsRefereed(getState())) return dispatch(gameResumed());
  dispatch(gameLoading());
  const saved = await pause(extra.library.load(id));
  if (saved.ok) return dispatch(recordOpened(saved.value));
  const served = isMissing(saved.error) && (await openFromServer(startListening, id, route));
  const outcome = served || saved;
  if (!outcome.ok) dispatch(gameNotOpened(outcome.error));
}

const MISSING: Problem['code'][] = ['no-such-game', 'storage-blocked', 'storage-full', 'storage-newer'];

/** Whether the library had nothing to give, as opposed to a damaged game. */
export const isMissing = ({ code }: Problem): boolean => MISSING.includes(code);

/** Shows a link's replay at its step, without saving it. The sample is one too, so it is nobody's own game. */
function openLink({ subject }: Route, { dispatch }: ListenerApi): unknown {
  dispatch(gameLoading());
  const link = parseLink(subject === 'sample' ? unwrap(makeLink(sampleReplay())) : subject);
  if (!link.ok) return dispatch(gameNotOpened(link.error));
  const { checked, step } = link.value;
  if (isPlayable(summarise(checked))) {
    return dispatch(gameNotOpened({ code: 'not-a-replay', why: 'unfinished' }));
  }
  dispatch(linkOpened({ id: checked.record.id }));
  dispatch(recordOpened(withChanges(checked, { shared: true })));
  if (step !== null) dispatch(scrubbed(step));
}

const SHOW_REVIEW: Record<GameKind, (query: Route['query']) => AppThunk> = {
  battleship: showBattleReview,
  minesweeper: showFieldReview,
};

export function listenForOpening(startListening: StartListening): void {
  startListening({
    actionCreator: routeOpened,
    effect: ({ payload: route }, { dispatch, getState, extra }) => {
      const { previous } = extra.address;
      const stays =
        GAME_ROUTES.includes(route.name) &&
        ((route.name === previous?.name && route.subject === previous.subject) ||
          route.subject === selectGameId(getState()));
      if (!stays && selectIsGameOpen(getState())) dispatch(gameLeft());
    },
  });

  // DevTools can put another game on screen. Once that game is played on, the address follows it.
  startListening({
    predicate: (action, state, before) => !replacesGame(action) && isRecordChanged(state, before),
    effect: (_, { getState, extra }) => {
      const id = selectRecordToSave(getState())?.record.id;
      const shown = extra.address.current;
      const namesAnother = shown?.name === 'replay' || (shown?.name === 'game' && shown.subject !== id);
      if (id && namesAnother) extra.navigate(paths.game(id), { replace: true });
    },
  });

  startListening({
    actionCreator: libraryChanged,
    effect: ({ payload: changes }, { dispatch, getState }) => {
      const held = selectGameId(getState());
      if (changes.some(({ id, change }) => id === held && change === 'removed')) dispatch(gameRemoved());
    },
  });

  listenForRoute(startListening, ['game'], ({ subject }, route) =>
    openSavedGame(startListening, subject, route),
  );
  listenForRoute(startListening, ['replay'], openLink);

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
}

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

/** Each change of address draws the whole screen again, which would slow a scrub. */
const ADDRESS_GAP_MS = 350;

/** A review's side and step are in its address, so that a reload, Back and a practice copy all return to them. */
export function listenForReviewAddress(startListening: StartListening): void {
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
