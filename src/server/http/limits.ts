import rateLimit from '@fastify/rate-limit';
import type { FastifyContextConfig, FastifyInstance, FastifyRequest } from 'fastify';
import { LRUCache } from 'lru-cache';
import { checkJsonSize } from '@/formats/json';
import type { Context } from '@/server/createServer';
import { orRefuse, Refusal } from '@/server/refusal';
import { seatHashOf } from '@/server/secrets';
import type { ServerSettings } from '@/server/settings';

/** For every route but an upload. The largest rules and fleet take about a third of it. */
export const MAX_BODY_BYTES = 128 * 1024;

/** The record of the longest legal game is about 4 MB. */
export const MAX_UPLOAD_BYTES = 6 * 1024 * 1024;

const MINUTE = 60_000;

const tooFast = (max: number, waitMs: number): Refusal =>
  new Refusal({ code: 'too-many-requests', max, seconds: Math.ceil(waitMs / 1000) });

/** Far more than a page sends for one seat. Past it, the seat's requests count against its address. */
export const SEAT_RATE = 600;

/** Anyone can make seats, so those at one address have a limit between them too. */
const SEATS_AT_ONE_ADDRESS = 100;

const KEPT_SEATS = 20_000;

/** Gives a function that counts a request, and says whether it is within `max` a minute for its address or key. */
function allowance(
  api: FastifyInstance,
  max: number,
  keyGenerator?: (request: FastifyRequest) => string,
): (request: FastifyRequest) => Promise<boolean> {
  const count = api.createRateLimit({
    max,
    timeWindow: MINUTE,
    allowList: [],
    ...(keyGenerator && { keyGenerator }),
  });
  return async (request) => {
    const rate = await count(request);
    return rate.isAllowed || !rate.isExceeded;
  };
}

declare module 'fastify' {
  interface FastifyContextConfig {
    /** Its callers have no seat yet, so none is looked up. */
    hasNoSeat?: boolean;
  }
  interface FastifyInstance {
    /**
     * Call it before saying whether a short code was right. Only wrong ones count, so a whole school can type a right
     * one. Past the limit a right one is refused too, or the refusals would tell a guesser which is which.
     */
    limitGuesses(request: FastifyRequest, isRight: boolean): Promise<void>;
  }
}

/**
 * Limits each address, but counts a seat's requests apart: a busy neighbour must not run a player's clock out. A secret
 * earns that only once the database has shown it to be a seat's.
 */
export async function limitRates(api: FastifyInstance, { settings, matches, rooms }: Context): Promise<void> {
  await api.register(rateLimit, {
    max: settings.rateLimit,
    timeWindow: MINUTE,
    allowList: isCountedApart,
    errorResponseBuilder: (_, { max, ttl }) => tooFast(max, ttl),
  });
  api.decorate('limitGuesses', tightRateCheck(api, settings));
  const provenSeats = new LRUCache<string, true>({ max: KEPT_SEATS });
  const mayLookUp = allowance(api, SEAT_RATE);
  // By method, so that tabs which only read cannot use up the room for moves.
  const seatHasRoom = allowance(api, SEAT_RATE, (request) => `${request.method} ${seatHashOf(request)}`);
  const addressHasRoom = allowance(api, SEAT_RATE * SEATS_AT_ONE_ADDRESS);

  async function isCountedApart(request: FastifyRequest): Promise<boolean> {
    const { url = '', config } = request.routeOptions;
    const seats = url.startsWith(`${api.prefix}/rooms/:id`)
      ? rooms
      : url.startsWith(`${api.prefix}/matches/:id`) && matches;
    // A route with the tight rate keeps it, whoever asks.
    if (!seats || config.rateLimit || config.hasNoSeat) return false;
    const secretHash = seatHashOf(request);
    if (!provenSeats.get(secretHash)) {
      const { id } = request.params as { id: string };
      if (!(await mayLookUp(request)) || !(await seats.hasSeat(id, secretHash))) return false;
      provenSeats.set(secretHash, true);
    }
    return (await seatHasRoom(request)) && addressHasRoom(request);
  }
}

/** For a route where a secret could be guessed, or where a stranger can make the server keep something. */
export const tightRate = ({ signInRateLimit }: ServerSettings): FastifyContextConfig => ({
  rateLimit: { max: signInRateLimit, timeWindow: MINUTE },
});

/**
 * The tight rate for only some of a route's requests: those that the route passes to this function. One that `isFree`
 * is not counted, though it is refused once the limit is reached.
 */
export function tightRateCheck(
  api: FastifyInstance,
  { signInRateLimit }: ServerSettings,
): (request: FastifyRequest, isFree?: boolean) => Promise<void> {
  const count = api.createRateLimit({ max: signInRateLimit, timeWindow: MINUTE, allowList: [] });
  return async (request, isFree = false) => {
    const rate = await count(request, { increment: !isFree });
    if (!rate.isAllowed && (isFree ? rate.remaining === 0 : rate.isExceeded))
      throw tooFast(rate.max, rate.ttl);
  };
}

/**
 * Only JSON, which another site's page cannot send without asking first. An empty body counts as none.
 * With `parse` off, the routes are given the text.
 */
export function acceptOnlyJson(api: FastifyInstance, { parse = true } = {}): void {
  const parseJson = api.getDefaultJsonParser('error', 'error');
  api.removeAllContentTypeParsers();
  api.addContentTypeParser<string>('application/json', { parseAs: 'string' }, (request, text, done) => {
    if (text === '' || !parse) return done(null, text || undefined);
    parseJson(request, text, (error, body) => (error ? done(notJson()) : done(null, body)));
  });
}

const notJson = (): Refusal => new Refusal({ code: 'bad-request', why: 'notJson' });

/** Megabytes of brackets take fifty times their size once parsed, so they are measured first. */
export function parseUpload(text: string): unknown {
  orRefuse(checkJsonSize(text));
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw notJson();
  }
}
