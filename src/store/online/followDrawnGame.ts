import type { MoveReply, MoveRequest } from '../../formats/api/games';
import type { CheckedRecord, GameRecord } from '../../formats/record/types';
import { ok, type Result } from '../../lib/result';
import { checkMove as checkVolley } from '../../rules/battleship/fire';
import { reportOf } from '../../rules/battleship/history';
import { uncovers } from '../../rules/minesweeper/gameIndex';
import { checkFieldMove } from '../../rules/minesweeper/move';
import type { GamesApi } from '../../services/api/gamesApi';
import { playerResigned, shotFired, shotReported } from '../battleship/events';
import { replacesGame } from '../game/events';
import { recordOpened, selectRecord } from '../game/record';
import { inputRefused } from '../game/refusal';
import { selectIsRefereed } from '../game/selectors';
import { moveReported, moveRequested } from '../minesweeper/events';
import { screenListener } from '../screenListeners';
import type { AppThunk, RootState } from '../types';
import { askUntilAnswered, listenUntil, withServer } from './serverThunks';

type Wish = Omit<MoveRequest, 'after'>;

/** The request for a wish, unless the moves that went before it have made it illegal. */
function requestFor(state: RootState, id: string, { action, cells }: Wish): MoveRequest | null {
  const live = selectRecord(state);
  if (live?.record.id !== id || !selectIsRefereed(state)) return null;
  const legal =
    live.kind === 'battleship'
      ? action === 'resign' || checkVolley(live.game, { seat: 0, cells, time: 0 }).ok
      : action !== 'fire' && action !== 'resign' && checkFieldMove(live.game, { action, cell: cells[0] }).ok;
  return legal ? { after: live.record.moves.length, action, cells } : null;
}

const MOVED_ON = 'That move was not played, as the game had moved on elsewhere. This is how it stands now.';

/** A move whose reply was lost is refused when it is sent again, although it was played. */
function wasPlayed(record: GameRecord, { after, action, cells }: MoveRequest): boolean {
  if (record.kind === 'minesweeper') {
    const move = record.moves.at(after);
    return move?.action === action && move.cell === cells[0];
  }
  return action === 'resign'
    ? record.resigned !== null
    : record.moves.at(after)?.cells.join() === cells.join();
}

const showReply =
  ({ after, action, cells }: MoveRequest, reply: MoveReply): AppThunk =>
  (dispatch) => {
    const { id: gameId, playedAt: time, shots = [], opened = {}, exploded = [] } = reply;
    if (action === 'fire') {
      dispatch(
        shotReported({
          seat: 0,
          cells,
          time,
          reports: shots.map(reportOf),
          occasion: { gameId, turn: after + 1 },
        }),
      );
    } else if (action !== 'resign') {
      const move = {
        action,
        cell: cells[0],
        time,
        ...(uncovers({ action }) && { report: { opened, exploded } }),
      };
      dispatch(moveReported({ gameId, after, move }));
    }
  };

/** Sends the player's moves to the server from now on, and then opens the game as the server has it. */
const playThroughServer =
  (games: GamesApi, id: string, signal: AbortSignal): AppThunk<Promise<Result<unknown>>> =>
  (dispatch, getState) => {
    const ask = <T>(request: () => Promise<Result<T>>): Promise<Result<T>> =>
      dispatch(askUntilAnswered(request, signal));

    async function load(): Promise<Result<CheckedRecord>> {
      const game = await ask(() => games.download(id));
      if (game.ok && !signal.aborted) dispatch(recordOpened(game.value));
      return game;
    }

    async function play(wish: Wish): Promise<void> {
      const request = signal.aborted ? null : requestFor(getState(), id, wish);
      if (!request) return;
      const reply = await ask(() => games.move(id, request));
      if (reply.ok && reply.value.status === 'playing') return dispatch(showReply(request, reply.value));
      // The end brings the secret, and a stale move means that this page has missed something.
      const settled =
        reply.ok || ['stale-move', 'game-over'].includes(reply.error.code) ? await load() : reply;
      if (signal.aborted) return;
      if (!settled.ok) dispatch(inputRefused(settled.error));
      else if (!reply.ok && !wasPlayed(settled.value.record, request))
        dispatch(inputRefused({ code: 'stale-move', message: MOVED_ON }));
    }

    // In order, so that fast play loses no move.
    let queue = Promise.resolve();
    const enqueue = (wish: Wish): Promise<void> => (queue = queue.then(() => play(wish)));
    const isHinted = ({ board, minefield }: RootState): boolean => (minefield ?? board).hinted;
    dispatch(
      listenUntil(signal, [
        screenListener({
          actionCreator: shotFired,
          effect: ({ payload }) =>
            getState().refusal ? undefined : enqueue({ action: 'fire', cells: [...payload.cells] }),
        }),
        screenListener({
          actionCreator: playerResigned,
          effect: () => enqueue({ action: 'resign', cells: [] }),
        }),
        screenListener({
          actionCreator: moveRequested,
          effect: ({ payload }) =>
            getState().refusal ? undefined : enqueue({ action: payload.action, cells: [payload.cell] }),
        }),
        screenListener({
          predicate: (action, state, before) => isHinted(state) && !isHinted(before) && !replacesGame(action),
          effect: () =>
            (queue = queue.then(async () => void (await ask(() => games.change(id, { hinted: true }))))),
        }),
      ]),
    );
    return load();
  };

/** Opens a game of the profile's, and if the server drew it, sends its moves there until the signal aborts. */
export const followDrawnGame =
  (id: string, signal: AbortSignal): AppThunk<Promise<Result<unknown>>> =>
  (dispatch) =>
    dispatch(
      withServer(({ games }) => (signal.aborted ? ok(null) : dispatch(playThroughServer(games, id, signal)))),
    );
