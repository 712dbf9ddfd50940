import type {
  ListenerEffectAPI,
  ThunkAction,
  ThunkDispatch,
  TypedStartListening,
  UnknownAction,
} from '@reduxjs/toolkit';
import type { Services } from './services';
import type { slicesReducer } from './slices';

export type RootState = ReturnType<typeof slicesReducer>;
export type AppDispatch = ThunkDispatch<RootState, Services, UnknownAction>;
export type AppThunk<T = void> = ThunkAction<T, RootState, Services, UnknownAction>;
export type StartListening = TypedStartListening<RootState, AppDispatch, Services>;

export type ListenerApi = ListenerEffectAPI<RootState, AppDispatch, Services>;
