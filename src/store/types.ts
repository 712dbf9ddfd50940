import type {
  ListenerEffectAPI,
  ThunkAction,
  ThunkDispatch,
  TypedStartListening,
  UnknownAction,
} from '@reduxjs/toolkit';
import type { ServerApi } from '@/services/api/connect';
import type { Engine } from '@/services/engine/engineClient';
import type { PageLibrary } from '@/services/library/types';
import type { LocalValues } from '@/services/localValues';
import type { Sound } from '@/services/sounds';
import type { slicesReducer } from './rootReducer';
import type { Address } from './routes';

/** All that is impure. Thunks and listeners are handed these, so tests can hand them others. */
export interface Services {
  engine: Engine;
  library: PageLibrary;
  localValues: LocalValues;
  /** `null` on a static host. */
  server: ServerApi | null;
  download(name: string, content: BlobPart, type?: string): void;
  navigate(to: string, options?: { replace?: boolean; onlyFrom?: string }): void;
  playSound(sound: Sound): void;
  now(): number;
  /** For a countdown: it ignores a change of the device's time. */
  steadyNow(): number;
  freshId(): string;
  freshSeed(): number;
}

/** What every thunk and listener is handed. */
export interface Extra extends Services {
  address: Address;
}

export type RootState = ReturnType<typeof slicesReducer>;
export type AppDispatch = ThunkDispatch<RootState, Extra, UnknownAction>;
export type AppThunk<T = void> = ThunkAction<T, RootState, Extra, UnknownAction>;
export type StartListening = TypedStartListening<RootState, AppDispatch, Extra>;

export type ListenerApi = ListenerEffectAPI<RootState, AppDispatch, Extra>;
