import { idParamsSchema, noContentSchema, replies } from '../../formats/api/common';
import { sessionSchema, signInSchema, signOutQuerySchema } from '../../formats/api/profiles';
import type { Routes } from '../context';
import { tightRate } from '../http/limits';
import { Refusal } from '../refusal';
import { callerOf, SIGNED_IN } from './caller';
import { deviceName } from './deviceName';
import { signIn } from './signIn';

const tags = ['Profiles'];

export const sessionRoutes: Routes = async (api, context) => {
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
    ({ body, headers }) => signIn(context, body, deviceName(headers['user-agent'])),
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
        throw new Refusal('not-found', 'This profile has no such device.');
      }
      if (settings.signIn === 'device' && devices.length === 1 && request.query.confirm !== 'true') {
        throw new Refusal(
          'last-device',
          'This is the last device: to sign in again you will need the recovery code. Add ?confirm=true to go on.',
        );
      }
      await sql.deleteFrom('sessions').where('id', '=', id).execute();
      return reply.code(204).send();
    },
  );
};
