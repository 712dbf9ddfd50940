import { configureStore, createListenerMiddleware, type Store } from '@reduxjs/toolkit';
import { listenForAttempts } from '@/store/battleship/attempts';
import { listenForPracticeCopies } from '@/store/battleship/practiceCopy';
import { listenForFirstMoment } from '@/store/battleship/reportCard';
import { listenForReviewAddress } from '@/store/game/reviewAddress';
import { listenForReviewNotes } from '@/store/game/reviewNotes';
import { listenForAccount, storedAccount, watchSession } from './account';
import { api } from './api/api';
import { listenForLibraryChanges, watchLibrary } from './api/library';
import { listenForAim } from './battleship/aim';
import { analysisQuestion, listenForAnalysis } from './battleship/analysis';
import { computerQuestion } from './battleship/computer';
import { costMapQuestion, heatMapQuestion } from './battleship/heatMap';
import { hidersQuestion } from './battleship/hiders';
import { hintQuestion } from './battleship/hint';
import { dailyParQuestion, fleetQuestion, judgingQuestion } from './battleship/judging';
import { practiceShotQuestion } from './battleship/practice';
import { listenForQueue, resumeWaiting } from './battleship/queue';
import { listenForRulesDraft } from './battleship/rulesDraft';
import { expectedQuestion, hidingQuestion, ownHabitsQuestion, scoutingQuestion } from './battleship/scouting';
import { listenForNewBattles } from './battleship/start';
import { listenForOpening } from './game/opening';
import { pastGamesQuestion } from './game/pastGames';
import { listenForPractice } from './game/practiceRounds';
import { listenForAutoplay } from './game/replay';
import { listenForReviewQueue, reviewQueueQuestion } from './game/reviewQueue';
import { listenForSaving } from './game/saving';
import { listenForSounds } from './game/sounds';
import { adviceQuestion } from './minesweeper/fieldHint';
import { fieldReviewQuestion } from './minesweeper/fieldReview';
import { dealQuestion, listenForNewMinefields } from './minesweeper/fieldStart';
import { listenForFlagMode } from './minesweeper/input';
import { listenForPosition, positionQuestion } from './minesweeper/position';
import { practiceOpeningQuestion } from './minesweeper/practice';
import { proofQuestion } from './minesweeper/proof';
import { listenForMatches } from './online/followMatch';
import { listenForRooms, ROOM_QUESTIONS } from './online/followRoom';
import { RESULT_QUESTIONS } from './online/roomResults';
import { listenForQuestion } from './questions';
import { rootReducer } from './rootReducer';
import { createAddress } from './routes';
import { listenForSettings, storedSettings } from './settings';
import { listenForSync } from './sync';
import type { AppDispatch, Extra, RootState, Services, StartListening } from './types';

export type AppStore = Store<RootState> & { dispatch: AppDispatch };

const LISTENERS = [
  listenForRooms,
  listenForOpening,
  listenForReviewAddress,
  listenForNewBattles,
  listenForNewMinefields,
  listenForMatches,
  listenForQueue,
  listenForAccount,
  listenForSync,
  listenForSaving,
  listenForAttempts,
  listenForLibraryChanges,
  listenForReviewNotes,
  listenForReviewQueue,

  listenForFirstMoment,
  listenForPracticeCopies,
  listenForAnalysis,
  listenForPractice,
  listenForPosition,
  listenForAim,
  listenForFlagMode,
  listenForRulesDraft,
  listenForAutoplay,
  listenForSounds,
  listenForSettings,
];

const QUESTIONS = [
  hidersQuestion,
  computerQuestion,
  hintQuestion,
  judgingQuestion,
  practiceShotQuestion,
  heatMapQuestion,
  costMapQuestion,
  fleetQuestion,
  dailyParQuestion,
  analysisQuestion,
  scoutingQuestion,
  ownHabitsQuestion,
  expectedQuestion,
  hidingQuestion,
  dealQuestion,
  adviceQuestion,
  fieldReviewQuestion,
  practiceOpeningQuestion,
  proofQuestion,
  positionQuestion,
  pastGamesQuestion,
  reviewQueueQuestion,
  ...ROOM_QUESTIONS,
  ...RESULT_QUESTIONS,
];

/** DevTools keeps 50 actions by default, which loses the start of a game. */
const DEVTOOLS_MAX_AGE = 5000;

/** Walking ten thousand frozen shots after every action would only slow development down. */
const LONG_LISTS = ['shots', 'minefield', 'whatIf', 'position', 'answers', 'review', 'api'];

export function createStore(services: Services): AppStore {
  const { address, addressMiddleware } = createAddress();
  const extra = { ...services, address };
  const listeners = createListenerMiddleware<RootState, AppDispatch, Extra>({ extra });
  const startListening = listeners.startListening as StartListening;
  for (const listen of LISTENERS) listen(startListening);
  for (const question of QUESTIONS) listenForQuestion(startListening, question);

  const store = configureStore({
    reducer: rootReducer,
    preloadedState: {
      settings: storedSettings(services.localValues),
      account: storedAccount(services.localValues),
    },
    middleware: (getDefaults) =>
      getDefaults({
        thunk: { extraArgument: extra },
        serializableCheck: { ignoredPaths: LONG_LISTS, warnAfter: 500 },
        immutableCheck: { ignoredPaths: LONG_LISTS, warnAfter: 500 },
      })
        .prepend(addressMiddleware, listeners.middleware)
        .concat(api.middleware),
    devTools: { name: 'Hindsight', maxAge: DEVTOOLS_MAX_AGE },
  });
  store.dispatch(watchLibrary());
  store.dispatch(watchSession());
  store.dispatch(resumeWaiting());
  return store;
}
