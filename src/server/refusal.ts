import type { FastifyError, FastifyReply, FastifyRequest } from 'fastify';
import type { ApiProblem } from '@/formats/api/client';
import { NAME_FIELDS } from '@/formats/record/record';
import type { RequestProblem } from '@/lib/problems/requests';
import type { Problem, Result } from '@/lib/result';
import { CLASSIC, PRESET_NAMES } from '@/rules/battleship/presets';
import { isParentDeleted, outageOf } from '@/server/database/database';
import { ENGLISH } from '@/words/languages';
import { describeProblem } from '@/words/problems';

/** A well-formed request that the rules refuse. */
const BREAKS_THE_RULES = 422;

const STATUSES: Record<RequestProblem['code'], number> & Partial<Record<Problem['code'], number>> = {
  'bad-request': 400,
  'not-signed-in': 401,
  'code-needed': 401,
  'wrong-code': 401,
  'no-seat': 401,
  'too-many-games': 403,
  'host-only': 403,
  'not-found': 404,
  'game-deleted': 404,
  'stale-move': 409,
  'last-device': 409,
  'seat-taken': 409,
  'room-closed': 409,
  'round-running': 409,
  'name-taken': 409,
  'fleet-placed': 409,
  'match-not-over': 409,
  'played-on-device': 409,
  'played-on-server': 409,
  'too-large': 413,
  'not-json-body': 415,
  'too-many-requests': 429,
  'too-many-streams': 429,
  'server-error': 500,
  'database-unavailable': 503,
  'server-stopping': 503,
  'no-rematch': BREAKS_THE_RULES,
  'nothing-to-claim': BREAKS_THE_RULES,
  'too-early': BREAKS_THE_RULES,
  'too-many-reactions': BREAKS_THE_RULES,
  'too-many-renames': BREAKS_THE_RULES,
  'room-limit': BREAKS_THE_RULES,
  'room-duel': BREAKS_THE_RULES,
  strangers: BREAKS_THE_RULES,
  'not-in-round': BREAKS_THE_RULES,
  'not-a-race': BREAKS_THE_RULES,
  'too-few-players': BREAKS_THE_RULES,
  'wrong-action': BREAKS_THE_RULES,
  'wrong-cell-count': BREAKS_THE_RULES,
};

/** A problem on its way to the caller. Thrown, so that it also rolls a transaction back. */
export class Refusal extends Error {
  constructor(
    readonly problem: Problem,
    readonly statusCode = STATUSES[problem.code] ?? BREAKS_THE_RULES,
  ) {
    super(describeProblem(ENGLISH.say, problem));
  }

  get body(): ApiProblem {
    const { code, ...facts } = this.problem;
    return { code, message: this.message, facts };
  }
}

export function orRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new Refusal(result.error);
  return result.value;
}

/** Where a request's schema has an error of its own, that is the `why` of a problem. Any other text is zod's. */
function causeIn(message: string): Problem {
  const code = 'bad-request';
  const listed = (names: readonly string[]): string => ENGLISH.say.list(names, 'commas');
  switch (message) {
    case 'id':
    case 'kind':
    case 'roomKind':
    case 'cursor':
    case 'secret':
    case 'email':
      return { code, why: message };
    case 'rename':
      return { code, why: message, choices: [...NAME_FIELDS] };
    case 'rules':
      return { code, why: message, presets: listed(PRESET_NAMES), rules: listed(Object.keys(CLASSIC)) };
    default:
      return { code, why: 'malformed', detail: message.replace(/^Invalid \w+: e/, 'E') };
  }
}

function explainInvalid({ validation = [], validationContext }: FastifyError, body: unknown): Problem {
  const [{ instancePath, message = '' }] = validation;
  const path = instancePath.split('/').filter(Boolean);
  const facts = { code: 'bad-request', field: path.join('.') || 'body' } as const;
  const isMissing =
    validationContext === 'body' && path.reduce((value, key) => Object(value)[key], body) === undefined;
  if (isMissing && message.includes(', received ')) return { ...facts, why: 'missingField' };
  return { ...facts, why: isMissing ? 'missingChoice' : 'invalidField', cause: causeIn(message) };
}

function explain(error: FastifyError, request: FastifyRequest): Refusal {
  if (error instanceof Refusal) return error;
  if (error.validation) return new Refusal(explainInvalid(error, request.body));
  if (error.statusCode === 413)
    return new Refusal({ code: 'too-large', bytes: request.routeOptions.bodyLimit });
  if (error.statusCode === 415) return new Refusal({ code: 'not-json-body' });
  if (error.statusCode && error.statusCode < 500) {
    return new Refusal({ code: 'bad-request', why: 'malformed', detail: error.message }, error.statusCode);
  }
  if (isParentDeleted(error)) return new Refusal({ code: 'not-found', why: 'justDeleted' });

  request.log.error({ err: error }, 'request failed');
  const why = outageOf(error);
  return new Refusal(
    why ? { code: 'database-unavailable', why } : { code: 'server-error', requestId: request.id },
  );
}

/** Every error leaves as a code, a sentence and its facts. */
export function sendError(error: FastifyError, request: FastifyRequest, reply: FastifyReply): void {
  const { statusCode, body } = explain(error, request);
  if (statusCode === 401) reply.header('www-authenticate', 'Bearer');
  if (statusCode === 503) reply.header('retry-after', 1);
  void reply.code(statusCode).type('application/json').send(JSON.stringify(body));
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
  throw new Refusal({ code: 'not-found', why: 'route', method });
}
