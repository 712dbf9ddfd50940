import { configureStore, createListenerMiddleware, type Store } from '@reduxjs/toolkit';
import { readPreferences } from '../formats/preferences';
import { api } from './api/api';
import { listenForLibraryChanges, watchLibrary } from './api/library';
import { listenForComputerTurns } from './battleship/computerListener';
import { listenForHints } from './battleship/hintListener';
import { listenForSounds } from './battleship/soundListener';
import { listenForAutoplay } from './game/autoplayListener';
import { listenForSaving } from './game/savingListener';
import { listenForFinishedMinefields } from './minesweeper/bestTimes';
import { rootReducer } from './rootReducer';
import type { Services } from './services';
import { listenForSettings, SETTINGS_KEY } from './settingsListener';
import type { AppDispatch, RootState, StartListening } from './types';

export type AppStore = Store<RootState> & { dispatch: AppDispatch };

const LISTENERS = [
  listenForAutoplay,
  listenForComputerTurns,
  listenForHints,
  listenForSounds,
  listenForSettings,
  listenForSaving,
  listenForLibraryChanges,
  listenForFinishedMinefields,
];

/** DevTools keeps 50 actions by default, which loses the start of a game. */
const DEVTOOLS_MAX_AGE = 5000;

/** Walking ten thousand frozen shots after every action would only slow development down. */
const LONG_LISTS = ['shots', 'minefield', 'assist', 'review', 'api'];

export function createStore(services: Services): AppStore {
  const listeners = createListenerMiddleware<RootState, AppDispatch, Services>({ extra: services });
  LISTENERS.forEach((listen) => listen(listeners.startListening as StartListening));

  const store = configureStore({
    reducer: rootReducer,
    preloadedState: { settings: readPreferences(services.localValues.read(SETTINGS_KEY)) },
    middleware: (getDefaults) =>
      getDefaults({
        thunk: { extraArgument: services },
        serializableCheck: { ignoredPaths: LONG_LISTS, warnAfter: 500 },
        immutableCheck: { ignoredPaths: LONG_LISTS, warnAfter: 500 },
      })
        .prepend(listeners.middleware)
        .concat(api.middleware),
    devTools: { name: 'Hindsight', maxAge: DEVTOOLS_MAX_AGE },
  });
  store.dispatch(watchLibrary());
  return store;
}
