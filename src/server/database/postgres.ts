import { Kysely, PostgresDialect, type PostgresPoolClient } from 'kysely';
import { Client, DatabaseError, Pool, TypeOverrides, types, type ClientConfig, type PoolClient } from 'pg';
import { groupCommit, insertMoves } from './batches';
import type { Database, DatabaseOptions, MoveListener, Tables } from './database';

const MOVES_CHANNEL = 'hindsight_moves';

const RETRY_MS = 500;
const PROBE_MS = 20_000;

/** Holds a LISTEN connection open for as long as the server runs, through any outage. */
class MoveNotifications {
  private client?: Client;
  private timer?: NodeJS.Timeout;

  constructor(private readonly config: ClientConfig) {}

  async listen(listener: MoveListener): Promise<void> {
    const client = (this.client = new Client(this.config));
    const reconnect = (): void => {
      if (this.client !== client) return;
      void this.close();
      this.timer = setTimeout(() => void this.listen(listener), RETRY_MS);
    };
    client.on('error', reconnect).on('notification', ({ payload }) => listener(payload ?? null));
    try {
      await client.connect();
      await client.query(`LISTEN ${MOVES_CHANNEL}`);
    } catch {
      return reconnect();
    }
    if (this.client !== client) return;
    // A connection that only listens would never notice a network that silently drops it.
    this.timer = setInterval(() => client.query('SELECT 1').catch(reconnect), PROBE_MS);
    void listener(null);
  }

  async close(): Promise<void> {
    const { client } = this;
    this.client = undefined;
    clearTimeout(this.timer);
    await client?.end();
  }
}

const CONNECT_TIMEOUT_MS = 5_000;
const QUERY_TIMEOUT_MS = 15_000;

/** A lost connection fails its query, which is reported. Unheard, its event would also end the process. */
const ignore = (): void => undefined;

/**
 * After a query that got no answer, the connection may have been dropped without a word. The pool would
 * lend it out again for as long as requests keep coming, so it is closed.
 */
function discardedIfSilent(client: PoolClient): PostgresPoolClient {
  let silence: unknown;
  async function query(text: string, parameters: unknown[]): Promise<unknown> {
    // The rollback that follows must neither wait all over again nor hide the cause.
    if (silence) throw silence;
    return client.query(text, parameters).catch((error: unknown) => {
      if (!(error instanceof DatabaseError) || error.severity === 'FATAL') silence = error;
      throw error;
    });
  }
  return { query: query as PostgresPoolClient['query'], release: () => client.release(Boolean(silence)) };
}

export function openPostgres(url: string, { timeoutMs = QUERY_TIMEOUT_MS }: DatabaseOptions): Database {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const config: ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: timeoutMs,
    keepAlive: true,
    types: parsers,
  };
  const pool = new Pool({
    ...config,
    // PostgreSQL does not hear of a silent drop either, and would keep that transaction's locks for hours.
    onConnect: (client) =>
      client.on('error', ignore).query(`SET idle_in_transaction_session_timeout = ${timeoutMs}`),
  }).on('error', ignore);
  const sql = new Kysely<Tables>({
    dialect: new PostgresDialect({
      pool: { connect: async () => discardedIfSilent(await pool.connect()), end: () => pool.end() },
    }),
  });
  const notifications = new MoveNotifications(config);

  return {
    sql,
    commitMove: groupCommit((rows) => insertMoves(sql, rows).execute()),
    // In the same statement, so that no crash can come between a move and the news of it.
    commitAndAnnounce: groupCommit((rows) =>
      insertMoves(sql, rows)
        .returning(({ fn, val }) => fn('pg_notify', [val(MOVES_CHANNEL), 'game_key']).as('news'))
        .execute(),
    ),
    listen: (listener) => notifications.listen(listener),
    async close() {
      await Promise.all([notifications.close(), sql.destroy()]);
    },
  };
}
