import { addListener, type TypedAddListener } from '@reduxjs/toolkit';
import type { Result } from '../../lib/result';
import type { ServerApi } from '../../services/api/createServerApi';
import { unreachable } from '../../services/api/http';
import type { Services } from '../services';
import type { AppDispatch, AppThunk, RootState } from '../types';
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

export const addAppListener = addListener as TypedAddListener<RootState, AppDispatch, Services>;

/** Keeps listeners, which screens add as they need them, only until the signal aborts. */
export const listenUntil =
  (signal: AbortSignal, listeners: ReturnType<typeof addAppListener>[]): AppThunk =>
  (dispatch) => {
    if (signal.aborted) return;
    for (const listener of listeners) {
      const remove = dispatch(listener) as unknown as () => void;
      signal.addEventListener('abort', () => remove());
    }
    signal.addEventListener('abort', () => dispatch(noteConnection(true)));
  };
