import type { FastifyRequest } from 'fastify';
import type { Sql } from '@/server/database/types';
import { Refusal } from '@/server/refusal';
import { bearerHash } from '@/server/secrets';

export interface Caller {
  sessionId: string;
  profileId: string;
}

/** For a route's schema. */
export const SIGNED_IN = [{ session: [] }];

export const noSession = (): Refusal =>
  new Refusal('not-signed-in', 'Sign in first: the token is missing, wrong or signed out.');

/** Asks the database every time, so that signing out takes effect at once in every process. */
export const callerOf = (sql: Sql, request: FastifyRequest): Promise<Caller> =>
  sql
    .selectFrom('sessions')
    .select(['id as sessionId', 'profile_id as profileId'])
    .where('token_hash', '=', bearerHash(request))
    .executeTakeFirstOrThrow(noSession);
