import type { UnsubscribeListener } from '@reduxjs/toolkit';
import type { Failure, Problem, Result } from '@/lib/result';
import { isTemporary, onWaking, pauseAfter } from '@/services/api/retry';
import type { AppThunk, ListenerApi } from '@/store/types';
import { connectionLost, connectionRestored, selectOnline } from './online';

// Requests and streams that outlast a lost connection, and tell the player of it meanwhile.

const noteConnection =
  (connected: boolean, limitMet: Problem | null = null): AppThunk =>
  (dispatch, getState) => {
    const before = selectOnline(getState());
    const isNewLimit = JSON.stringify(before.limitMet) !== JSON.stringify(limitMet);
    if (before.reconnecting === connected || isNewLimit)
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

interface Stream<Event> {
  /** Makes one connection, and at last says why it ended. */
  listen(onEvent: (event: Event) => void, connection: AbortSignal): Promise<Failure>;
  /** `isFirst` on each connection. */
  onEvent(event: Event, isFirst: boolean): void;
  /** A socket can be slow to open, so this asks at once after a sleep. */
  catchUp?(): unknown;
}

/** Keeps a stream open through dropped connections, and gives the problem that ends it for good. */
export async function stayConnected<Event>(
  { dispatch, pause, signal }: ListenerApi,
  { listen, onEvent, catchUp }: Stream<Event>,
): Promise<Problem> {
  // After a sleep the connection may be dead and not know it, so it is dropped for a new one.
  let connection = new AbortController();
  signal.addEventListener('abort', () => {
    connection.abort();
    dispatch(noteConnection(true));
  });
  onWaking(() => {
    connection.abort();
    catchUp?.();
  }, signal);

  for (let failures = 0; ; failures++) {
    connection = new AbortController();
    let isFirst = true;
    function onHeard(event: Event): void {
      if (signal.aborted) return;
      failures = 0;
      dispatch(noteConnection(true));
      onEvent(event, isFirst);
      isFirst = false;
    }
    const { error } = await pause(listen(onHeard, connection.signal));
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
