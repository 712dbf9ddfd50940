import { createServer } from '../../../src/server/createServer';
import { openDatabase } from '../../../src/server/database/openDatabase';
import { clientOf } from './client';
import { freshDatabase } from './database';
import { serverOptions } from './options';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A server in this process for the tests of the enclosing block, with a clock that they move. */
export function serverFor(env = {}) {
  let instance;
  let database;
  const server = {
    address: '',
    time: Date.UTC(2030, 0, 1),
    logs: [],
    api: clientOf(() => server.address),
    async restart(changes = {}) {
      await instance?.close();
      instance = await createServer({
        ...serverOptions({ DATABASE_URL: database.url, ...env, ...changes }),
        now: () => server.time,
        log: { write: (line) => server.logs.push(line) },
      });
      server.address = `${await instance.listen({ host: '127.0.0.1', port: 0 })}/`;
    },
    async query(run) {
      const direct = await openDatabase(database.url);
      return run(direct.sql).finally(() => direct.close());
    },
    /** Everything stored, as text. */
    dump: () =>
      server.query(async (sql) => {
        const tables = ['profiles', 'sessions', 'games', 'moves'];
        return JSON.stringify(
          await Promise.all(tables.map((table) => sql.selectFrom(table).selectAll().execute())),
        );
      }),
  };
  beforeAll(async () => {
    database = await freshDatabase();
    await server.restart();
  });
  afterAll(async () => {
    await instance.close();
    await database.drop();
  });
  return server;
}
