import { routeOpened } from './routes';
import type { AppThunk, ListenerApi, RootState, StartListening } from './types';

/*
 * The state says what it is waiting for, and a listener fetches that: from the engine, the library or a server.
 * Work is cancelled as soon as the state stops waiting for it, and its answer is never dispatched.
 */

export interface Question {
  /** Names what the state is waiting for, or is `null`. */
  selectKey(state: RootState): string | null;
  /** Fetches that, and dispatches what comes of it. */
  ask(api: ListenerApi): Promise<unknown>;
}

/** It watches the state and not for an action, so a resumed or time-travelled game goes on too. */
export function listenForQuestion(startListening: StartListening, { selectKey, ask }: Question): void {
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

/**
 * Subscribes to a query for as long as the key stays. It is for a component that time travel can mount, which may not
 * use a query hook: a hook dispatches when it mounts.
 */
export const subscription = (
  selectKey: Question['selectKey'],
  initiate: (state: RootState) => AppThunk<{ unsubscribe(): void }>,
): Question => ({
  selectKey,
  async ask({ dispatch, getState, signal, condition }) {
    signal.addEventListener('abort', dispatch(initiate(getState())).unsubscribe);
    await condition(() => false);
  },
});
