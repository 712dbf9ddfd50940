import { configureStore, createListenerMiddleware, type Store } from '@reduxjs/toolkit';
import { readPreferences } from '@/formats/preferences';
import { listenForAccount, storedAccount } from './account';
import { api } from './api/api';
import { listenForLibraryChanges, watchLibrary } from './api/library';
import { analysisQuestion } from './battleship/analysis';
import { computerQuestion } from './battleship/computer';
import { costMapQuestion, heatMapQuestion } from './battleship/heatMap';
import { hintQuestion } from './battleship/hints';
import { listenForAim } from './battleship/keptAim';
import { listenForBattleReviews } from './battleship/openReview';
import { attemptQuestion } from './battleship/practice';
import { fleetQuestion } from './battleship/review';
import { verdictsQuestion } from './battleship/reviewVerdicts';
import { listenForRulesDraft } from './battleship/rulesDraft';
import { sinkingQuestion } from './battleship/sinking';
import { listenForLateDailies, listenForNewBattles } from './battleship/start';
import { listenForQuestion } from './engine';
import { accuracyQuestion, listenForAccuracy } from './game/accuracy';
import { listenForOpening } from './game/opening';
import { listenForResults } from './game/pastGames';
import { listenForAutoplay } from './game/replay';
import { listenForReviewAddress } from './game/reviewAddress';
import { listenForSaving } from './game/saving';
import { listenForSounds } from './game/sounds';
import { listenForFlagMode } from './minesweeper/flagMode';
import { adviceQuestion } from './minesweeper/hints';
import { fieldReviewQuestion } from './minesweeper/review';
import { dealQuestion, listenForNewMinefields } from './minesweeper/start';
import { listenForMatches } from './online/opening';
import { rootReducer } from './rootReducer';
import { listenForLazyRoute } from './routes';
import { listenForSettings, SETTINGS_KEY } from './settings';
import type { AppDispatch, RootState, Services, StartListening } from './types';

export type AppStore = Store<RootState> & { dispatch: AppDispatch };

function listenForLazyRoutes(startListening: StartListening): void {
  listenForLazyRoute(
    startListening,
    'analysis',
    async () => (await import(/* webpackChunkName: "analysis" */ './battleship/keptAnalysis')).analysisRoute,
  );
  listenForLazyRoute(
    startListening,
    'practice',
    async () => (await import(/* webpackChunkName: "practice" */ './game/practiceRounds')).practiceRoute,
  );
  listenForLazyRoute(
    startListening,
    'position',
    async () =>
      (await import(/* webpackChunkName: "position" */ './minesweeper/editedPosition')).positionRoute,
  );
}

const LISTENERS = [
  listenForOpening,
  listenForNewBattles,
  listenForNewMinefields,
  listenForMatches,
  listenForAccount,
  listenForSaving,
  listenForLateDailies,
  listenForLibraryChanges,
  listenForResults,
  listenForAccuracy,

  listenForBattleReviews,
  listenForReviewAddress,
  listenForLazyRoutes,
  listenForAim,
  listenForFlagMode,
  listenForRulesDraft,
  listenForAutoplay,
  listenForSounds,
  listenForSettings,
];

const QUESTIONS = [
  computerQuestion,
  hintQuestion,
  sinkingQuestion,
  verdictsQuestion,
  attemptQuestion,
  heatMapQuestion,
  costMapQuestion,
  fleetQuestion,
  analysisQuestion,
  dealQuestion,
  adviceQuestion,
  fieldReviewQuestion,
  accuracyQuestion,
];

/** DevTools keeps 50 actions by default, which loses the start of a game. */
const DEVTOOLS_MAX_AGE = 5000;

/** Walking ten thousand frozen shots after every action would only slow development down. */
const LONG_LISTS = ['shots', 'minefield', 'whatIf', 'position', 'answers', 'verdicts', 'api'];

export function createStore(services: Services): AppStore {
  const listeners = createListenerMiddleware<RootState, AppDispatch, Services>({ extra: services });
  const startListening = listeners.startListening as StartListening;
  for (const listen of LISTENERS) listen(startListening);
  for (const question of QUESTIONS) listenForQuestion(startListening, question);

  const store = configureStore({
    reducer: rootReducer,
    preloadedState: {
      settings: readPreferences(services.localValues.read(SETTINGS_KEY)),
      account: storedAccount(services.localValues),
    },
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
