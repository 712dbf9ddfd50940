import { makeLink, parseLink } from '@/formats/link/link';
import { withChanges } from '@/formats/record/record';
import { isPlayable, summarise } from '@/formats/record/summarise';
import { sampleReplay } from '@/formats/sampleGame';
import { unwrap, type Problem } from '@/lib/result';
import { libraryChanged } from '@/store/api/library';
import { openFromServer } from '@/store/online/hostedGame';
import { GAME_ROUTES, listenForRoute, paths, routeOpened, type Route } from '@/store/routes';
import type { ListenerApi, StartListening } from '@/store/types';
import { isRecordChanged, recordOpened, selectRecordToSave } from './record';
import { scrubbed } from './replay';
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
import { selectGameId, selectIsRefereed } from './selectors';

// What the address of a game brings about: the game is put in the store, and is left when the address moves on.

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
}
