import type { Result } from '../lib/result';

/** Whatever is not listed is a well-formed request that the rules refuse. */
const BREAKS_THE_RULES = 422;

const STATUSES: Record<number, string[]> = {
  400: ['bad-request'],
  401: ['not-signed-in', 'code-needed', 'wrong-code', 'no-seat'],
  403: ['local-only', 'too-many-games'],
  404: ['not-found'],
  409: ['stale-move', 'last-device', 'seat-taken', 'fleet-placed', 'played-on-device', 'played-on-server'],
  413: ['too-large'],
  415: ['not-json-body'],
  429: ['too-many-requests', 'too-many-streams'],
  500: ['server-error'],
  503: ['database-unavailable', 'server-stopping'],
};

const statusOf = (code: string): number =>
  Number(Object.entries(STATUSES).find(([, codes]) => codes.includes(code))?.[0] ?? BREAKS_THE_RULES);

/** A failure on its way to the caller. Thrown, so that it also rolls a transaction back. */
export class Refusal extends Error {
  constructor(
    readonly code: string,
    message: string,
    readonly statusCode = statusOf(code),
  ) {
    super(message);
  }
}

export function orRefuse<T>(result: Result<T>): T {
  if (!result.ok) throw new Refusal(result.error.code, result.error.message);
  return result.value;
}
