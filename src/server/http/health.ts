import type { FastifyInstance } from 'fastify';
import { randomBytes } from 'node:crypto';
import * as z from 'zod';
import { replies } from '@/formats/api/common';
import { SIGN_IN_MODES } from '@/formats/api/profiles';
import type { Context } from '@/server/context';
import { outageOf } from '@/server/database/faults';
import type { Sql } from '@/server/database/types';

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
