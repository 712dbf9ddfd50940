import {
  createAction,
  createSlice,
  isAnyOf,
  isRejectedWithValue,
  type PayloadAction,
} from '@reduxjs/toolkit';
import { ok } from '@/lib/result';
import { isTemporary, waitAfter } from '@/services/api/retry';
import {
  findUnkept,
  onSessionChange,
  readSession,
  RECOVERY_CODE_UNKEPT,
  type SessionFacts,
} from '@/services/api/storedSecrets';
import type { LocalValues } from '@/services/localValues';
import type { SyncProgress, SyncReport, SyncScope } from '@/services/sync/createSync';
import { api, fromServices } from './api/api';
import { libraryChanged } from './api/library';
import { profileApi, type SecretRef } from './api/server';
import { listenForRoute, routeOpened } from './routes';
import type { AppThunk, ListenerApi, StartListening } from './types';

export interface SyncState extends SyncReport {
  /** `waiting`: the problem is one that passes, so sync will try again. */
  status: 'working' | 'done' | 'waiting';
  /** Only while a long run is under way. */
  progress?: SyncProgress;
}

interface AccountState extends SessionFacts {
  /** A new recovery code, for as long as it is on show. */
  recoveryCode: SecretRef | null;
  /** Whether storage refused the session, so that it ends when the page closes. */
  isSessionUnkept: boolean;
  sync: SyncState;
}

const initialState: AccountState = {
  email: null,
  lapsedEmail: null,
  recoveryCode: null,
  isSessionUnkept: false,
  sync: { status: 'working', problem: null, gameCount: 0, hostedGames: [] },
};

const {
  signIn,
  signOut,
  staySignedOut,
  deleteProfile,
  replaceRecoveryCode,
  deleteHostedGame,
  addUnownedGames,
  holdings,
} = profileApi.endpoints;

const syncStarted = createAction<SyncScope>('account/syncStarted');

export const accountSlice = createSlice({
  name: 'account',
  initialState,
  reducers: {
    signedIn: (account, { payload: email }: PayloadAction<string>) => ({
      ...initialState,
      email,
      // A code that was not dismissed must not be shown to whoever signs in next.
      recoveryCode: account.email ? null : account.recoveryCode,
    }),
    signedOut: (_, { payload }: PayloadAction<Pick<SessionFacts, 'lapsedEmail'>>) => ({
      ...initialState,
      ...payload,
    }),
    sessionNotKept(account) {
      account.isSessionUnkept = true;
    },
    recoveryCodeKept(account) {
      account.recoveryCode = null;
    },
    syncProgressed(account, { payload }: PayloadAction<SyncProgress>) {
      if (account.sync.status === 'working') account.sync.progress = payload;
    },
    syncInterrupted(account, { payload: report }: PayloadAction<SyncReport>) {
      account.sync = { ...report, status: 'waiting' };
    },
    syncFinished(account, { payload: report }: PayloadAction<SyncReport>) {
      account.sync = { ...report, status: 'done' };
    },
  },
  extraReducers: (builder) => {
    builder
      .addCase(syncStarted, (account) => {
        account.sync.status = 'working';
      })
      .addCase(routeOpened, (account) => {
        account.recoveryCode = null;
      })
      .addMatcher(
        isAnyOf(signIn.matchFulfilled, replaceRecoveryCode.matchFulfilled),
        (account, { payload }) => {
          account.recoveryCode = payload;
        },
      );
  },
});

const {
  signedIn,
  signedOut,
  sessionNotKept,
  syncProgressed,
  syncInterrupted,
  syncFinished,
  recoveryCodeKept,
} = accountSlice.actions;
export const selectAccount = accountSlice.selectSlice;

export const changesSession = isAnyOf(signedIn, signedOut);

export const storedAccount = (values: LocalValues): AccountState => ({
  ...initialState,
  ...readSession(values),
});

/** The service holds the session, which another tab or the server can change. Tells the store if it has. */
const checkSession =
  (): AppThunk<boolean> =>
  (dispatch, getState, { localValues }) => {
    const { email, lapsedEmail } = readSession(localValues);
    const known = selectAccount(getState());
    const hasChanged = email !== known.email || lapsedEmail !== known.lapsedEmail;
    if (!hasChanged) return false;
    dispatch(email ? signedIn(email) : signedOut({ lapsedEmail }));
    if (findUnkept(localValues).includes('session')) dispatch(sessionNotKept());
    return true;
  };

/** What is private to a profile must leave every tab as soon as one of them signs out. */
export const watchSession =
  (): AppThunk =>
  (dispatch, _, { localValues }) =>
    onSessionChange(localValues, () => dispatch(checkSession()));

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

export function listenForAccount(startListening: StartListening): void {
  startListening({
    // Any refusal may be the server's way of saying that it has ended the session.
    matcher: isAnyOf(
      signIn.matchFulfilled,
      signOut.matchFulfilled,
      staySignedOut.matchFulfilled,
      deleteProfile.matchFulfilled,
      isRejectedWithValue(),
    ),
    effect: (_, { dispatch }) => void dispatch(checkSession()),
  });

  startListening({
    // Which games and seats are the player's own depends on who that is.
    matcher: changesSession,
    effect: (_, { dispatch }) => void dispatch(api.util.invalidateTags(['Library', 'Matches'])),
  });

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

export const recoveryApi = api.injectEndpoints({
  endpoints: (build) => ({
    isRecoveryCodeUnkept: build.query<boolean, void>({
      queryFn: fromServices(async ({ localValues }) => ok(RECOVERY_CODE_UNKEPT.read(localValues) === true)),
    }),
  }),
});

export const keepRecoveryCode =
  (): AppThunk =>
  (dispatch, _, { localValues }) => {
    RECOVERY_CODE_UNKEPT.write(localValues, false);
    dispatch(recoveryCodeKept());
    dispatch(recoveryApi.util.updateQueryData('isRecoveryCodeUnkept', undefined, () => false));
  };
