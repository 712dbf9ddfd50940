// Asking a server until it answers, and saying meanwhile that the page is reconnecting.
import type { UnsubscribeListener } from '@reduxjs/toolkit';
import type { Result } from '@/lib/result';
import { isTemporary, pauseAfter } from '@/services/api/retry';
import type { AppThunk, ListenerApi } from '@/store/types';
import { connectionLost, connectionRestored, selectIsReconnecting } from './online';

export const noteConnection =
  (connected: boolean): AppThunk =>
  (dispatch, getState) => {
    if (selectIsReconnecting(getState()) === connected)
      dispatch(connected ? connectionRestored() : connectionLost());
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

/** When the player leaves the route, ends its listeners and takes down any notice of reconnecting. */
export function endWithRoute({ dispatch, signal }: ListenerApi, listeners: UnsubscribeListener[]): void {
  signal.addEventListener('abort', () => {
    listeners.forEach((unsubscribe) => unsubscribe());
    dispatch(noteConnection(true));
  });
}
