import type { MoveReply, MoveRequest } from '@/formats/api/games';
import type { CheckedRecord, GameRecord } from '@/formats/record/types';
import { ok, type Result } from '@/lib/result';
import { checkMove } from '@/rules/battleship/fire';
import { reportOf } from '@/rules/battleship/history';
import { uncovers } from '@/rules/minesweeper/gameIndex';
import { checkFieldMove } from '@/rules/minesweeper/move';
import type { ServerApi } from '@/services/api/connect';
import { MOVE_WAIT_MS } from '@/services/api/retry';
import { hasSeat, readSession, roomOfGame } from '@/services/api/storedSecrets';
import type { LocalValues } from '@/services/localValues';
import { playerResigned, shotFired, shotReported } from '@/store/battleship/events';
import { recordOpened, selectRecord } from '@/store/game/record';
import { inputRefused, selectRefusal } from '@/store/game/refusal';
import { replacesGame } from '@/store/game/screen';
import { selectGameId, selectIsRefereed } from '@/store/game/selectors';
import { moveReported, moveRequested } from '@/store/minesweeper/events';
import { paths } from '@/store/routes';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';
import { askUntilAnswered, endWithRoute } from './connection';

// A hosted game is one whose fleet or mines the server chose. Until it ends, only the server can answer a move.

type ChosenMove = Omit<MoveRequest, 'after'>;

const holdsHostedGame = (state: RootState, id: string): boolean =>
  selectGameId(state) === id && selectIsRefereed(state) && state.board.mode !== 'online';

/** The request for a move, unless the moves that went before it have made it illegal. */
function requestFor(state: RootState, id: string, { action, cells }: ChosenMove): MoveRequest | null {
  const live = selectRecord(state);
  if (!live || !holdsHostedGame(state, id)) return null;
  const legal =
    live.kind === 'battleship'
      ? action === 'resign' || checkMove(live.game, { seat: 0, cells, time: 0 }).ok
      : action !== 'fire' && action !== 'resign' && checkFieldMove(live.game, { action, cell: cells[0] }).ok;
  return legal ? { after: live.record.moves.length, action, cells } : null;
}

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

/** Whoever holds one game's secret: a profile, or a room. */
interface Referee {
  download(): Promise<Result<CheckedRecord>>;
  move(move: MoveRequest): Promise<Result<MoveReply>>;
  noteHint?(): Promise<Result<unknown>>;
  /** Between tries at a request. */
  longestWait?: number;
}

function refereeOf(id: string, { games, rooms }: ServerApi, values: LocalValues): Referee | null {
  const room = roomOfGame(values, id);
  if (room) {
    return {
      download: () => rooms.raceGame(room.id, id),
      move: (move) => rooms.move(room.id, id, move),
      longestWait: MOVE_WAIT_MS,
    };
  }
  if (!readSession(values).email) return null;
  return {
    async download() {
      const game = await games.download(id);
      return game.ok ? ok(game.value.checked) : game;
    },
    move: (move) => games.move(id, move),
    noteHint: () => games.change(id, { hinted: true }),
  };
}

const openHostedGame =
  ({ download, longestWait }: Referee, signal: AbortSignal): AppThunk<Promise<Result<CheckedRecord>>> =>
  async (dispatch) => {
    const game = await dispatch(askUntilAnswered(download, signal, longestWait));
    if (game.ok && !signal.aborted) dispatch(recordOpened(game.value));
    return game;
  };

const sendMove =
  (id: string, referee: Referee, move: ChosenMove, signal: AbortSignal): AppThunk<Promise<void>> =>
  async (dispatch, getState) => {
    const request = signal.aborted ? null : requestFor(getState(), id, move);
    if (!request) return;
    const reply = await dispatch(askUntilAnswered(() => referee.move(request), signal, referee.longestWait));
    if (reply.ok && reply.value.status === 'playing') return dispatch(showReply(request, reply.value));
    // The end brings the secret, and a stale move means that this page has missed something.
    const isBehind = reply.ok || ['stale-move', 'game-over'].includes(reply.error.code);
    const latest = isBehind ? await dispatch(openHostedGame(referee, signal)) : reply;
    if (signal.aborted) return;
    if (!latest.ok) dispatch(inputRefused(latest.error));
    else if (!reply.ok && !wasPlayed(latest.value.record, request))
      dispatch(inputRefused({ code: 'stale-move', why: 'movedOn' }));
  };

const isHinted = ({ board, minefield }: RootState): boolean => (minefield ?? board).hinted;

/** Sends the player's moves to the server for as long as the route lasts. */
function sendHostedMoves(
  startListening: StartListening,
  id: string,
  referee: Referee,
  route: ListenerApi,
): void {
  const { dispatch, getState, signal } = route;
  // In order, so that fast play loses no move.
  let queue: Promise<unknown> = Promise.resolve();
  function enqueue(request: AppThunk<Promise<unknown>>): void {
    if (holdsHostedGame(getState(), id)) queue = queue.then(() => dispatch(request));
  }
  function play(action: ChosenMove['action'], ...cells: string[]): void {
    if (!selectRefusal(getState())) enqueue(sendMove(id, referee, { action, cells }, signal));
  }
  endWithRoute(route, [
    startListening({ actionCreator: shotFired, effect: ({ payload }) => play('fire', ...payload.cells) }),
    startListening({ actionCreator: playerResigned, effect: () => play('resign') }),
    startListening({
      actionCreator: moveRequested,
      effect: ({ payload }) => play(payload.action, payload.cell),
    }),
    startListening({
      predicate: (action, state, before) => isHinted(state) && !isHinted(before) && !replacesGame(action),
      effect: () => referee.noteHint && enqueue(askUntilAnswered(referee.noteHint, signal)),
    }),
  ]);
}

/** A game that the library lacks may be a live match, a race, or in the player's profile. Gives `null` if it is none. */
export async function openFromServer(
  startListening: StartListening,
  id: string,
  route: ListenerApi,
): Promise<Result<unknown> | null> {
  const { server, localValues, navigate } = route.extra;
  if (!server) return null;
  if (hasSeat(localValues, id)) return ok(navigate(paths.match(id), { replace: true }));
  const referee = refereeOf(id, server, localValues);
  if (!referee) return null;
  sendHostedMoves(startListening, id, referee, route);
  const game = await route.pause(route.dispatch(openHostedGame(referee, route.signal)));
  return !game.ok && ['not-found', 'bad-request'].includes(game.error.code) ? null : game;
}
