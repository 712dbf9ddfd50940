import type { FileProblem } from './problems/files';
import type { InputProblem } from './problems/input';
import type { RecordProblem } from './problems/records';
import type { RequestProblem, ServiceProblem } from './problems/requests';
import type { RuleFileProblem } from './problems/ruleFiles';
import type { RuleProblem } from './problems/rules';
import { isolated } from './words';

/** The rules or the engine refuse a set-up, a move or a position. */
// prettier-ignore
type RuleCode =
  | 'already-open' | 'bad-board' | 'bad-layout' | 'bad-mine-count' | 'bad-name' | 'bad-options'
  | 'bad-report' | 'bad-ship-name' | 'bad-ship-size' | 'board-too-large' | 'contradiction' | 'flagged'
  | 'fleet-does-not-fit' | 'fleet-sunk' | 'fleet-unknown' | 'game-over' | 'impossible-mark' | 'known-water' | 'mark-needed' | 'mines-unknown'
  | 'no-board-found' | 'no-layout-found' | 'no-ships' | 'not-deployed' | 'not-open' | 'nothing-to-open'
  | 'off-board' | 'out-of-turn' | 'overlap' | 'repeated-shot' | 'same-mark' | 'ship-too-long'
  | 'too-many-moves' | 'too-many-ships' | 'touching' | 'unplaced-ship' | 'unreadable-cell'
  | 'wrong-flag-count' | 'wrong-ship-count' | 'wrong-volley-size';

/** A file, a link, an address or a setting cannot be read. */
// prettier-ignore
type ReaderCode =
  | 'ambiguous-ship' | 'bad-address' | 'bad-cell' | 'bad-header' | 'bad-json' | 'bad-option'
  | 'bad-placement' | 'bad-positions' | 'bad-row' | 'bad-setting' | 'bad-ship-count' | 'bad-wreck'
  | 'broken-link' | 'cut-off' | 'damaged-library' | 'damaged-record' | 'damaged-replay' | 'empty-file' | 'extra-bytes'
  | 'extra-rows' | 'illegal-record' | 'incomplete' | 'line-too-long' | 'newer-version'
  | 'no-fleets' | 'no-position' | 'no-ship' | 'no-value' | 'not-a-fleet' | 'not-a-position' | 'not-a-record'
  | 'not-a-replay' | 'not-a-rule-file' | 'not-json' | 'not-straight' | 'not-text' | 'other-format'
  | 'other-rules' | 'several-positions' | 'too-deep' | 'too-long' | 'too-many-lines' | 'unknown-ship' | 'unreadable-placement' | 'wrong-ship-size';

/** The server refuses a request. Each of these needs a status. */
// prettier-ignore
export type RequestCode =
  | 'bad-request' | 'code-needed' | 'database-unavailable' | 'fleet-placed' | 'game-deleted'
  | 'last-device'
  | 'no-rematch' | 'no-seat' | 'not-found' | 'not-json-body' | 'not-signed-in' | 'nothing-to-claim'
  | 'played-on-device' | 'played-on-server' | 'seat-taken' | 'server-error' | 'server-stopping'
  | 'stale-move' | 'too-early' | 'too-large' | 'too-many-games' | 'too-many-reactions' | 'too-many-renames' | 'too-many-requests'
  | 'too-many-streams' | 'wrong-action' | 'wrong-cell-count' | 'wrong-code';

/** Something that the page depends on has failed. */
// prettier-ignore
type ServiceCode =
  | 'engine-failed' | 'no-such-game' | 'storage-blocked' | 'storage-full' | 'storage-newer' | 'unreachable'
  | 'unreadable-file';

export type ProblemCode =
  (RuleProblem | RecordProblem)['code'] | RuleCode | ReaderCode | RequestCode | ServiceCode;

/** The old way, with its sentence. Nothing new may use it. */
interface WordedProblem {
  code: ProblemCode;
  message: string;
}

/** Where a problem lies. */
export type Place =
  | {
      kind: 'line' | 'position' | 'move' | 'shot' | 'seat' | 'mine' | 'game' | 'stoppedImport';
      number: number;
    }
  | { kind: 'file'; name: string }
  | { kind: 'text'; text: string }
  | { kind: 'challenge' | 'damagedGame' | 'illegalGame' };

/**
 * Why something was refused: a code with its facts, and no prose. `words/problems.ts` makes the sentence.
 * Where one code covers several causes, `why` tells them apart.
 */
export type Problem = (
  | WordedProblem
  | RuleProblem
  | RuleFileProblem
  | FileProblem
  | RecordProblem
  | RequestProblem
  | ServiceProblem
  | InputProblem
) & {
  /** From the narrowest to the widest. */
  places?: Place[];
};

export interface Failure<Why = Problem> {
  ok: false;
  error: Why;
}

export type Result<T, Why = Problem> = { ok: true; value: T } | Failure<Why>;

export const ok = <T>(value: T): Result<T, never> => ({ ok: true, value });

export function fail(problem: Problem): Failure;
export function fail(code: ProblemCode, message: string): Failure;
export function fail(why: Problem | ProblemCode, message = ''): Failure {
  return { ok: false, error: typeof why === 'string' ? { code: why, message } : why };
}

/** The old way to give facts. */
export const refuse = <const Why extends { code: ProblemCode }>(why: Why): Failure<Why> => ({
  ok: false,
  error: why,
});

/** The same failure, with a wider place where it happened. */
export const failAt = (place: Place | string, { error }: Failure): Failure =>
  typeof place !== 'string'
    ? fail({ ...error, places: [...(error.places ?? []), place] })
    : 'message' in error && !error.places
      ? fail(error.code, `${isolated(place)}: ${error.message}`)
      : failAt({ kind: 'file', name: place }, fail(error));

/** For a failure that can only be a bug. */
export function unwrap<T>(result: Result<T, unknown>): T {
  if (!result.ok) throw new Error(JSON.stringify(result.error));
  return result.value;
}
