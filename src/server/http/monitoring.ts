import {
  LogController,
  type FastifyInstance,
  type FastifyReply,
  type FastifyRequest,
  type FastifyServerOptions,
} from 'fastify';
import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { SIGN_IN_MODES } from '@/formats/api/profiles';
import type { Context } from '@/server/createServer';
import { outageOf, type Sql } from '@/server/database/database';
import { replies } from './openApi';

export interface LogStream {
  write(line: string): void;
}

/** One line for each API request. It names the route's pattern, as an address may hold anything. */
class ApiLog extends LogController {
  override incomingRequest(): void {}

  override routeNotFound(): void {}

  override requestCompleted(_: unknown, request: FastifyRequest, reply: FastifyReply): void {
    const { method, routeOptions } = request;
    const route = routeOptions.url;
    if (!route?.startsWith('/api/')) return;
    request.log.info(
      { method, route, status: reply.statusCode, ms: Math.round(reply.elapsedTime) },
      'request',
    );
  }
}

export const loggingOptions = (
  level: string,
  stream: LogStream,
): Pick<FastifyServerOptions, 'logger' | 'logController'> => ({
  logController: new ApiLog(),
  logger: {
    level,
    stream,
    serializers: {
      req: ({ method }) => ({ method }),
      // A database's error carries more, such as the values of a row, and those can be an email address.
      err: ({ name, code, message, stack = '' }) => ({ type: name, code, message, stack }),
    },
  },
});

/** More than a sign-in or a new game writes, as a full disk may still have room for less. */
const TRIAL_BYTES = 64 * 1024;
const TRIAL_INTERVAL_MS = 60_000;

/** Stores a row that no route can reach, and deletes it. Random bytes cannot be compressed. */
async function tryWriting(sql: Sql): Promise<void> {
  const [key, setup] = ['health', randomBytes(TRIAL_BYTES / 2).toString('hex')];
  await sql
    .insertInto('games')
    .values({ key, id: key, origin: 'match', setup, revision: 0, created_at: 0 })
    .onConflict((conflict) => conflict.column('key').doUpdateSet({ setup }))
    .execute();
  await sql.deleteFrom('games').where('key', '=', key).execute();
}

/** Must come before the other routes, whose failures it watches. */
export function addHealthRoute(api: FastifyInstance, { database: { sql }, settings, now }: Context): void {
  let nextTrial = 0;
  api.addHook('onError', async (_, __, error) => {
    if (outageOf(error)) nextTrial = 0;
  });

  api.get(
    '/health',
    {
      schema: {
        tags: ['Server'],
        summary: 'Check the server and its database',
        description: 'Answers 503, with the cause, while the database is away or cannot be written to.',
        response: replies(200, z.object({ status: z.literal('ok'), signIn: z.enum(SIGN_IN_MODES) })),
      },
    },
    async () => {
      await sql.selectFrom('profiles').select('id').limit(1).execute();
      if (now() >= nextTrial) {
        await tryWriting(sql);
        nextTrial = now() + TRIAL_INTERVAL_MS;
      }
      return { status: 'ok', signIn: settings.signIn };
    },
  );
}
