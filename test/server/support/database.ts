import { once } from 'node:events';
import { mkdtempSync, rmSync } from 'node:fs';
import { connect, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Libsql from 'libsql';
import { Client } from 'pg';
import { freshId } from '../../../src/lib/uuid';

export function sqliteDatabase() {
  const folder = mkdtempSync(join(tmpdir(), 'hindsight-'));
  const path = join(folder, 'test.db');
  const url = `file:${path}`;
  let holder;
  return {
    url,
    drop: async () => rmSync(folder, { recursive: true }),
    // A file goes away by being locked.
    fragile: async () => ({
      url,
      cut: async () => void (holder = new Libsql(path)).exec('BEGIN EXCLUSIVE'),
      mend: async () => void holder.exec('ROLLBACK'),
      close: async () => holder?.close(),
    }),
  };
}

/** A relay to PostgreSQL that can drop its connections and refuse new ones. */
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
  return { url: url.href, cut, mend: () => listen(Number(url.port)), close: cut };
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
  return {
    url: url.href,
    drop: () => run(`DROP DATABASE ${name} WITH (FORCE)`),
    fragile: () => relayTo(url),
  };
}

/** An empty database: on the cluster at TEST_DATABASE_URL if that is set, and otherwise SQLite. */
export const freshDatabase = async () =>
  process.env.TEST_DATABASE_URL ? postgresDatabase(process.env.TEST_DATABASE_URL) : sqliteDatabase();
