import { createServer } from '@/server/createServer';
import { openDatabase } from '@/server/database/openDatabase';
import { clientOf } from './client';
import { freshDatabase } from './database';
import { serverOptions } from './options';

export const MINUTE = 60_000;
export const DAY = 24 * 60 * MINUTE;

/** A server in this process for the tests of the enclosing block, with a clock that they move. */
export function serverFor(env = {}, { impatient = false, beatMs = undefined } = {}) {
  let instance;
  let database;
  const server = {
    address: '',
    time: Date.UTC(2030, 0, 1),
    logs: [],
    /** The names of the tasks that went to the second thread. */
    largeTasks: [],
    thread: undefined,
    database: () => database,
    api: clientOf(() => server.address),
    stop: () => instance.close(),
    async restart(changes = {}) {
      await instance?.close();
      // An impatient server gives up on a lock at once, and still waits for a slow query.
      const url = database.url + (impatient && !database.path ? '?options=-c%20lock_timeout%3D20' : '');
      const options = serverOptions({ DATABASE_URL: url, ...env, ...changes });
      instance = await createServer({
        ...options,
        databaseTimeoutMs: impatient && database.path ? 20 : undefined,
        startTaskThread(wanted) {
          const thread = (server.thread = options.startTaskThread(wanted));
          const post = thread.postMessage.bind(thread);
          thread.postMessage = (task) => {
            if (task) server.largeTasks.push(task.name);
            post(task);
          };
          return thread;
        },
        beatMs,
        now: () => server.time,
        log: { write: (line) => server.logs.push(line) },
      });
      server.address = `${await instance.listen({ host: '127.0.0.1', port: 0 })}/`;
    },
    async query(run) {
      const direct = await openDatabase(database.url);
      return run(direct.sql).finally(() => direct.close());
    },
    /** Time passes with another process alive all along, so none of it is an outage. */
    async pass(milliseconds) {
      const beat_at = server.time + milliseconds;
      await server.query((sql) =>
        sql
          .insertInto('processes')
          .values({ id: 'neighbour', beat_at })
          .onConflict((conflict) => conflict.column('id').doUpdateSet({ beat_at }))
          .execute(),
      );
      server.time = beat_at;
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
    // As the command does. After an aborted stream, fetch opens a connection that it never uses or closes.
    const grace = setTimeout(() => instance.server.closeAllConnections(), 1000);
    await instance.close();
    clearTimeout(grace);
    await database.drop();
  });
  return server;
}
