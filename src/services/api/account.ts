import type { DeviceCode, Profile, Recovery, Session, SignIn, SignInMode } from '../../formats/api/profiles';
import { fail, ok, type Result } from '../../lib/result';
import type { LocalValues } from '../localValues';
import type { Call, Http } from './http';
import { readSession, readToken, writeSession, type StoredSession } from './storedSecrets';

/** The profile that this browser is signed in to. The token stays in here, and never reaches the store. */
export interface Account {
  /** Dismisses the news that the server ended the session. */
  staySignedOut(): void;
  /** A request as the signed-in player. */
  call: Call;
  signInMode(): Promise<Result<SignInMode>>;
  /** Gives the recovery code, if this made the profile. */
  signIn(details: SignIn): Promise<Result<string | null>>;
  /** Fails with `last-device` until that is confirmed. */
  signOut(confirmed: boolean): Promise<Result<unknown>>;
  signOutDevice(id: string): Promise<Result<unknown>>;
  profile(): Promise<Result<Profile>>;
  makeDeviceCode(): Promise<Result<DeviceCode>>;
  replaceRecoveryCode(): Promise<Result<Recovery>>;
  exportAll(): Promise<Result<unknown>>;
  deleteProfile(): Promise<Result<unknown>>;
}

const notSignedIn = fail('not-signed-in', 'This device is not signed in.');

export function createAccount(http: Http, values: LocalValues, onChange: () => void): Account {
  function keep(session: StoredSession | null, lapsedEmail: string | null = null): void {
    writeSession(values, session, lapsedEmail);
    onChange();
  }

  const call: Call = async <T>(...request: Parameters<Call>) => {
    const token = readToken(values);
    if (!token) return notSignedIn;
    const reply = await http.as(token)<T>(...request);
    if (reply.ok || reply.error.code !== 'not-signed-in') return reply;
    if (readToken(values) === token) keep(null, readSession(values).email);
    return notSignedIn;
  };

  async function leave(path: string): Promise<Result<unknown>> {
    const reply = await call('DELETE', path);
    if (reply.ok) keep(null);
    return reply;
  }

  return {
    staySignedOut: () => void (readToken(values) ?? keep(null)),
    call,
    async signInMode() {
      const health = await http.as()<{ signIn: SignInMode }>('GET', 'health');
      return health.ok ? ok(health.value.signIn) : health;
    },
    async signIn(details) {
      const reply = await http.as()<Session>('POST', 'sessions', details);
      if (!reply.ok) return reply;
      const { recoveryCode = null, ...kept } = reply.value;
      keep(kept);
      return ok(recoveryCode);
    },
    signOut: (confirmed) => leave(`sessions/current?confirm=${confirmed}`),
    signOutDevice: (id) => call('DELETE', `sessions/${id}`),
    profile: () => call('GET', 'profile'),
    makeDeviceCode: () => call('POST', 'profile/device-code'),
    replaceRecoveryCode: () => call('POST', 'profile/recovery-code'),
    exportAll: () => call('GET', 'profile/export'),
    deleteProfile: () => leave('profile'),
  };
}
