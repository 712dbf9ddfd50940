import type { Profile, SignInMode } from '@/formats/api/profiles';
import { ok, type Result } from '@/lib/result';
import type { ServerApi } from '@/services/api/connect';
import { unreachable } from '@/services/api/retry';
import { jsonFile } from '@/services/files';
import type { Holdings } from '@/services/sync/createOwners';
import type { Services } from '@/store/types';
import { api, fromServices, type QueryFn } from './api';

/**
 * Stands for a code or an invitation link. Arguments and replies are logged and cached, and an exported
 * log gets passed around, so they hold only this number. It means nothing outside the page that made it.
 */
export type SecretRef = { secret: number };

const secrets: string[] = [];

/** The same text always gets the same number, so it can be part of a cache key. */
export function hideSecret(text: string): SecretRef {
  if (!secrets.includes(text)) secrets.push(text);
  return { secret: secrets.indexOf(text) };
}

export const showSecret = ({ secret }: SecretRef): string => secrets[secret] ?? '';

/** Some replies hold a secret, and all would be logged. */
export const withoutReply = (reply: Result<unknown>): Result<null> => (reply.ok ? ok(null) : reply);

/** Makes a `queryFn` of a call to the server's client. */
export const fromServer = <Arg, T>(
  call: (client: ServerApi, arg: Arg, services: Services) => Promise<Result<T>>,
): QueryFn<Arg, T> =>
  fromServices(async (services, arg: Arg) =>
    services.server ? call(services.server, arg, services) : unreachable,
  );

export const profileApi = api.injectEndpoints({
  endpoints: (build) => ({
    signInMode: build.query<SignInMode, void>({
      queryFn: fromServer(({ account }) => account.signInMode()),
    }),
    devices: build.query<Profile['devices'], void>({
      queryFn: fromServer(async ({ account }) => {
        const profile = await account.profile();
        return profile.ok ? ok(profile.value.devices) : profile;
      }),
      providesTags: ['Devices'],
    }),
    /** Takes the address that is signed in, as the answer depends on it. */
    holdings: build.query<Holdings, string | null>({
      queryFn: fromServer(({ owners }) => owners.holdings()),
      // Not with each game of a long sync, as it reads them all.
      providesTags: (_, __, email) => [email ? 'Holdings' : 'Library'],
    }),

    /** Gives the recovery code, if this made the profile. */
    signIn: build.mutation<SecretRef | null, { email: string; code?: SecretRef; keepGamesOut?: boolean }>({
      queryFn: fromServer(async ({ owners }, { email, code, keepGamesOut = false }) => {
        const reply = await owners.signIn({ email, code: code && showSecret(code) }, keepGamesOut);
        return reply.ok ? ok(reply.value === null ? null : hideSecret(reply.value)) : reply;
      }),
    }),
    addUnownedGames: build.mutation<unknown, void>({
      queryFn: fromServer(({ owners }) => owners.addUnowned()),
    }),
    signOut: build.mutation<unknown, { removeGames: boolean }>({
      queryFn: fromServer(({ owners }, { removeGames }) => owners.signOut(removeGames)),
    }),
    staySignedOut: build.mutation<unknown, void>({
      queryFn: fromServer(async ({ account }) => ok(account.staySignedOut())),
    }),
    removeDevice: build.mutation<unknown, string>({
      queryFn: fromServer(({ account }, id) => account.signOutDevice(id)),
      invalidatesTags: ['Devices'],
    }),
    makeDeviceCode: build.mutation<SecretRef, void>({
      queryFn: fromServer(async ({ account }) => {
        const made = await account.makeDeviceCode();
        return made.ok ? ok(hideSecret(made.value.code)) : made;
      }),
    }),
    replaceRecoveryCode: build.mutation<SecretRef, void>({
      queryFn: fromServer(async ({ account }) => {
        const made = await account.replaceRecoveryCode();
        return made.ok ? ok(hideSecret(made.value.recoveryCode)) : made;
      }),
    }),
    exportProfile: build.mutation<unknown, void>({
      queryFn: fromServer(async ({ account }, _, { download }) => {
        const everything = await account.exportAll();
        return everything.ok
          ? ok(download(...jsonFile('profile', JSON.stringify(everything.value))))
          : everything;
      }),
    }),
    deleteProfile: build.mutation<unknown, { freeGames: boolean }>({
      queryFn: fromServer(({ owners }, { freeGames }) => owners.deleteProfile(freeGames)),
    }),
    deleteHostedGame: build.mutation<unknown, string>({
      queryFn: fromServer(({ games }, id) => games.remove(id)),
    }),
  }),
});
