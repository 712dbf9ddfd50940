import { addListener, type UnsubscribeListener } from '@reduxjs/toolkit';
import type { Services } from './services';
import type { AppDispatch, AppThunk, RootState } from './types';

// For effects that load with a screen and end with it. Those that always run are listed in createStore.

export const screenListener = addListener.withTypes<RootState, AppDispatch, Services>();

export type ScreenListener = ReturnType<typeof screenListener>;

/** Starts the listeners, and gives a function that ends them. */
export const listenWith =
  (...listeners: ScreenListener[]): AppThunk<UnsubscribeListener> =>
  (dispatch) => {
    // The middleware answers each of these actions with the listener's off switch, which dispatch's type omits.
    const stops = listeners.map((listener) => dispatch(listener) as unknown as UnsubscribeListener);
    return (options) => stops.forEach((stop) => stop(options));
  };
