import Libsql from 'libsql';
import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { Client } from 'pg';
import { freshId } from '@/lib/random';

const TABLES = ['profiles', 'sessions', 'games', 'moves'];

/** Each fault lasts until the function that it gives is called. */
export function sqliteDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
  const path = join(folder, 'test.db');
  const url = `file:${path}`;
  const fault = (start, end) => async () => {
    const other = new Libsql(path, { timeout: 10_000 });
    other.exec(start);
    return async () => other.exec(end) ?? other.close();
  };
  const lock = fault('BEGIN EXCLUSIVE', 'ROLLBACK');
  const writes = TABLES.flatMap((table) => ['insert', 'update', 'delete'].map((verb) => [table, verb]));
  const onEveryWrite = (statement) =>
    fault(
      `CREATE TABLE used_up (id INTEGER PRIMARY KEY AUTOINCREMENT); INSERT INTO used_up VALUES (${2n ** 63n - 1n});` +
        writes
          .map(([t, verb]) => `CREATE TRIGGER ${t}_${verb} BEFORE ${verb} ON ${t} BEGIN ${statement}; END;`)
          .join(''),
      writes.map(([t, verb]) => `DROP TRIGGER ${t}_${verb};`).join('') + 'DROP TABLE used_up',
    );
  let unlock;
  return {
    url,
    path,
    drop: async () => rmSync(folder, { recursive: true }),
    lock,
    // A table that has used up its ids gives a real SQLITE_FULL.
    fill: onEveryWrite('INSERT INTO used_up VALUES (NULL)'),
    abort: onEveryWrite("SELECT RAISE(ROLLBACK, 'the true cause')"),
    // A file goes away by being locked.
    fragile: async () => ({
      url,
      cut: async () => void (unlock = await lock()),
      mend: () => unlock(),
      close: async () => {},
    }),
  };
}

/** A relay to PostgreSQL that can drop its connections and refuse new ones, or let those it has go silent. */
async function relayTo(target: URL) {
  const sockets = new Set();
  const relay = createServer((near) => {
    const far = connect(Number(target.port), target.hostname);
    for (const socket of [near, far]) sockets.add(socket.on('error', () => socket.destroy()));
    near.pipe(far).pipe(near);
  });
  const listen = (port) => once(relay.listen(port, '127.0.0.1'), 'listening');
  await listen(0);
  const url = Object.assign(new URL(target), { hostname: '127.0.0.1', port: relay.address().port });
  const cut = async () => {
    relay.close();
    sockets.forEach((socket) => socket.destroy());
  };
  const silence = () => sockets.forEach((socket) => socket.unpipe().pause());
  return { url: url.href, cut, silence, mend: () => listen(Number(url.port)), close: cut };
}

async function postgresDatabase(cluster: string) {
  const name = `test_${freshId().replaceAll('-', '')}`;
  const run = async (statement) => {
    const client = new Client(cluster);
    await client.connect();
    await client.query(statement).finally(() => client.end());
  };
  await run(`CREATE DATABASE ${name}`);
  const url = Object.assign(new URL(cluster), { pathname: `/${name}` });
  const fault = (start, end) => async () => {
    const other = new Client(url.href);
    await other.connect();
    await other.query(start);
    return () => other.query(end).finally(() => other.end());
  };
  const onEveryWrite = (code) =>
    fault(
      `CREATE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN RAISE 'the true cause' USING ERRCODE = '${code}'; END $$;` +
        TABLES.map(
          (t) => `CREATE TRIGGER fail BEFORE INSERT OR UPDATE OR DELETE ON ${t} EXECUTE FUNCTION fail();`,
        ).join(''),
      'DROP FUNCTION fail CASCADE',
    );
  return {
    url: url.href,
    lock: fault(`BEGIN; LOCK ${TABLES} IN EXCLUSIVE MODE`, 'ROLLBACK'),
    fill: onEveryWrite('disk_full'),
    abort: onEveryWrite('raise_exception'),
    drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`),
    fragile: () => relayTo(url),
  };
}

/** An empty database: on the cluster at TEST_DATABASE_URL if that is set, and otherwise SQLite. */
export const freshDatabase = async () =>
  process.env.TEST_DATABASE_URL ? postgresDatabase(process.env.TEST_DATABASE_URL) : sqliteDatabase();
