import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { Migrator } from 'kysely';
import { MIGRATIONS } from '../../src/server/database/migrations';
import { connectDatabase } from '../../src/server/database/openDatabase';
import inFile from '../fixtures/server/version-1.db.json';
import stored from '../fixtures/server/version-1.json';
import { idOf, soloRecord } from '../support/records';
import { freshDatabase, sqliteDatabase } from './support/database';
import { serverFor } from './support/server';

const server = serverFor({ SIGN_IN: 'device' });

// The fixture stays for good. Its token, secret and code open nothing but these rows.
test('rows that version 1 wrote still give the replies that they gave', async () => {
  await server.query(async (sql) => {
    for (const [table, rows] of Object.entries(stored.tables))
      await sql.insertInto(table).values(rows).execute();
  });
  for (const { token, path, body } of stored.replies) {
    expect((await server.api.as(token).get(path)).body).toMatchObject(body);
  }
  const signedIn = await server.api.post('/sessions', {
    email: 'owl@example.org',
    code: stored.recoveryCode,
  });
  expect(signedIn.status).toBe(200);
});

// The build of version 1 made this file and was killed, so its last commits are still in the write-ahead log.
test('a SQLite file that version 1 left opens whole, and its games go on', async () => {
  const file = sqliteDatabase();
  for (const part of ['', '-wal']) {
    const packed = readFileSync(join(__dirname, `../fixtures/server/version-1.db${part}.gz`));
    writeFileSync(file.path + part, gunzipSync(packed));
  }
  await server.restart({ DATABASE_URL: file.url });
  const { api } = server;
  for (const { token, path, body } of inFile.replies) {
    expect((await api.as(token).get(path)).body).toMatchObject(body);
  }
  for (const { token, path, body } of inFile.nextMoves) {
    expect((await api.as(token).post(path, body)).body.moveCount).toBe(body.after + 1);
  }
  expect((await api.post('/sessions', { email: 'owl@example.org', code: inFile.recoveryCode })).status).toBe(
    200,
  );
  await server.restart();
  await file.drop();
});

test('of the attempts at a daily that version 1 counted, only the earliest still counts', async () => {
  const released = await freshDatabase();
  const { sql, close } = await connectDatabase(released.url, {});
  await new Migrator({ db: sql, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo('002-games');
  for (const [table, rows] of Object.entries(stored.tables))
    await sql.insertInto(table).values(rows).execute();
  const uploaded = stored.tables.games.find(({ origin }) => origin === 'device');
  const firstShotTimes = [20, 10, 30];
  for (const [index, time] of firstShotTimes.entries()) {
    const { moves, ...setup } = soloRecord(['A1'], { id: idOf(700 + index), daily: '2027-01-05' });
    const row = { ...uploaded, key: setup.id, id: setup.id, setup: JSON.stringify({ ...setup, moves: [] }) };
    await sql.insertInto('games').values(row).execute();
    const move = { game_key: row.key, number: 1, body: JSON.stringify({ ...moves[0], time }) };
    await sql.insertInto('moves').values(move).execute();
  }
  await close();

  await server.restart({ DATABASE_URL: released.url });
  for (const { token, path, body } of stored.replies.filter(({ path }) => /^\/\w+\/[\da-f-]+$/.test(path))) {
    expect((await server.api.as(token).get(path)).body).toMatchObject(body);
  }
  const owl = server.api.as(stored.replies[0].token);
  const games = await Promise.all(firstShotTimes.map((_, index) => owl.get(`/games/${idOf(700 + index)}`)));
  expect(games.map(({ body }) => body.record.practice)).toEqual([true, false, true]);
  await server.restart();
  await released.drop();
});
