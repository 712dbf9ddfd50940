import type { Insertable, Kysely } from 'kysely';
import type { DatabaseTrouble } from '@/lib/problems/requests';

// Times are milliseconds since 1970. `setup`, `summary`, `body` and `progress` hold JSON.

export interface Tables {
  profiles: {
    id: string;
    email: string;
    recovery_hash: string;
    device_code_hash: string | null;
    device_code_expires_at: number | null;
    created_at: number;
  };
  sessions: { id: string; token_hash: string; profile_id: string; device: string; created_at: number };
  games: {
    /** The server's own name for the row. Two profiles may each hold a game with the same `id`. */
    key: string;
    id: string;
    /** `null` for a match, a room and a game of a race, which belong to their seats. */
    profile_id: string | null;
    origin: 'server' | 'device' | 'match' | 'room' | 'race';
    /** The room that this duel, or this game of a race, goes with. */
    room_key: string | null;
    setup: string;
    summary: string | null;
    revision: number;
    created_at: number;
    /** When a match goes, if nobody has joined by then, or a room, if it has been idle. */
    expires_at: number | null;
    /** When to look at a match's or a race's clock, while it runs. Its real deadline is never earlier. */
    due_at: number | null;
    code_hash: string | null;
    code_expires_at: number | null;
  };
  /** Those who would play anyone. `holder` is the seat's holder, and `setup` their match once they are paired. */
  waiters: { secret_hash: string; holder: string; rules_hash: string; seen_at: number; setup: string | null };
  /** Each server process's latest sign of life. */
  processes: { id: string; beat_at: number };
  /** The seats that have a stream open, and in which process. */
  presence: { process_id: string; seat: string };
  /** Times when no process was alive and a clock was running. */
  outages: { from_at: number; to_at: number };
  moves: {
    game_key: string;
    number: number;
    body: string;
    /** How the game stood after this move, so that one insert is the whole of a move. */
    progress: string | null;
  };
  /** So that a device which still has a game can tell that it was deleted, and not lost. */
  deletions: { profile_id: string; game_id: string; revision: number; deleted_at: number };
  /** The earliest game against each daily or shared fleet. It outlasts the game. */
  attempts: { profile_id: string; game_id: string; fleet: string; started_at: number };
}

export type Sql = Kysely<Tables>;
export type NewRow = Insertable<Tables['games']>;
export type MoveRow = Tables['moves'];

/** Told the key of a match, a room or a race's game that has a new entry, or `null` when any news may have been missed. */
export type MoveListener = (key: string | null) => Promise<void>;

export interface DatabaseOptions {
  /** Whether a SQLite file that is missing is made. It is by default. */
  create?: boolean;
  /** How long a query waits for SQLite's lock, or for PostgreSQL's answer. */
  timeoutMs?: number;
}

export interface Database {
  sql: Sql;
  /** Gives `false` if the move's number is taken. */
  commitMove(row: MoveRow): Promise<boolean>;
  /** The same, and every process's listener is told. */
  commitAndAnnounce(row: MoveRow): Promise<boolean>;
  listen(listener: MoveListener): Promise<void>;
  close(): Promise<void>;
}

/** Why a database may be unable for now, by the codes of SQLite, PostgreSQL and the network. */
const OUTAGES: [trouble: DatabaseTrouble, codes: RegExp][] = [
  ['diskFull', /^(SQLITE_FULL|53100)$/],
  ['diskFailing', /^(SQLITE_IOERR|SQLITE_CANTOPEN|58030)/],
  ['locked', /^(SQLITE_BUSY|SQLITE_LOCKED|55P03)/],
  ['readOnly', /^(SQLITE_READONLY|25006)/],
  ['overloaded', /^53...$/],
  ['silent', /^(08...|57...|55000|25P03)$/],
  ['silent', /^E(CONN\w+|PIPE|TIMEDOUT|HOSTUNREACH|NETUNREACH|NOTFOUND|AI_AGAIN)$/],
];

/** The pg package gives these no code. */
const LOST_CONNECTION =
  /^(Connection terminated|Query read timeout|timeout exceeded|Client .* not queryable)/;

const codeOf = (error: unknown): string => String(Object(error).code);

/** The trouble, if the same request may work later. */
export const outageOf = (error: unknown): DatabaseTrouble | undefined =>
  LOST_CONNECTION.test(Object(error).message)
    ? 'silent'
    : OUTAGES.find(([, codes]) => codes.test(codeOf(error)))?.[0];

export const isLocked = (error: unknown): boolean => codeOf(error).startsWith('SQLITE_BUSY');

/** Whether a row's game or profile was deleted while the request was under way. */
export const isParentDeleted = (error: unknown): boolean =>
  ['23503', 'SQLITE_CONSTRAINT_FOREIGNKEY'].includes(codeOf(error));
