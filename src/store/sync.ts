import { isAnyOf } from '@reduxjs/toolkit';
import { isTemporary, waitAfter } from '@/services/api/retry';
import { readSession } from '@/services/api/storedSecrets';
import type { SyncScope } from '@/services/sync/createSync';
import {
  checkSession,
  selectAccount,
  signedIn,
  signedOut,
  syncFinished,
  syncInterrupted,
  syncProgressed,
  syncStarted,
} from './account';
import { api } from './api/api';
import { libraryChanged } from './api/library';
import { profileApi } from './api/server';
import { listenForRoute } from './routes';
import type { AppThunk, ListenerApi, StartListening } from './types';

// When games are synced, and tried again. How is in services/sync.

const { addUnownedGames, deleteHostedGame, holdings } = profileApi.endpoints;

/** Compares every game with the profile's, if anyone is signed in, and finishes any signing out. */
export const syncGames = (): AppThunk => (dispatch, getState, extra) => {
  if (!extra.server) return;
  void extra.server.account.revokeEnded();
  // A session that has changed starts a sync by itself.
  if (!dispatch(checkSession()) && selectAccount(getState()).email) dispatch(syncStarted('all'));
};

/** Moves made within this time go in one upload. */
const GATHER_MS = 1_000;
const LONGEST_WAIT_MS = 60_000;

async function syncUntilDone(
  scope: SyncScope,
  { dispatch, getState, extra, pause, delay }: ListenerApi,
): Promise<void> {
  if (!extra.server) return;
  for (let failures = 1; ; failures++) {
    const report = await pause(
      extra.server.sync.run(scope, (progress) => dispatch(syncProgressed(progress))),
    );
    if (dispatch(checkSession())) return;
    const isCounted = !holdings.select(selectAccount(getState()).email)(getState()).isUninitialized;
    if (isCounted) dispatch(api.util.invalidateTags(['Holdings']));
    if (!report.problem || !isTemporary(report.problem)) return void dispatch(syncFinished(report));
    dispatch(syncInterrupted(report));
    await delay(waitAfter(failures, LONGEST_WAIT_MS));
  }
}

export function listenForSync(startListening: StartListening): void {
  // A seat has a secret of its own, so a match alone would never learn that this device has been removed.
  listenForRoute(startListening, ['games', 'profile', 'match'], (_, { dispatch }) => dispatch(syncGames()));
  startListening({
    matcher: isAnyOf(
      signedIn,
      addUnownedGames.matchFulfilled,
      deleteHostedGame.matchFulfilled,
      deleteHostedGame.matchRejected,
    ),
    effect: (_, { dispatch }) => dispatch(syncGames()),
  });

  startListening({
    // After a sync too, for whatever changed while it ran or waited.
    matcher: isAnyOf(libraryChanged, syncFinished),
    effect: async (_, { dispatch, getState, extra, delay, subscribe, unsubscribe }) => {
      if (!readSession(extra.localValues).email) return;
      unsubscribe();
      await delay(GATHER_MS);
      subscribe();
      const isDue = extra.server?.sync.hasChanges();
      if (isDue && selectAccount(getState()).sync.status !== 'waiting') dispatch(syncStarted('changed'));
    },
  });

  startListening({
    matcher: isAnyOf(syncStarted, signedOut),
    effect: async (action, listenerApi) => {
      listenerApi.cancelActiveListeners();
      if (syncStarted.match(action)) await syncUntilDone(action.payload, listenerApi);
    },
  });
}
