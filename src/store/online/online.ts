import { createSlice, type PayloadAction, type UnsubscribeListener } from '@reduxjs/toolkit';
import { teamNamesIn, type Reaction } from '@/formats/api/client';
import type { MatchView } from '@/formats/api/matches';
import { resignedIn, setupOf } from '@/formats/api/matchRecord';
import type { SeatRecord } from '@/formats/record/types';
import { createUnguessableRandom } from '@/lib/random';
import type { Failure, Problem, Result } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { enemyOf, SEATS } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { moveCount } from '@/rules/battleship/standing';
import type { Draft, Seat } from '@/rules/battleship/types';
import { isTemporary, onWaking, pauseAfter } from '@/services/api/retry';
import { teamRenamed } from '@/store/battleship/board';
import { battleOpened, fleetsRevealed, shotReported } from '@/store/battleship/events';
import type { AppThunk, ListenerApi, RootState } from '@/store/types';

/** What a match has beyond the game itself, which is in `board`, `fleet` and `shots` as ever. */
export type MatchFacts = Pick<
  MatchView,
  | 'id'
  | 'phase'
  | 'winner'
  | 'ending'
  | 'claimableAt'
  | 'rematch'
  | 'series'
  | 'timeLimit'
  | 'offeredBy'
  | 'invited'
> & { isEnemyBot: boolean };

/** The server's deadline, and when that is by this device's steady clock. */
interface Clock {
  deadline: number;
  endsAt: number;
}

interface Said {
  seat: Seat;
  reaction: Reaction;
}

interface OnlineState {
  match: MatchFacts | null;
  clock: Clock | null;
  isEnemyHere: boolean;
  /** The reaction on show. */
  said: Said | null;
  reconnecting: boolean;
  /** The limit that keeps a stream from opening, while that is the reason for reconnecting. */
  limitMet: Problem | null;
  /** The last match to be opened in which this browser has a seat, and so can ask for a rematch. */
  seatedIn: string | null;
  /** Whether storage refused the seat in the match that is being played. */
  isSeatUnkept: boolean;
}

const initialState: OnlineState = {
  match: null,
  clock: null,
  isEnemyHere: false,
  said: null,
  reconnecting: false,
  limitMet: null,
  seatedIn: null,
  isSeatUnkept: false,
};

export const onlineSlice = createSlice({
  name: 'online',
  initialState,
  reducers: {
    matchChanged: (online, { payload: match }: PayloadAction<MatchFacts>) => ({ ...online, match }),
    clockSet: (online, { payload: clock }: PayloadAction<Clock | null>) => ({ ...online, clock }),
    presenceChanged: (online, { payload: isEnemyHere }: PayloadAction<boolean>) => ({
      ...online,
      isEnemyHere,
    }),
    reacted: (online, { payload: said }: PayloadAction<Said>) => ({ ...online, said }),
    reactionFaded: (online) => ({ ...online, said: null }),
    seatFound: (online, { payload: seatedIn }: PayloadAction<string>) => ({ ...online, seatedIn }),
    seatKeepingChanged: (online, { payload }: PayloadAction<Pick<OnlineState, 'isSeatUnkept'>>) => ({
      ...online,
      ...payload,
    }),
    connectionLost: (online, { payload: limitMet }: PayloadAction<Problem | null>) => ({
      ...online,
      reconnecting: true,
      limitMet,
    }),
    connectionRestored: (online) => ({ ...online, reconnecting: false, limitMet: null }),
  },
  selectors: {
    selectMatch: (online) => online.match,
    selectTurnEndsAt: (online) => online.clock?.endsAt ?? null,
    selectIsReconnecting: (online) => online.reconnecting,
    selectIsSeatUnkept: (online) => online.isSeatUnkept,
  },
});

export const { presenceChanged, reacted, reactionFaded, seatFound, seatKeepingChanged } = onlineSlice.actions;
const { matchChanged, clockSet, connectionLost, connectionRestored } = onlineSlice.actions;
export const selectOnline = onlineSlice.selectSlice;
export const { selectMatch, selectTurnEndsAt, selectIsReconnecting, selectIsSeatUnkept } =
  onlineSlice.selectors;

/** The id of the game in the store, if it is a match in which this browser has a seat. */
export const selectSeatedMatchId = ({ board, online }: RootState): string | null =>
  board.id === online.seatedIn ? board.id : null;

export const selectIsRematchOffered = ({ board, online: { match } }: RootState): boolean =>
  match?.id === board.id && match.rematch !== null && match.rematch.by !== board.ownSeat;

const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);

const noteConnection =
  (connected: boolean, limitMet: Problem | null = null): AppThunk =>
  (dispatch, getState) => {
    const before = selectOnline(getState());
    if (before.reconnecting === connected || !same(before.limitMet, limitMet))
      dispatch(connected ? connectionRestored() : connectionLost(limitMet));
  };

/** Repeats a request until the server answers it or the signal aborts, so it must be safe to repeat. */
export const askUntilAnswered =
  <T>(
    request: () => Promise<Result<T>>,
    signal: AbortSignal,
    longestWait?: number,
  ): AppThunk<Promise<Result<T>>> =>
  async (dispatch) => {
    for (let failures = 0; ; failures++) {
      const reply = await request();
      if (signal.aborted) return reply;
      const isAnswered = reply.ok || !isTemporary(reply.error);
      dispatch(noteConnection(isAnswered));
      if (isAnswered) return reply;
      await pauseAfter(failures, signal, longestWait);
      if (signal.aborted) return reply;
    }
  };

