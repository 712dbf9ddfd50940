import {
  sessionSchema,
  signInSchema,
  signOutQuerySchema,
  type Session,
  type SignIn,
} from '@/formats/api/profiles';
import { freshId } from '@/lib/random';
import type { ApiRoutes, Context } from '@/server/createServer';
import type { Sql } from '@/server/database/database';
import { tightRate } from '@/server/http/limits';
import { idParamsSchema, noContentSchema, replies } from '@/server/http/openApi';
import { Refusal } from '@/server/refusal';
import { callerOf, freshToken, hashOf, hashOfCode, SIGNED_IN } from '@/server/secrets';
import { freshRecoveryCode, spendCode } from './codes';

// In order: Edge also claims to be Chrome, Chrome to be Safari, and Android to be Linux.
const BROWSERS = { Edg: 'Edge', Firefox: 'Firefox', Chrome: 'Chrome', Safari: 'Safari', curl: 'curl' };
const SYSTEMS = {
  Android: 'Android',
  iPhone: 'iPhone',
  iPad: 'iPad',
  Windows: 'Windows',
  Macintosh: 'macOS',
  CrOS: 'ChromeOS',
  Linux: 'Linux',
};

/** "Firefox Android": enough to tell one's own devices apart, and all that is kept of the header. */
const deviceToStore = (userAgent = ''): string =>
  [BROWSERS, SYSTEMS]
    .flatMap((names) => Object.entries(names).find(([sign]) => userAgent.includes(sign))?.[1] ?? [])
    .join(' ');

/** Versions 1 and 2 stored other words around the two names, as in "A program on Linux". */
export function readDevice(stored: string): { browser?: string; system?: string } {
  const [browser, system] = [BROWSERS, SYSTEMS].map((names) =>
    Object.values(names).find((name) => stored.split(' ').includes(name)),
  );
  return { browser, system };
}

/** Past this many, signing in signs the oldest device out. */
export const MAX_DEVICES = 100;

async function addSession(sql: Sql, profileId: string, device: string, now: number): Promise<string> {
  const token = freshToken();
  const newest = sql
    .selectFrom('sessions')
    .select('id')
    .where('profile_id', '=', profileId)
    .orderBy('created_at', 'desc')
    .limit(MAX_DEVICES - 1);
  await sql
    .deleteFrom('sessions')
    .where('profile_id', '=', profileId)
    .where('id', 'not in', newest)
    .execute();
  await sql
    .insertInto('sessions')
    .values({ id: freshId(), token_hash: hashOf(token), profile_id: profileId, device, created_at: now })
    .execute();
  return token;
}

const wrongCode = (): Refusal => new Refusal({ code: 'wrong-code' });

/** Makes the profile if the address is new, and otherwise admits the device as the sign-in mode allows. */
function signIn(context: Context, { email, code }: SignIn, device: string): Promise<Session> {
  const now = context.now();
  const guarded = context.settings.signIn === 'device';
  return context.database.sql.transaction().execute(async (sql) => {
    const recoveryCode = freshRecoveryCode();
    const created = await sql
      .insertInto('profiles')
      .values({ id: freshId(), email, recovery_hash: hashOfCode(recoveryCode), created_at: now })
      .onConflict((conflict) => conflict.doNothing())
      .returning('id')
      .executeTakeFirst();
    if (created) {
      // Whoever brings a code means to join a profile, and has mistyped its address.
      if (guarded && code) throw wrongCode();
      return { token: await addSession(sql, created.id, device, now), email, recoveryCode };
    }

    const { id } = await sql
      .selectFrom('profiles')
      .select('id')
      .where('email', '=', email)
      .executeTakeFirstOrThrow();
    if (guarded && !code) {
      throw new Refusal({ code: 'code-needed' });
    }
    if (guarded && code && !(await spendCode(sql, id, code, now))) throw wrongCode();
    return { token: await addSession(sql, id, device, now), email };
  });
}

const tags = ['Profiles'];

export const sessionRoutes: ApiRoutes = async (api, context) => {
  const { settings } = context;
  const { sql } = context.database;

  api.post(
    '/sessions',
    {
      config: tightRate(settings),
      schema: {
        tags,
        summary: 'Register or sign in',
        body: signInSchema,
        response: replies(200, sessionSchema),
      },
    },
    ({ body, headers }) => signIn(context, body, deviceToStore(headers['user-agent'])),
  );

  api.delete(
    '/sessions/:id',
    {
      schema: {
        tags,
        security: SIGNED_IN,
        summary: 'Sign a device out',
        description:
          'The id `current` is the caller. With `SIGN_IN=device`, the last device gets 409 until it confirms.',
        params: idParamsSchema,
        querystring: signOutQuerySchema,
        response: replies(204, noContentSchema),
      },
    },
    async (request, reply) => {
      const { sessionId, profileId } = await callerOf(sql, request);
      const id = request.params.id === 'current' ? sessionId : request.params.id;
      const devices = await sql
        .selectFrom('sessions')
        .select('id')
        .where('profile_id', '=', profileId)
        .execute();
      if (!devices.some((device) => device.id === id)) {
        throw new Refusal({ code: 'not-found', why: 'device' });
      }
      if (settings.signIn === 'device' && devices.length === 1 && request.query.confirm !== 'true') {
        throw new Refusal({ code: 'last-device' });
      }
      await sql.deleteFrom('sessions').where('id', '=', id).execute();
      return reply.code(204).send();
    },
  );
};
