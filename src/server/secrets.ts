import type { FastifyRequest } from 'fastify';
import { createHash, randomBytes, randomFillSync } from 'node:crypto';
import type { Random } from '@/lib/random';
import type { Sql } from '@/server/database/database';
import { Refusal } from './refusal';

/** Crockford's 32 symbols, which have no two that look alike. */
const CODE_SYMBOLS = '0123456789ABCDEFGHJKMNPQRSTVWXYZ';
const CODE_GROUP = 4;

export const freshToken = (): string => randomBytes(24).toString('base64url');

/** Secrets are long and random, so a fast hash is enough to make a stolen table useless. */
export const hashOf = (secret: string): string => createHash('sha256').update(secret).digest('base64url');

/** Bytes as a code for a person to copy, such as `7KQ2-M9XD`. Each group holds 20 bits. */
export const codeFrom = (bytes: Uint8Array, groups: number): string =>
  Array.from({ length: groups }, (_, group) =>
    Array.from(
      bytes.subarray(group * CODE_GROUP, (group + 1) * CODE_GROUP),
      (byte) => CODE_SYMBOLS[byte % CODE_SYMBOLS.length],
    ).join(''),
  ).join('-');

export const freshCode = (groups: number): string => codeFrom(randomBytes(groups * CODE_GROUP), groups);

/** Forgives case, spaces, dashes, and letters typed for the digits that they resemble. */
export const hashOfCode = (typed: string): string =>
  hashOf(
    typed
      .toUpperCase()
      .replace(/[\s\p{Pd}]/gu, '')
      .replace(/O/g, '0')
      .replace(/[IL]/g, '1'),
  );

const pool = new Uint32Array(1024);
let used = pool.length;

/** For hidden layouts. A seeded generator will not do: a player could search its 32 bits. */
export const secretRandom: Random = () => {
  if (used === pool.length) {
    randomFillSync(pool);
    used = 0;
  }
  return pool[used++] / 2 ** 32;
};

/** The request's token. With none, the empty text, which is nobody's. */
export const bearerOf = ({ headers }: FastifyRequest): string =>
  /^Bearer +(\S+)$/i.exec(headers.authorization ?? '')?.[1] ?? '';

export const bearerHash = (request: FastifyRequest): string => hashOf(bearerOf(request));

/** A page cannot give a WebSocket a header, so there the seat's secret is the second subprotocol. */
export const seatHashOf = (request: FastifyRequest): string =>
  hashOf(
    request.ws ? (request.headers['sec-websocket-protocol']?.split(/ *, */)[1] ?? '') : bearerOf(request),
  );

export interface Caller {
  sessionId: string;
  profileId: string;
}

/** For a route's schema. */
export const SIGNED_IN = [{ session: [] }];

export const noSession = (): Refusal => new Refusal({ code: 'not-signed-in', why: 'token' });

/** Asks the database every time, so that signing out takes effect at once in every process. */
export const callerOf = (sql: Sql, request: FastifyRequest): Promise<Caller> =>
  sql
    .selectFrom('sessions')
    .select(['id as sessionId', 'profile_id as profileId'])
    .where('token_hash', '=', bearerHash(request))
    .executeTakeFirstOrThrow(noSession);
