import type { DeviceCode, Profile, Recovery, Session, SignIn, SignInMode } from '../../formats/api/profiles';
import { fail, ok, type Result } from '../../lib/result';
import type { LocalValues } from '../localValues';
import { SESSION_KEY } from './address';
import type { Call, Http } from './http';
import { keptValue } from './keptValue';

/** The profile that this browser is signed in to. The token stays in here, and never reaches the store. */
export interface Account {
  email(): string | null;
  /** The address whose session the server ended, until the player signs in again or dismisses the news. */
  lapsed(): string | null;
  dismissLapse(): void;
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

const signedOut = fail('not-signed-in', 'This device is not signed in.');

export function createAccount(http: Http, values: LocalValues, onChange: () => void): Account {
  const session = keptValue<Omit<Session, 'recoveryCode'>>(values, SESSION_KEY);
  const lapsed = keptValue<string>(values, 'lapsed');

  function keep(value: ReturnType<typeof session.read>, lapsedEmail: string | null = null): void {
    lapsed.write(lapsedEmail);
    session.write(value);
    onChange();
  }

  const call: Call = async <T>(...request: Parameters<Call>) => {
    const token = session.read()?.token;
    if (!token) return signedOut;
    const reply = await http.as(token)<T>(...request);
    if (reply.ok || reply.error.code !== 'not-signed-in') return reply;
    const current = session.read();
    if (current?.token === token) keep(null, current.email);
    return signedOut;
  };

  async function leave(path: string): Promise<Result<unknown>> {
    const reply = await call('DELETE', path);
    if (reply.ok) keep(null);
    return reply;
  }

  return {
    email: () => session.read()?.email ?? null,
    lapsed: lapsed.read,
    dismissLapse: () => keep(session.read()),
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
