import type { UnsubscribeListener } from '@reduxjs/toolkit';
import type { MatchView } from '@/formats/api/matches';
import type { Result } from '@/lib/result';
import { enemyOf } from '@/rules/battleship/players';
import { moveCount } from '@/rules/battleship/standing';
import { noSeat, type MatchesApi } from '@/services/api/matchesApi';
import { MOVE_WAIT_MS } from '@/services/api/retry';
import { hasSeat, roomOfGame } from '@/services/api/storedSecrets';
import { changesSession } from '@/store/account';
import { matchesApi } from '@/store/api/matches';
import { targetsMarked } from '@/store/battleship/aim';
import { teamRenamed } from '@/store/battleship/board';
import { battleOpened, fleetDeployed, playerResigned, shotFired } from '@/store/battleship/events';
import { selectOwnDraft } from '@/store/battleship/viewer';
import { inputRefused, selectRefusal } from '@/store/game/refusal';
import { gameCleared, gameLoading, gameNotOpened, gameResumed } from '@/store/game/screen';
import { selectGameId } from '@/store/game/selectors';
import { listenForRoute } from '@/store/routes';
import type { ListenerApi, StartListening } from '@/store/types';
import { askUntilAnswered, endWithRoute, stayConnected } from './connection';
import { presenceChanged, reacted, reactionFaded, seatFound, selectMatch } from './online';
import { createReceiver, type Receive } from './showMatch';

/** A shot that takes longer than this is shown as aimed, so that the tap is seen to have counted. */
const SLOW_SHOT_MS = 200;

/** A name is sent once its typing pauses for this long. */
const TYPING_PAUSE_MS = 400;

const REACTION_SHOWN_MS = 4000;

/** The stream or the next reply says more about these than a message could. */
const SELF_EXPLANATORY = ['stale-move', 'game-over', 'fleet-placed'];

const { sentInvitation, shortCode } = matchesApi.endpoints;

/** The player's actions change little or nothing in the store by themselves. These listeners send them on. */
function sendActions(
  startListening: StartListening,
  { dispatch, getState, signal }: ListenerApi,
  matches: MatchesApi,
  id: string,
  receive: Receive,
): UnsubscribeListener[] {
  async function send(request: () => Promise<Result<MatchView>>): Promise<void> {
    const reply = await dispatch(askUntilAnswered(request, signal, MOVE_WAIT_MS));
    if (signal.aborted) return;
    if (reply.ok) receive(reply.value);
    else if (!SELF_EXPLANATORY.includes(reply.error.code)) dispatch(inputRefused(reply.error));
  }

  function sendFleet(): void {
    const { board, fleet, online } = getState();
    const layout = board.id === id && fleet.layouts[board.ownSeat ?? 0];
    if (layout && online.match?.phase !== 'playing' && online.match?.phase !== 'over') {
      void send(() => matches.place(id, layout));
    }
  }

  /** The shot that is on its way, if there is one. */
  let aimed: string[] = [];
  const showAim = (): void => void (signal.aborted || dispatch(targetsMarked(aimed)));
  async function sendShot({ payload: { cells } }: ReturnType<typeof shotFired>): Promise<void> {
    if (selectRefusal(getState())) return;
    if (aimed.length > 0) return showAim();
    aimed = [...cells];
    const after = moveCount(getState());
    const slow = setTimeout(showAim, SLOW_SHOT_MS);
    await send(() => matches.fire(id, after, cells));
    clearTimeout(slow);
    aimed = [];
    if (getState().aim.targets[0] === cells[0]) showAim();
  }

  // The player may have left before a placed fleet got through.
  sendFleet();
  return [
    startListening({ actionCreator: shotFired, effect: sendShot }),
    startListening({
      actionCreator: reacted,
      effect: async ({ payload: { seat, reaction } }) => {
        // Not repeated on failure: a late reaction would be out of place.
        const sent = seat === getState().board.ownSeat && (await matches.react(id, reaction));
        if (sent && !sent.ok) dispatch(inputRefused(sent.error));
      },
    }),
    startListening({
      actionCreator: reacted,
      effect: async (_, { cancelActiveListeners, delay }) => {
        cancelActiveListeners();
        await delay(REACTION_SHOWN_MS);
        dispatch(reactionFaded());
      },
    }),
    startListening({ actionCreator: fleetDeployed, effect: sendFleet }),
    startListening({ actionCreator: playerResigned, effect: () => send(() => matches.resign(id)) }),
    startListening({
      actionCreator: teamRenamed,
      effect: async ({ payload: { name, reported } }, { cancelActiveListeners, delay }) => {
        if (reported) return;
        cancelActiveListeners();
        await delay(TYPING_PAUSE_MS);
        await send(() => matches.rename(id, name));
      },
    }),
    startListening({
      predicate: (_, state, before) => state.board.id === id && state.fleet.drafts !== before.fleet.drafts,
      effect: () => matches.amend(id, { draft: selectOwnDraft(getState()) ?? undefined }),
    }),
  ];
}

