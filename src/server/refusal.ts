import type { ProblemCode, RequestCode, Result } from '@/lib/result';
import { inEnglish } from '@/words/inEnglish';

/** A well-formed request that the rules refuse. */
const BREAKS_THE_RULES = 422;

const STATUSES: Record<RequestCode, number> & Partial<Record<ProblemCode, number>> = {
  'bad-request': 400,
  'not-signed-in': 401,
  'code-needed': 401,
  'wrong-code': 401,
  'no-seat': 401,
  'too-many-games': 403,
  'not-found': 404,
  'game-deleted': 404,
  'stale-move': 409,
  'last-device': 409,
  'seat-taken': 409,
  'fleet-placed': 409,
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
  'wrong-action': BREAKS_THE_RULES,
  'wrong-cell-count': BREAKS_THE_RULES,
};

/** A failure on its way to the caller. Thrown, so that it also rolls a transaction back. */
export class Refusal extends Error {
  constructor(
    readonly code: ProblemCode,
    message: string,
    readonly statusCode = STATUSES[code] ?? BREAKS_THE_RULES,
  ) {
    super(message);
  }
}

export function orRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new Refusal(result.error.code, inEnglish(result.error));
  return result.value;
}
