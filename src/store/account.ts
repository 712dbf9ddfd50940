import {
  createAction,
  createSlice,
  isAnyOf,
  isRejectedWithValue,
  type PayloadAction,
} from '@reduxjs/toolkit';
import { ok } from '@/lib/result';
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
import { profileApi, type SecretRef } from './api/server';
import { routeOpened } from './routes';
import type { AppThunk, StartListening } from './types';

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

const { signIn, signOut, staySignedOut, deleteProfile, replaceRecoveryCode } = profileApi.endpoints;

export const syncStarted = createAction<SyncScope>('account/syncStarted');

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

export const { signedIn, signedOut, syncProgressed, syncInterrupted, syncFinished } = accountSlice.actions;
const { sessionNotKept, recoveryCodeKept } = accountSlice.actions;
export const selectAccount = accountSlice.selectSlice;

export const changesSession = isAnyOf(signedIn, signedOut);

export const storedAccount = (values: LocalValues): AccountState => ({
  ...initialState,
  ...readSession(values),
});

/** The service holds the session, which another tab or the server can change. Tells the store if it has. */
export const checkSession =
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
