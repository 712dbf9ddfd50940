import rateLimit from '@fastify/rate-limit';
import type { FastifyContextConfig, FastifyInstance, FastifyRequest } from 'fastify';
import { checkJsonSize } from '../../formats/json';
import { counted } from '../../lib/words';
import { orRefuse, Refusal } from '../refusal';
import type { ServerSettings } from '../settings';

/** For every route but an upload. The largest rules and fleet take about a third of it. */
export const MAX_BODY_BYTES = 128 * 1024;

/** The record of the longest legal game is about 4 MB. */
export const MAX_UPLOAD_BYTES = 6 * 1024 * 1024;

const MINUTE = 60_000;

const tooFast = (max: number, waitMs: number): Refusal =>
  new Refusal(
    'too-many-requests',
    `The limit here is ${counted(max, 'request')} a minute. Try again in ${Math.ceil(waitMs / 1000)} s.`,
  );

export async function limitRates(api: FastifyInstance, settings: ServerSettings): Promise<void> {
  await api.register(rateLimit, {
    max: settings.rateLimit,
    timeWindow: MINUTE,
    errorResponseBuilder: (_, { max, ttl }) => tooFast(max, ttl),
  });
}

/** For a route where a secret could be guessed, or where a stranger can make the server keep something. */
export const tightRate = ({ signInRateLimit }: ServerSettings): FastifyContextConfig => ({
  rateLimit: { max: signInRateLimit, timeWindow: MINUTE },
});

/** The tight rate for only some of a route's requests: those that the route passes to this function. */
export function tightRateCheck(
  api: FastifyInstance,
  { signInRateLimit }: ServerSettings,
): (request: FastifyRequest) => Promise<void> {
  const count = api.createRateLimit({ max: signInRateLimit, timeWindow: MINUTE });
  return async (request) => {
    const rate = await count(request);
    if (!rate.isAllowed && rate.isExceeded) throw tooFast(rate.max, rate.ttl);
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

const notJson = (): Refusal => new Refusal('bad-request', 'The body is not valid JSON.');

/** Megabytes of brackets take fifty times their size once parsed, so they are measured first. */
export function parseUpload(text: string): unknown {
  orRefuse(checkJsonSize(text));
  try {
    return JSON.parse(text.replace(/^\uFEFF/, ''));
  } catch {
    throw notJson();
  }
}
