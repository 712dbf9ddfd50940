import { createSlice, lruMemoize, type PayloadAction } from '@reduxjs/toolkit';
import { checksum } from '@/lib/random';
import { fail, type Failure, type Problem, type Result } from '@/lib/result';
import type { Tasks } from '@/services/engine/tasks';
import { leavesGame } from './game/screen';
import type { Question } from './questions';
import { GAME_ROUTES, routeOpened } from './routes';
import type { ListenerApi, RootState } from './types';

type Answer<Name extends keyof Tasks> = ReturnType<Tasks[Name]> | Failure;

/** A lost worker is a failure like any other. A cancelled listener never gets past this. */
export const askEngine = <Name extends keyof Tasks>(
  { extra, pause, signal }: ListenerApi,
  name: Name,
  ...args: Parameters<Tasks[Name]>
): Promise<Answer<Name>> =>
  pause(extra.engine(name, args, signal).catch(() => fail({ code: 'engine-failed' })));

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

type ValueOf<Name extends Fallible> = Extract<Answer<Name>, { ok: true }>['value'];

interface EngineQuestion<Name extends Fallible> extends Question {
  /** The answer to exactly what is wanted now. No jump or skip can make it show one for another position. */
  selectAnswer(state: RootState): Answer<Name> | undefined;
  /** What that answer found, for a caller that treats a failure as no answer. */
  selectValue(state: RootState): ValueOf<Name> | undefined;
  /** The latest answer while any is wanted, for a screen that would otherwise flash. */
  selectLatest(state: RootState): Answer<Name> | undefined;
}

/** Makes a question for the engine. Its answer is kept in the state, under a hash of its arguments. */
export function createQuestion<Name extends Fallible>({
  topic,
  task,
  selectArgs,
  keyedBy = (args) => args,
  fetch = (api, args) => askEngine(api, task, ...args),
  onAnswer,
  onFailure,
}: Options<Name>): EngineQuestion<Name> {
  const keyOf = lruMemoize(
    (args: Parameters<Tasks[Name]> | null) => args && checksum(JSON.stringify(keyedBy(args))).toString(36),
  );
  const selectWanted = (state: RootState): string | null => keyOf(selectArgs(state));
  const selectLatest = (state: RootState): Answer<Name> | undefined =>
    selectWanted(state) === null ? undefined : (state.answers[topic]?.result as Answer<Name> | undefined);
  const selectAnswer = (state: RootState): Answer<Name> | undefined =>
    state.answers[topic]?.key === selectWanted(state) ? selectLatest(state) : undefined;
  return {
    selectLatest,
    selectAnswer,
    selectValue(state) {
      const answer: Result<unknown> | undefined = selectAnswer(state);
      return answer?.ok ? (answer.value as ValueOf<Name>) : undefined;
    },
    selectKey(state) {
      const wanted = selectWanted(state);
      return state.answers[topic]?.key === wanted ? null : wanted;
    },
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