/**
 * Keeps a stream open through dropped connections, and gives the problem that ends it for good. `listen` makes one
 * connection, and calls `onHeard` with each event. A socket can be slow to open, so `catchUp` asks at once after a sleep.
 */
export async function stayConnected(
  { dispatch, pause, signal }: ListenerApi,
  listen: (connection: AbortSignal, onHeard: () => void) => Promise<Failure>,
  catchUp?: () => unknown,
): Promise<Problem> {
  // After a sleep the connection may be dead and not know it, so it is dropped for a new one.
  let connection = new AbortController();
  signal.addEventListener('abort', () => connection.abort());
  onWaking(() => {
    connection.abort();
    catchUp?.();
  }, signal);

  for (let failures = 0; ; failures++) {
    connection = new AbortController();
    function onHeard(): void {
      failures = 0;
      dispatch(noteConnection(true));
    }
    const { error } = await pause(listen(connection.signal, onHeard));
    if (!isTemporary(error)) return error;
    if (connection.signal.aborted) continue;
    dispatch(noteConnection(false, error.code === 'too-many-streams' ? error : null));
    await pause(pauseAfter(failures, connection.signal));
  }
}

/** When the player leaves the route, ends its listeners and takes down any notice of reconnecting. */
export function endWithRoute({ dispatch, signal }: ListenerApi, listeners: UnsubscribeListener[]): void {
  signal.addEventListener('abort', () => {
    listeners.forEach((unsubscribe) => unsubscribe());
    dispatch(noteConnection(true));
  });
}

/** A clock is set again only if it is out by more than a slow reply explains, as it is after the device has slept. */
const CLOCK_SLACK_MS = 1000;

function factsOf(view: MatchView): MatchFacts {
  const { id, phase, winner, ending, claimableAt, rematch, series, timeLimit, offeredBy, invited } = view;
  const isEnemyBot = view.players[enemyOf(view.seat)].bot;
  return {
    id,
    phase,
    winner,
    ending,
    claimableAt,
    rematch,
    series,
    timeLimit,
    offeredBy,
    invited,
    isEnemyBot,
  };
}

const openMatch =
  (view: MatchView, keptDraft?: Draft): AppThunk =>
  (dispatch, _, { freshSeed }) => {
    const { rules, players, shots, seat: ownSeat } = view;
    function startingDraft(): Draft {
      const drawn = randomLayout(rules, createUnguessableRandom(freshSeed));
      return drawn.ok ? drawn.value : rules.ships.map(() => null);
    }
    function seatRecord(seat: Seat): SeatRecord {
      const { layout, placed } = players[seat];
      const placing = seat === ownSeat && !placed && view.phase !== 'over';
      return {
        name: teamNamesIn(view)[seat],
        layout,
        ...(placing && { draft: keptDraft ?? startingDraft() }),
      };
    }
    dispatch(battleOpened({ ...setupOf(view), shots, seats: [seatRecord(0), seatRecord(1)] }));
  };

/** Whether more moves are all that the store lacks. Another tab may have placed the fleet, or someone resigned. */
function isInStep({ board, fleet }: RootState, view: MatchView): boolean {
  const { placed, layout } = view.players[view.seat];
  return (
    board.id === view.id &&
    board.resigned === resignedIn(view) &&
    (!placed || same(layout, fleet.layouts[view.seat]))
  );
}

/** Brings the store up to a whole view of the match. Each new move is an action, as in a local game. */
export const showMatch =
  (view: MatchView, keptDraft?: Draft): AppThunk =>
  (dispatch, getState, { steadyNow }) => {
    const { id: gameId, players, deadline, timeLeft } = view;
    if (!isInStep(getState(), view)) dispatch(openMatch(view, keptDraft));

    for (const seat of SEATS) {
      const name = teamNamesIn(view)[seat];
      if (name !== getState().board.seats[seat].name) dispatch(teamRenamed({ seat, name, reported: true }));
    }
    for (const move of movesOf({ shots: view.shots.slice(getState().shots.length), layouts: [null, null] })) {
      dispatch(shotReported({ ...move, occasion: { gameId, turn: moveCount(getState()) + 1 } }));
    }
    const layouts = [players[0].layout, players[1].layout] as const;
    if (view.phase === 'over' && !same(layouts, getState().fleet.layouts)) {
      dispatch(fleetsRevealed({ gameId, layouts: [...layouts] }));
    }
    if (!same(factsOf(view), selectMatch(getState()))) dispatch(matchChanged(factsOf(view)));
    const shown = getState().online.clock;
    const clock = deadline === null ? null : { deadline, endsAt: steadyNow() + (timeLeft ?? 0) };
    const hasDrifted = shown && clock && Math.abs(clock.endsAt - shown.endsAt) > CLOCK_SLACK_MS;
    if (hasDrifted || clock?.deadline !== shown?.deadline) dispatch(clockSet(clock));
  };
