import { Readable } from 'node:stream';
import * as z from 'zod';
import { deviceCodeSchema, profileSchema, recoverySchema, type Profile } from '@/formats/api/profiles';
import { LIBRARY_FORMAT, LIBRARY_VERSION } from '@/formats/record/files';
import type { ApiRoutes, Context } from '@/server/createServer';
import type { Sql } from '@/server/database/database';
import { emptyLibrary, findGame, sizeOf } from '@/server/games/library';
import { tightRate } from '@/server/http/limits';
import { noContentSchema, replies } from '@/server/http/openApi';
import { callerOf, noSession, SIGNED_IN, type Caller } from '@/server/secrets';
import { ENGLISH } from '@/words/languages';
import { deviceName } from '@/words/names';
import { issueDeviceCode, replaceRecoveryCode } from './codes';
import { readDevice } from './sessionRoutes';

/** A library file with the profile beside its games, made a game at a time so that its size costs no memory. */
async function* exportProfile(
  { database: { sql }, tasks }: Context,
  profileId: string,
  profile: Profile,
): AsyncGenerator<string> {
  const games = await sql
    .selectFrom('games')
    .select('id')
    .where('profile_id', '=', profileId)
    .orderBy('created_at')
    .execute();
  yield `{"format":"${LIBRARY_FORMAT}","version":${LIBRARY_VERSION},"profile":${JSON.stringify(profile)},"games":[`;
  let separator = '\n';
  for (const { id } of games) {
    const row = await findGame(sql, profileId, id);
    if (!row) continue;
    yield separator + (await tasks.run(sizeOf(row), 'recordJson', row));
    separator = ',\n';
  }
  yield '\n]}\n';
}

const common = { tags: ['Profiles'], security: SIGNED_IN };

async function readProfile(sql: Sql, { profileId, sessionId }: Caller): Promise<Profile> {
  const profile = await sql
    .selectFrom('profiles')
    .select(['email', 'created_at as createdAt'])
    .where('id', '=', profileId)
    .executeTakeFirstOrThrow(noSession);
  const devices = await sql
    .selectFrom('sessions')
    .select(['id', 'device', 'created_at as signedInAt'])
    .where('profile_id', '=', profileId)
    .orderBy('created_at')
    .execute();
  return {
    ...profile,
    devices: devices.map(({ id, device, signedInAt }) => {
      const facts = readDevice(device);
      return { id, name: deviceName(ENGLISH.say, facts), ...facts, signedInAt, current: id === sessionId };
    }),
  };
}

export const profileRoutes: ApiRoutes = async (api, context) => {
  const { database, settings, now } = context;
  const { sql } = database;

  api.get(
    '/profile',
    {
      schema: {
        ...common,
        summary: 'Read the profile and its devices',
        response: replies(200, profileSchema),
      },
    },
    async (request) => readProfile(sql, await callerOf(sql, request)),
  );

  api.post(
    '/profile/device-code',
    {
      config: tightRate(settings),
      schema: {
        ...common,
        summary: 'Make a code for another device',
        description: 'It works once, within ten minutes, and cancels the one before.',
        response: replies(201, deviceCodeSchema),
      },
    },
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      return reply.code(201).send(await issueDeviceCode(sql, profileId, now()));
    },
  );

  api.post(
    '/profile/recovery-code',
    {
      config: tightRate(settings),
      schema: { ...common, summary: 'Replace the recovery code', response: replies(201, recoverySchema) },
    },
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      return reply.code(201).send({ recoveryCode: await replaceRecoveryCode(sql, profileId) });
    },
  );

  api.get(
    '/profile/export',
    {
      config: tightRate(settings),
      schema: {
        ...common,
        summary: 'Export the profile and all its games',
        response: replies(200, z.unknown().describe('A library file, which the page can import.')),
      },
    },
    async (request, reply) => {
      const caller = await callerOf(sql, request);
      const text = exportProfile(context, caller.profileId, await readProfile(sql, caller));
      return reply
        .type('application/json; charset=utf-8')
        .header('content-disposition', 'attachment; filename="hindsight-profile.json"')
        .send(Readable.from(text, { objectMode: false }));
    },
  );

  api.delete(
    '/profile',
    {
      schema: {
        ...common,
        summary: 'Delete the profile and all its games',
        response: replies(204, noContentSchema),
      },
    },
    async (request, reply) => {
      const { profileId } = await callerOf(sql, request);
      // The profile goes last, so that a request which fails half way can be sent again.
      await emptyLibrary(context, profileId);
      await sql.deleteFrom('profiles').where('id', '=', profileId).execute();
      return reply.code(204).send();
    },
  );
};
