import { Kysely, PostgresDialect } from 'kysely';
import { Pool, TypeOverrides, types, type ClientConfig } from 'pg';
import { groupCommit, insertMoves } from './groupCommit';
import { NEWS_CHANNEL, PostgresNews } from './postgresNews';
import type { Database, Tables } from './types';

const CONNECT_TIMEOUT_MS = 5_000;
const QUERY_TIMEOUT_MS = 15_000;

/** A lost connection fails its query, which is reported. Unheard, its event would also end the process. */
const ignore = (): void => undefined;

export function openPostgres(url: string): Database {
  const parsers = new TypeOverrides();
  parsers.setTypeParser(types.builtins.INT8, Number);
  const config: ClientConfig = {
    connectionString: url,
    connectionTimeoutMillis: CONNECT_TIMEOUT_MS,
    query_timeout: QUERY_TIMEOUT_MS,
    keepAlive: true,
    types: parsers,
  };
  const pool = new Pool(config).on('error', ignore).on('connect', (client) => client.on('error', ignore));
  const sql = new Kysely<Tables>({ dialect: new PostgresDialect({ pool }) });
  const news = new PostgresNews(config);

  return {
    sql,
    commitMove: groupCommit((rows) => insertMoves(sql, rows).execute()),
    // In the same statement, so that no crash can come between a move and the news of it.
    commitAndAnnounce: groupCommit((rows) =>
      insertMoves(sql, rows)
        .returning(({ fn, val }) => fn('pg_notify', [val(NEWS_CHANNEL), 'game_key']).as('news'))
        .execute(),
    ),
    listen: (listener) => news.listen(listener),
    async close() {
      await Promise.all([news.close(), sql.destroy()]);
    },
  };
}
