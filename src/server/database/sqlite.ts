import { closeSync, existsSync, mkdirSync, openSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { Kysely, SqliteDialect, type SqliteDatabase, type SqliteStatement } from 'kysely';
import Libsql from 'libsql';
import { LRUCache } from 'lru-cache';
import { groupCommit, insertMoves } from './batches';
import type { Database, MoveListener, Tables } from './types';

const OWNER_ONLY_FOLDER = 0o700;
const OWNER_ONLY_FILE = 0o600;
const KEPT_STATEMENTS = 100;
const POLL_MS = 250;

// FULL syncs the log at every commit, so an acknowledged move outlives a power cut as well as a crash.
const PRAGMAS = ['busy_timeout = 2000', 'journal_mode = WAL', 'synchronous = FULL', 'foreign_keys = ON'];

const pathOf = (url: string): string =>
  url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.slice('file:'.length));

function connect(path: string): SqliteDatabase {
  mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
  closeSync(openSync(path, 'a', OWNER_ONLY_FILE));
  const connection = new Libsql(path);
  for (const pragma of PRAGMAS) connection.exec(`PRAGMA ${pragma}`);

  // Kysely prepares every query afresh, and libsql frees a statement only when it is collected.
  const statements = new LRUCache<string, SqliteStatement>({
    max: KEPT_STATEMENTS,
    memoMethod: (text) => connection.prepare(text) as SqliteStatement,
  });
  return { prepare: (text) => statements.memo(text), close: () => void connection.close() };
}

/** SQLite cannot notify, but it counts other processes' commits, and reading that count is nearly free. */
function watchOtherProcesses(connection: SqliteDatabase, onChange: () => void): NodeJS.Timeout {
  let seen = '';
  return setInterval(() => {
    try {
      const version = JSON.stringify(connection.prepare('PRAGMA data_version').all([]));
      if (version !== seen) onChange();
      seen = version;
    } catch {
      seen = '';
    }
  }, POLL_MS).unref();
}

export function openSqlite(url: string, create = true): Database {
  const path = pathOf(url);
  if (!create && !existsSync(path)) throw new Error('there is no such file');
  const connection = connect(path);
  const sql = new Kysely<Tables>({ dialect: new SqliteDialect({ database: connection }) });
  let listener: MoveListener | undefined;
  const watch = watchOtherProcesses(connection, () => listener?.(null));
  return {
    sql,
    commitMove: groupCommit((rows) => insertMoves(sql, rows).execute()),
    commitAndAnnounce: groupCommit(async (rows) => {
      const inserted = await insertMoves(sql, rows).execute();
      for (const row of inserted) listener?.(row.game_key);
      return inserted;
    }),
    listen: async (added) => void (listener = added),
    close() {
      clearInterval(watch);
      return sql.destroy();
    },
  };
}
