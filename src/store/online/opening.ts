import { ok, type Result } from '@/lib/result';
import { unreachable } from '@/services/api/retry';
import { hasSeat, readSession } from '@/services/api/storedSecrets';
import { battleOpened } from '@/store/battleship/events';
import { gameResumed } from '@/store/game/events';
import { gameLoading, gameNotOpened } from '@/store/game/screen';
import { selectGameId } from '@/store/game/selectors';
import { listenForRoute, paths } from '@/store/routes';
import type { ListenerApi, StartListening } from '@/store/types';
import { seatFound } from './online';

// The way in to games that a server referees. What follows them loads with the server's client.

/** A game that the library lacks may be a live match, or in the player's profile. Gives `null` if it is neither. */
export async function openFromServer(
  startListening: StartListening,
  id: string,
  route: ListenerApi,
): Promise<Result<unknown> | null> {
  const { server, localValues, navigate } = route.extra;
  if (!server) return null;
  if (hasSeat(localValues, id)) return ok(navigate(paths.match(id), { replace: true }));
  if (!readSession(localValues).email) return null;
  const hosted = await route.pause(import(/* webpackChunkName: "server" */ './hostedGame').catch(() => null));
  if (!hosted) return unreachable;
  hosted.sendHostedMoves(startListening, id, route);
  const game = await route.pause(route.dispatch(hosted.openProfileGame(id, route.signal)));
  return !game.ok && ['not-found', 'bad-request'].includes(game.error.code) ? null : game;
}

export function listenForMatches(startListening: StartListening): void {
  listenForRoute(startListening, ['match'], async ({ subject: id }, route) => {
    const { dispatch, getState, pause, extra } = route;
    if (!extra.server) return;
    dispatch(selectGameId(getState()) === id ? gameResumed() : gameLoading());
    const match = await pause(import(/* webpackChunkName: "server" */ './followMatch').catch(() => null));
    await (match ? match.followMatch(startListening, id, route) : dispatch(gameNotOpened(unreachable.error)));
  });

  startListening({
    actionCreator: battleOpened,
    effect: ({ payload: { id, mode } }, { dispatch, getState, extra }) => {
      const isNew = mode === 'online' && getState().online.seatedIn !== id;
      if (isNew && extra.server && hasSeat(extra.localValues, id)) dispatch(seatFound(id));
    },
  });
}
