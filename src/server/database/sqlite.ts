import { Kysely, SqliteAdapter, SqliteIntrospector, SqliteQueryCompiler } from 'kysely';
import { appendFileSync, existsSync, mkdirSync } from 'node:fs';
import { dirname, resolve } from 'node:path';
import { fileURLToPath } from 'node:url';
import { say } from '@/words/en/server';
import { groupCommit, insertMoves } from './batches';
import type { Database, DatabaseOptions, MoveListener, Tables } from './database';
import { SqliteFileDriver } from './sqliteDriver';

const OWNER_ONLY_FOLDER = 0o700;
const OWNER_ONLY_FILE = 0o600;
const LOCK_TIMEOUT_MS = 5_000;
const POLL_MS = 250;

/** Has Kysely migrate in one transaction, so that processes which start together take turns. */
class TransactionalAdapter extends SqliteAdapter {
  override get supportsTransactionalDdl(): boolean {
    return true;
  }
}

/** SQLite cannot notify, but it counts other processes' commits, and reading that count is nearly free. */
function watchOtherProcesses(driver: SqliteFileDriver, onChange: () => Promise<void>): NodeJS.Timeout {
  let seen = '';
  // Catching up on thousands of matches can outlast the interval, and the rounds must not pile up.
  let busy = false;
  return setInterval(async () => {
    if (busy) return;
    busy = true;
    try {
      const version = driver.dataVersion();
      if (version !== seen) await onChange();
      seen = version;
    } catch {
      seen = '';
    }
    busy = false;
  }, POLL_MS).unref();
}

export function openSqlite(
  url: string,
  { create = true, timeoutMs = LOCK_TIMEOUT_MS }: DatabaseOptions = {},
): Database {
  const path = url.startsWith('file:///') ? fileURLToPath(url) : resolve(url.slice('file:'.length));
  // A file that is there is left alone: to open and close it would drop this process's locks on it.
  if (!existsSync(path)) {
    if (!create) throw new Error(say('start.noSuchFile'));
    mkdirSync(dirname(path), { recursive: true, mode: OWNER_ONLY_FOLDER });
    appendFileSync(path, '', { mode: OWNER_ONLY_FILE });
  }

  const driver = new SqliteFileDriver(path, timeoutMs);
  const sql = new Kysely<Tables>({
    dialect: {
      createDriver: () => driver,
      createAdapter: () => new TransactionalAdapter(),
      createQueryCompiler: () => new SqliteQueryCompiler(),
      createIntrospector: (db) => new SqliteIntrospector(db),
    },
  });
  let listener: MoveListener | undefined;
  let watch: NodeJS.Timeout | undefined;
  return {
    sql,
    commitMove: groupCommit((rows) => insertMoves(sql, rows).execute()),
    commitAndAnnounce: groupCommit(async (rows) => {
      const inserted = await insertMoves(sql, rows).execute();
      for (const row of inserted) void listener?.(row.game_key);
      return inserted;
    }),
    async listen(added) {
      listener = added;
      watch = watchOtherProcesses(driver, () => added(null));
    },
    close() {
      clearInterval(watch);
      return sql.destroy();
    },
  };
}
