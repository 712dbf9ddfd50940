import type { Result } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import { unreachable } from '../../services/api/http';
import { untilAnswered } from '../../services/api/retry';
import { listenWith, type ScreenListener } from '../screenListeners';
import type { AppThunk } from '../types';
import { connectionLost, connectionRestored, selectIsReconnecting } from './onlineSlice';

export const withServer =
  <T>(work: (server: ServerApi) => Result<T> | Promise<Result<T>>): AppThunk<Promise<Result<T>>> =>
  (_, __, { server }) =>
    server().then(work, () => unreachable);

export const noteConnection =
  (connected: boolean): AppThunk =>
  (dispatch, getState) => {
    if (selectIsReconnecting(getState()) === connected)
      dispatch(connected ? connectionRestored() : connectionLost());
  };

/** Repeats a request until the server answers it, with the page saying meanwhile that it is reconnecting. */
export const askUntilAnswered =
  <T>(request: () => Promise<Result<T>>, signal: AbortSignal): AppThunk<Promise<Result<T>>> =>
  async (dispatch) => {
    const reply = await untilAnswered(request, signal, () => dispatch(noteConnection(false)));
    if (!signal.aborted) dispatch(noteConnection(true));
    return reply;
  };

/** Keeps the listeners until the signal aborts, and then takes down any notice of reconnecting. */
export const listenUntil =
  (signal: AbortSignal, listeners: ScreenListener[]): AppThunk =>
  (dispatch) => {
    if (signal.aborted) return;
    const stop = dispatch(listenWith(...listeners));
    signal.addEventListener('abort', () => {
      stop();
      dispatch(noteConnection(true));
    });
  };
