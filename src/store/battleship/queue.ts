import { createSlice, type PayloadAction } from '@reduxjs/toolkit';
import type { Problem } from '@/lib/result';
import type { Rules } from '@/rules/battleship/types';
import type { PairedMatch } from '@/services/api/queueApi';
import { isTemporary } from '@/services/api/retry';
import { paths, routeOpened } from '@/store/routes';
import { selectSettings } from '@/store/settings';
import type { AppThunk, ListenerApi, RootState, StartListening } from '@/store/types';

/** `looking` until the server could have found anyone who was there, and `cutOff` while it does not answer. */
type Search = 'looking' | 'alone' | 'cutOff';

export interface Waiting {
  phase: 'waiting';
  rules: Rules;
  search: Search;
}

interface Paired {
  phase: 'paired';
  id: string;
  enemy: string;
  /** When the time for placing runs out, by the steady clock. */
  lateAt: number;
}

type Ending = { phase: 'off' | 'timeUp' } | { phase: 'refused'; problem: Problem } | Paired;

/** Play anyone. The wait goes on behind any screen, so that the player can do something else meanwhile. */
type QueueState = Waiting | Ending;

export const queueSlice = createSlice({
  name: 'queue',
  initialState: { phase: 'off' } as QueueState,
  reducers: {
    waitBegan: (_, { payload: rules }: PayloadAction<Rules>) => ({
      phase: 'waiting',
      rules,
      search: 'looking',
    }),
    searchChanged(queue, { payload: search }: PayloadAction<Search>) {
      if (queue.phase === 'waiting') queue.search = search;
    },
    waitEnded: (_, { payload: ending }: PayloadAction<Ending>) => ending,
  },
  extraReducers: (builder) =>
    builder.addCase(routeOpened, (queue, { payload: { subject } }) =>
      queue.phase === 'paired' && queue.id === subject ? { phase: 'off' } : queue,
    ),
});

const { waitBegan, searchChanged, waitEnded } = queueSlice.actions;
export const selectQueue = queueSlice.selectSlice;
export const selectPairing = ({ queue }: RootState): Paired | null =>
  queue.phase === 'paired' ? queue : null;

const announceMatch =
  ({ id, enemy, timeLeft }: PairedMatch): AppThunk =>
  (dispatch, _, { steadyNow }) =>
    void dispatch(waitEnded({ phase: 'paired', id, enemy, lateAt: steadyNow() + timeLeft }));

/** Takes up this browser's wait, if one is on, or the news that it ended in. */
export const resumeWaiting =
  (): AppThunk =>
  (dispatch, _, { server }) => {
    const [wait, match] = [server?.queue.current(), server?.queue.unseenMatch()];
    if (wait) dispatch(waitBegan(wait.rules));
    else if (match) dispatch(announceMatch(match));
  };

export const playAnyone =
  (): AppThunk =>
  (dispatch, getState, { server }) => {
    if (selectQueue(getState()).phase === 'waiting') return;
    const { teamNames, rules } = selectSettings(getState());
    server?.queue.begin(teamNames[0], rules);
    dispatch(resumeWaiting());
  };

export const queueNewsDismissed = (): ReturnType<typeof waitEnded> => waitEnded({ phase: 'off' });

export const stopWaiting =
  (): AppThunk =>
  (dispatch, _, { server }) => {
    server?.queue.stop();
    dispatch(queueNewsDismissed());
  };

const ASK_EVERY_MS = 1000;

/** The server pairs two players only once each has asked since the other came. */
const ASKS_TO_BE_SURE = 3;

/** Whoever is watching the wait goes straight to the match. Anyone else is told. */
function takeUpMatch(match: PairedMatch, { dispatch, getState, extra }: ListenerApi): void {
  const isWatching =
    selectQueue(getState()).phase === 'waiting' && extra.address.current?.name === 'newMatch';
  dispatch(announceMatch(match));
  if (isWatching) extra.navigate(paths.match(match.id));
}

export function listenForQueue(startListening: StartListening): void {
  startListening({
    predicate: (_, state, before) => selectPairing(before) !== null && selectPairing(state) === null,
    effect: (_, { getOriginalState, extra }) =>
      extra.server?.queue.markSeen(selectPairing(getOriginalState())!.id),
  });

  startListening({
    actionCreator: waitBegan,
    effect: async (_, api) => {
      const { dispatch, getState, extra, pause, condition } = api;
      api.cancelActiveListeners();
      const wait = extra.server?.queue.current();
      if (!wait) return;

      for (let answers = 0; ;) {
        const reply = await pause(wait.ask());
        if (!reply.ok && !isTemporary(reply.error)) {
          extra.server?.queue.stop();
          return void dispatch(waitEnded({ phase: 'refused', problem: reply.error }));
        }
        const news = reply.ok ? reply.value : null;
        if (news?.kind === 'paired') return takeUpMatch(news, api);
        if (news && news.kind !== 'nobody')
          return void dispatch(waitEnded({ phase: news.kind === 'timeUp' ? 'timeUp' : 'off' }));

        answers = news ? answers + 1 : 0;
        const search = !news ? 'cutOff' : answers < ASKS_TO_BE_SURE ? 'looking' : 'alone';
        const queue = selectQueue(getState());
        if (queue.phase === 'waiting' && queue.search !== search) dispatch(searchChanged(search));
        if (wait.isOn()) await condition(waitEnded.match, ASK_EVERY_MS);
      }
    },
  });
}
