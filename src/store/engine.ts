import { createSlice, lruMemoize, type PayloadAction } from '@reduxjs/toolkit';
import { checksum } from '@/lib/random';
import { fail, type Failure, type Problem, type Result } from '@/lib/result';
import type { Tasks } from '@/services/engine/tasks';
import { leavesGame } from './game/screen';
import { GAME_ROUTES, routeOpened } from './routes';
import type { ListenerApi, RootState, StartListening } from './types';

/*
 * The one way to ask the engine. The state says what it is waiting for, and a listener fetches that.
 * Work is cancelled as soon as the state stops waiting for it, and its answer is never dispatched.
 */

type Answer<Name extends keyof Tasks> = ReturnType<Tasks[Name]> | Failure;

/** A lost worker is a failure like any other. A cancelled listener never gets past this. */
export const askEngine = <Name extends keyof Tasks>(
  { extra, pause, signal }: ListenerApi,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Answer<Name>> =>
  pause(extra.engine(name, args, signal).catch(() => fail({ code: 'engine-failed' })));

export interface EngineQuestion {
  /** Names what the state is waiting for, or is `null`. */
  selectKey(state: RootState): string | null;
  /** Asks the engine, and dispatches what comes of it. */
  ask(api: ListenerApi): Promise<unknown>;
}

/** It watches the state and not for an action, so a resumed or time-travelled game goes on too. */
export function listenForQuestion(startListening: StartListening, { selectKey, ask }: EngineQuestion): void {
  let asked: string | null = null;
  let running = 0;
  startListening({
    // What failed is tried again at the next address.
    predicate: (action, state) =>
      selectKey(state) !== asked || (asked !== null && running === 0 && routeOpened.match(action)),
    effect: async (_, api) => {
      api.cancelActiveListeners();
      asked = selectKey(api.getState());
      if (asked === null) return;
      running++;
      await ask(api).finally(() => running--);
    },
  });
}

type Topic =
  | 'hint'
  | 'heatMap'
  | 'costMap'
  | 'practiceShot'
  | 'dailyPar'
  | 'roomPar'
  | 'firstOdds'
  | 'analysis'
  | 'scouting'
  | 'ownHabits'
  | 'expected'
  | 'minefieldAdvice'
  | 'practiceOpening'
  | 'minefieldReview'
  | 'minefieldProof'
  | 'minefieldPosition';

interface LatestAnswer {
  key: string;
  result: Result<unknown>;
}

const NO_ANSWERS: Partial<Record<Topic, LatestAnswer>> = {};

/** The latest answer on each topic. */
export const answersSlice = createSlice({
  name: 'answers',
  initialState: NO_ANSWERS,
  reducers: {
    engineAnswered: (
      answers,
      { payload: { topic, ...answer } }: PayloadAction<LatestAnswer & { topic: Topic }>,
    ) => ({
      ...answers,
      [topic]: answer,
    }),
  },
  extraReducers: (builder) => {
    builder
      .addCase(routeOpened, (answers, { payload }) =>
        // A position's address changes with each edit.
        GAME_ROUTES.includes(payload.name) || payload.name === 'position' ? answers : NO_ANSWERS,
      )
      .addMatcher(leavesGame, () => NO_ANSWERS);
  },
});

const { engineAnswered } = answersSlice.actions;

/** The tasks that answer with a `Result`. */
type Fallible = {
  [Name in keyof Tasks]: ReturnType<Tasks[Name]> extends Result<unknown> ? Name : never;
}[keyof Tasks];

interface Options<Name extends Fallible> {
  topic: Topic;
  task: Name;
  /** Memoised, and `null` while nothing is wanted. */
  selectArgs: (state: RootState) => Parameters<Tasks[Name]> | null;
  /** The arguments that decide the answer, where that is not all of them. */
  keyedBy?: (args: Parameters<Tasks[Name]>) => unknown;
  /** For an answer that takes more than one call of the task. */
  fetch?: (api: ListenerApi, args: Parameters<Tasks[Name]>) => Promise<Answer<Name>>;
  onAnswer?: (api: ListenerApi) => void;
  /** Without this, a failure is kept as the answer. */
  onFailure?: (problem: Problem, api: ListenerApi) => void;
}

interface QuestionWithAnswer<T> extends EngineQuestion {
  /** The answer to exactly what is wanted now. No jump or skip can make it show one for another position. */
  selectAnswer(state: RootState): T | undefined;
  /** The latest answer while any is wanted, for a screen that would otherwise flash. */
  selectLatest(state: RootState): T | undefined;
}

/** Makes a question whose answer is kept in the state, under a hash of its arguments. */
export function createQuestion<Name extends Fallible>({
  topic,
  task,
  selectArgs,
  keyedBy = (args) => args,
  fetch = (api, args) => askEngine(api, task, ...args),
  onAnswer,
  onFailure,
}: Options<Name>): QuestionWithAnswer<Answer<Name>> {
  const keyOf = lruMemoize(
    (args: Parameters<Tasks[Name]> | null) => args && checksum(JSON.stringify(keyedBy(args))).toString(36),
  );
  const selectWanted = (state: RootState): string | null => keyOf(selectArgs(state));
  const isAnswered = (state: RootState): boolean => state.answers[topic]?.key === selectWanted(state);
  const selectLatest = (state: RootState): Answer<Name> | undefined =>
    selectWanted(state) === null ? undefined : (state.answers[topic]?.result as Answer<Name> | undefined);
  return {
    selectLatest,
    selectAnswer: (state) => (isAnswered(state) ? selectLatest(state) : undefined),
    selectKey: (state) => (isAnswered(state) ? null : selectWanted(state)),
    async ask(api) {
      const args = selectArgs(api.getState())!;
      const key = keyOf(args)!;
      const result: Result<unknown> = await fetch(api, args);
      if (!result.ok && onFailure) return onFailure(result.error, api);
      api.dispatch(engineAnswered({ topic, key, result }));
      onAnswer?.(api);
    },
  };
}