/** Plays a match live, through any dropped connection, until the player leaves or no longer has the seat. */
async function followMatch(startListening: StartListening, id: string, route: ListenerApi): Promise<void> {
  const { dispatch, getState, extra } = route;
  if (!extra.server) return;
  dispatch(selectGameId(getState()) === id ? gameResumed() : gameLoading());
  const { matches } = extra.server;
  const receive = createReceiver(matches, route);
  const listeners = sendActions(startListening, route, matches, id, receive);
  function stopUnlessSeated(): void {
    if (hasSeat(extra.localValues, id)) return;
    dispatch(gameNotOpened(noSeat.error));
    route.cancel();
  }
  listeners.push(startListening({ matcher: changesSession, effect: stopUnlessSeated }));
  endWithRoute(route, listeners);

  function onEvent(view: MatchView, isFirst: boolean): void {
    // Asked again on each connection, as the server may have come back listening somewhere else.
    if (isFirst && view.phase === 'inviting') {
      listeners.push(dispatch(sentInvitation.initiate(id, { forceRefetch: true })).unsubscribe);
      listeners.push(dispatch(shortCode.initiate(id, { forceRefetch: true })).unsubscribe);
    }
    receive(view);
    // Only the stream says this in order.
    const isHere = view.present[enemyOf(view.seat)];
    if (isHere !== getState().online.isEnemyHere) dispatch(presenceChanged(isHere));
    // Both have come to the rematch, so its clock can start.
    if (isHere && view.timeLimit && view.invited === view.seat && view.phase !== 'over')
      void matches.accept(id);
  }

  const problem = await stayConnected(route, {
    listen: (...connection) => matches.listen(id, ...connection),
    onEvent,
    catchUp: () => matches.read(id).then((reply) => reply.ok && receive(reply.value)),
  });
  if (problem.code === 'not-found') matches.amend(id, { standing: 'over' });
  dispatch(gameNotOpened(problem));
}

export function listenForMatches(startListening: StartListening): void {
  listenForRoute(startListening, ['match'], ({ subject }, route) =>
    followMatch(startListening, subject, route),
  );

  // A match under way holds its player's fleet, on whatever screen they sign out.
  startListening({
    matcher: changesSession,
    effect: (_, { dispatch, getState, extra }) => {
      const match = selectMatch(getState());
      const isUnderWay = match?.id === selectGameId(getState()) && match.phase !== 'over';
      if (isUnderWay && !hasSeat(extra.localValues, match.id)) dispatch(gameCleared());
    },
  });

  startListening({
    actionCreator: battleOpened,
    effect: ({ payload: { id, mode } }, { dispatch, getState, extra }) => {
      const isNew = mode === 'online' && getState().online.seatedIn !== id;
      // A room's duel has no rematch.
      if (isNew && extra.server && hasSeat(extra.localValues, id) && !roomOfGame(extra.localValues, id))
        dispatch(seatFound(id));
    },
  });
}
