import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import { isolated } from '@/lib/words';
import { isParentDeleted, outageOf } from '@/server/database/faults';
import { Refusal } from '@/server/refusal';

function describeInvalid({ validation = [], validationContext }: FastifyError, body: unknown): string {
  const [{ instancePath, message }] = validation;
  const path = instancePath.split('/').filter(Boolean);
  const field = path.join('.') || `The ${validationContext}`;
  // zod quotes an unknown key as it was sent.
  const cause = message && isolated(message.replace(/^Invalid \w+: e/, 'E'));
  const missing =
    validationContext === 'body' && path.reduce((value, key) => Object(value)[key], body) === undefined;
  if (!missing) return `${field} is not valid. ${cause}.`;
  return cause?.includes(', received ') ? `${field} is missing.` : `${field} is missing. ${cause}.`;
}

function explain(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error.validation) return new Refusal('bad-request', describeInvalid(error, request.body));
  if (error.statusCode === 413) {
    return new Refusal('too-large', `The body is over this route's ${request.routeOptions.bodyLimit} bytes.`);
  }
  if (error.statusCode === 415) {
    return new Refusal('not-json-body', 'Send the body as JSON, with Content-Type: application/json.');
  }
  if (error.statusCode && error.statusCode < 500) {
    return new Refusal('bad-request', `${error.message}.`, error.statusCode);
  }
  if (isParentDeleted(error)) return new Refusal('not-found', 'This was deleted a moment ago.');

  request.log.error({ err: error }, 'request failed');
  const outage = outageOf(error);
  return outage
    ? new Refusal(
        'database-unavailable',
        `The server cannot use its database just now: ${outage}. Try again later.`,
      )
    : new Refusal('server-error', `The server made a mistake. Its log has the cause, under ${request.id}.`);
}

/** Every error leaves as a code and a sentence. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, code, message } = explain(error, request);
  if (statusCode === 401) reply.header('www-authenticate', 'Bearer');
  if (statusCode === 503) reply.header('retry-after', 1);
  void reply.code(statusCode).type('application/json').send(JSON.stringify({ code, message }));
}

/** A person who typed `/games` for `/#/games` is sent there. The way back is relative, to suit any sub-path. */
export function answerUnknownRoute(
  { method, url, headers }: FastifyRequest,
  reply: FastifyReply,
): FastifyReply {
  if (method === 'GET' && headers.accept?.includes('text/html') && !/^\/api\b/.test(url)) {
    const depth = url.split('?')[0].split('/').length - 2;
    return reply.redirect(`./${'../'.repeat(depth)}#${url}`);
  }
  throw new Refusal('not-found', `There is nothing to ${method} here. /api/docs lists the routes.`);
}
