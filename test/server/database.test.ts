import { sql } from 'kysely';
import Libsql from 'libsql';
import { range } from '@/lib/lists';
import { openDatabase } from '@/server/database/openDatabase';
import { freshDatabase, sqliteDatabase } from './support/database';

let stored;
let opened;
beforeEach(async () => {
  stored = await freshDatabase();
  opened = [];
});
afterEach(async () => {
  jest.restoreAllMocks().useRealTimers();
  await Promise.all(opened.map((each) => each.close()));
  await stored.drop();
});

async function open(url = stored.url, options = {}) {
  const database = await openDatabase(url, options);
  opened.push(database);
  return database;
}

const game = (key) => ({ key, id: key, origin: 'match', setup: '{}', revision: 1, created_at: 0 });
const add = (db, ...keys) => db.insertInto('games').values(keys.map(game)).execute();
const keysIn = async (db) =>
  (await db.selectFrom('games').select('key').orderBy('key').execute()).map(({ key }) => key);

test('moves that are committed together each get their own answer', async () => {
  const database = await open();
  const move = (key) => database.commitMove({ game_key: key, number: 1, body: '{}', progress: null });
  const answers = async (...keys) =>
    (await Promise.allSettled(keys.map(move))).map(({ value = 'failed' }) => value);
  await add(database.sql, 'a', 'b', 'c');

  expect(await answers('a')).toEqual([true]);
  expect(await answers('b', 'a')).toEqual([true, false]);
  expect(await answers('c', 'deleted', 'a')).toEqual([true, 'failed', false]);
  expect(await database.sql.selectFrom('moves').selectAll().execute()).toHaveLength(3);
});

test('servers that start together on a new database all open it', async () => {
  const results = await Promise.allSettled(range(6).map(() => open()));
  expect(results.map(({ reason }) => reason)).toEqual(range(6).map(() => undefined));
  expect(await keysIn(opened[0].sql)).toEqual([]);
});

test('the event loop turns between any two queries, so an export or a sweep holds nobody up', async () => {
  const { sql: db } = await open();
  const order = [];
  setImmediate(() => order.push('another request'));
  for (const query of range(20)) await keysIn(db).then(() => order.push(query));
  expect(order.slice(0, -1)).toContain('another request');
});

test('a write waits for a lock without holding up reads, and goes through when it is released', async () => {
  const { sql: db } = await open(stored.url, { timeoutMs: 25_000 });
  const unlock = await stored.lock();
  const writing = add(db, 'a');
  expect([await keysIn(db), await keysIn(db)]).toEqual([[], []]);
  await unlock();
  await writing;
  expect(await keysIn(db)).toEqual(['a']);
});

test('a transaction that fails takes nobody else’s write with it, and is never seen', async () => {
  const { sql: db } = await open();
  let other;
  const failing = db.transaction().execute(async (own) => {
    await add(own, 'a');
    expect(await keysIn(db)).toEqual([]);
    other = add(db, 'b');
    await add(own, 'a');
  });
  await expect(failing).rejects.toMatchObject({ message: expect.stringMatching(/unique/i) });
  await other;
  expect(await keysIn((await open()).sql)).toEqual(['b']);
});

test('on SQLite, a read that finds the file locked is tried again on a new connection', async () => {
  const file = sqliteDatabase();
  const database = await openDatabase(file.url);
  // It happens only in the moment when another process recovers the log after a crash.
  const prepare = jest.spyOn(Libsql.prototype, 'prepare').mockImplementationOnce(() => {
    throw Object.assign(new Error('database is locked'), { code: 'SQLITE_BUSY_RECOVERY' });
  });
  expect(await keysIn(database.sql)).toEqual([]);
  expect(new Set(prepare.mock.contexts).size).toBe(2);
  await database.close();
  await file.drop();
});

test('on SQLite, other processes’ commits do not start a second catching up while one is under way', async () => {
  const file = sqliteDatabase();
  const [here, there] = [await openDatabase(file.url), await openDatabase(file.url)];
  jest.useFakeTimers({ doNotFake: ['setImmediate', 'nextTick'] });
  let finish;
  const listener = jest.fn(() => new Promise((resolve) => (finish = resolve)));
  await here.listen(listener);
  for (const key of ['a', 'b', 'c']) {
    await add(there.sql, key);
    await jest.advanceTimersByTimeAsync(1000);
  }
  expect(listener).toHaveBeenCalledTimes(1);
  finish();
  await jest.advanceTimersByTimeAsync(1000);
  expect(listener).toHaveBeenCalledTimes(2);
  await Promise.all([here.close(), there.close()]);
  await file.drop();
});

if (process.env.TEST_DATABASE_URL) {
  test.each([
    ['a query', (db, silence) => (silence(), keysIn(db))],
    [
      'a transaction, whose locks are then let go',
      (db, silence) => db.transaction().execute((own) => add(own, 'a').then(silence)),
    ],
  ])('a connection that goes silent is not used again after %s', async (_, act) => {
    const link = await stored.fragile();
    const { sql: db } = await open(link.url, { timeoutMs: 3000 });
    await sql`select 1`.execute(db);
    await expect(act(db, link.silence)).rejects.toThrow('Query read timeout');
    await add(db, 'a');
    expect(await keysIn(db)).toEqual(['a']);
    await opened.pop().close();
    await link.close();
  });
}
