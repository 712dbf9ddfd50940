import { ok, type Result } from '../../lib/result';
import { hasServer } from '../../services/api/address';
import { gameResumed } from '../game/events';
import { gameLoading, gameNotOpened } from '../game/screen';
import { selectGameId } from '../game/selectors';
import { listenForRoute, paths } from '../routes';
import type { AppThunk, StartListening } from '../types';
import { followDrawnGame } from './followDrawnGame';
import { followMatch } from './followMatch';

/** A game that is not saved here may be a live match, or in the player's profile. `null` if it is neither. */
export const openFromServer =
  (id: string, signal: AbortSignal): AppThunk<Promise<Result<unknown> | null>> =>
  async (dispatch, _, { navigate, server }) => {
    const client = hasServer && (await server().catch(() => null));
    if (!client || signal.aborted) return null;
    if (client.matches.notes().some((note) => note.id === id))
      return ok(navigate(paths.match(id), { replace: true }));
    if (client.account.email() === null) return null;
    const opened = await dispatch(followDrawnGame(id, signal));
    return !opened.ok && ['not-found', 'bad-request'].includes(opened.error.code) ? null : opened;
  };

export function listenForMatches(startListening: StartListening): void {
  listenForRoute(
    startListening,
    ['match'],
    async ({ subject: id }, { dispatch, getState, pause, signal }) => {
      if (!hasServer) return;
      dispatch(selectGameId(getState()) === id ? gameResumed() : gameLoading());
      const ended = await pause(dispatch(followMatch(id, signal)));
      if (!ended.ok) dispatch(gameNotOpened(ended.error));
    },
  );
}
