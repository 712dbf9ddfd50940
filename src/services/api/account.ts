import * as z from 'zod/mini';
import type { DeviceCode, Profile, Recovery, Session, SignIn, SignInMode } from '@/formats/api/profiles';
import { fail, ok, type Result } from '@/lib/result';
import { localValue, type LocalValues } from '@/services/localValues';
import type { Call, Http } from './http';
import { isTemporary } from './retry';
import {
  ENDED_TOKENS,
  readEndedTokens,
  readSession,
  readToken,
  RECOVERY_CODE_UNKEPT,
  writeSession,
  type StoredSession,
} from './storedSecrets';

/** The profile that this browser is signed in to. The token stays in here, and never reaches the store. */
export interface Account {
  /** Dismisses the news that the server ended the session. */
  staySignedOut(): void;
  /** A request as the signed-in player. */
  call: Call;
  signInMode(): Promise<Result<SignInMode>>;
  /** Gives the recovery code, if this made the profile. */
  signIn(details: SignIn): Promise<Result<string | null>>;
  /** Takes effect here at once, with or without a connection. */
  signOut(): void;
  /** Tells the server of each signing out that it has not heard of. */
  revokeEnded(): Promise<void>;
  signOutDevice(id: string): Promise<Result<unknown>>;
  profile(): Promise<Result<Profile>>;
  makeDeviceCode(): Promise<Result<DeviceCode>>;
  replaceRecoveryCode(): Promise<Result<Recovery>>;
  exportAll(): Promise<Result<unknown>>;
  deleteProfile(): Promise<Result<unknown>>;
}

export const notSignedIn = fail({ code: 'not-signed-in', why: 'here' });

const SIGN_IN_MODE = localValue<SignInMode>('signInMode', z.enum(['open', 'device']));

export function createAccount(http: Http, values: LocalValues): Account {
  const keep = (session: StoredSession | null, lapsedEmail: string | null = null): void =>
    writeSession(values, session, lapsedEmail);

  const call: Call = async <T>(...request: Parameters<Call>) => {
    const token = readToken(values);
    if (!token) return notSignedIn;
    const reply = await http.as(token)<T>(...request);
    if (reply.ok || reply.error.code !== 'not-signed-in') return reply;
    if (readToken(values) === token) keep(null, readSession(values).email);
    return notSignedIn;
  };

  async function revokeEnded(): Promise<void> {
    for (const token of readEndedTokens(values)) {
      const reply = await http.as(token)('DELETE', 'sessions/current?confirm=true');
      if (!reply.ok && isTemporary(reply.error)) return;
      ENDED_TOKENS.write(
        values,
        readEndedTokens(values).filter((other) => other !== token),
      );
    }
  }

  return {
    staySignedOut: () => void (readToken(values) ?? keep(null)),
    call,
    async signInMode() {
      const health = await http.as()<{ signIn: SignInMode }>('GET', 'health');
      if (health.ok) SIGN_IN_MODE.write(values, health.value.signIn);
      // Signing out works with no connection, and what it warns of depends on this.
      const lastKnown = readToken(values) && SIGN_IN_MODE.read(values);
      return health.ok ? ok(health.value.signIn) : lastKnown ? ok(lastKnown) : health;
    },
    async signIn(details) {
      const reply = await http.as()<Session>('POST', 'sessions', details);
      if (!reply.ok) return reply;
      const { recoveryCode = null, ...kept } = reply.value;
      RECOVERY_CODE_UNKEPT.write(values, recoveryCode !== null);
      keep(kept);
      return ok(recoveryCode);
    },
    signOut() {
      const token = readToken(values);
      if (token) ENDED_TOKENS.write(values, [...readEndedTokens(values), token]);
      keep(null);
      void revokeEnded();
    },
    revokeEnded,
    signOutDevice: (id) => call('DELETE', `sessions/${id}`),
    profile: () => call('GET', 'profile'),
    makeDeviceCode: () => call('POST', 'profile/device-code'),
    async replaceRecoveryCode() {
      const reply = await call<Recovery>('POST', 'profile/recovery-code');
      if (reply.ok) RECOVERY_CODE_UNKEPT.write(values, true);
      return reply;
    },
    exportAll: () => call('GET', 'profile/export'),
    async deleteProfile() {
      const reply = await call('DELETE', 'profile');
      if (reply.ok) keep(null);
      return reply;
    },
  };
}
