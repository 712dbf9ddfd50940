import type { Problem } from '@/lib/result';

/** Why the server's database may be unable for now. */
export type DatabaseTrouble = 'diskFull' | 'diskFailing' | 'locked' | 'readOnly' | 'overloaded' | 'silent';

/** A request does not have the shape that its route takes. `field` is a path in it, or `body` for the whole. */
type BadRequest = { code: 'bad-request' } & (
  | { why: 'missingField'; field: string }
  | { why: 'missingChoice' | 'invalidField'; field: string; cause: Problem }
  | {
      why:
        | 'id'
        | 'kind'
        | 'roomKind'
        | 'twoGames'
        | 'knockoutRounds'
        | 'cursor'
        | 'secret'
        | 'email'
        | 'notJson'
        | 'otherId';
    }
  | { why: 'rules'; presets: string; rules: string }
  | { why: 'rename'; choices: string[] }
  | { why: 'misplacedRules'; names: string[]; count: number }
  /** `field` may be `query` here. */
  | { why: 'unknownKeys'; field: string; names: string[]; count: number; choices: string[] }
  | { why: 'noKeys'; field: string; names: string[]; count: number }
  /** What a library says of a request that the page never sends, in its own English. */
  | { why: 'malformed'; detail: string }
);

/** The server refuses a request. Each of these needs a status. */
export type RequestProblem =
  | BadRequest
  | { code: 'not-json-body' }
  | { code: 'too-large'; bytes: number }
  | { code: 'too-many-requests'; max: number; seconds: number }
  | { code: 'too-many-streams'; why: 'seat' | 'watchers' | 'server'; max: number }
  | { code: 'too-many-games' | 'too-many-reactions' | 'too-many-renames'; max: number }
  | { code: 'strangers' }
  | { code: 'not-found'; why: 'game' | 'device' | 'invitation' | 'shortCode' | 'justDeleted' }
  | { code: 'not-found'; why: 'route'; method: string }
  | { code: 'not-signed-in'; why: 'token' }
  | { code: 'code-needed' | 'wrong-code' | 'last-device' | 'game-deleted' | 'played-on-device' }
  | { code: 'played-on-server'; why: 'drawn' | 'unfinished' }
  | { code: 'stale-move'; why: 'moveCount' | 'revision'; actual: number; expected: number }
  | { code: 'wrong-action'; why: 'battleship'; action: string }
  | { code: 'wrong-action'; why: 'minesweeper'; action: string; choices: string[] }
  | { code: 'wrong-cell-count'; count: number }
  | { code: 'no-seat'; why: 'secret' }
  | { code: 'seat-taken'; why: 'own' | 'used' | 'calledOff' | 'full' }
  | { code: 'not-found'; why: 'room' | 'roomInvitation' | 'player' | 'round' }
  | { code: 'no-seat'; why: 'room' | 'removed' | 'player' | 'links' }
  | { code: 'room-closed'; why: 'locked' | 'over' }
  | { code: 'room-closed'; why: 'full'; max: number }
  | { code: 'room-limit'; why: 'name' | 'side' | 'changes'; max: number }
  | { code: 'room-limit'; why: 'rounds'; played: number }
  | { code: 'too-few-players'; least: number }
  | { code: 'host-only' | 'round-running' | 'room-duel' | 'not-a-race' | 'not-in-round' | 'name-taken' }
  | { code: 'fleet-placed' | 'match-not-over' | 'no-rematch' | 'nothing-to-claim' }
  /** `at` is in ISO 8601. */
  | { code: 'too-early'; at: string }
  | { code: 'database-unavailable'; why: DatabaseTrouble }
  | { code: 'server-error'; requestId: string }
  | { code: 'server-stopping' };

/** Something that the page depends on has failed. */
export type ServiceProblem =
  | { code: 'unreachable' | 'unreadable-file' | 'no-such-game' }
  | { code: 'not-in-room' | 'in-room-already' }
  | { code: 'storage-blocked' | 'storage-full' | 'storage-newer' }
  | { code: 'not-signed-in' | 'no-seat'; why: 'here' }
  | { code: 'played-on-server'; why: 'otherGame' }
  | { code: 'not-a-record'; why: 'boardFile' | 'foreignFile' };
