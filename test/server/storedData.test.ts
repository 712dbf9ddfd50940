import { Migrator } from 'kysely';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import { labelOf } from '@/formats/record/summarise';
import { MIGRATIONS } from '@/server/database/migrations';
import { connectDatabase } from '@/server/database/openDatabase';
import inFile from '../fixtures/server/version-1.db.json';
import stored from '../fixtures/server/version-1.json';
import second from '../fixtures/server/version-2.db.json';
import { idOf, soloRecord } from '../support/records';
import { refusal } from './support/client';
import { freshDatabase, sqliteDatabase } from './support/database';
import { makeRoom } from './support/rooms';
import { MINUTE, serverFor } from './support/server';

const server = serverFor({ SIGN_IN: 'device' });

function unpack(version) {
  const file = sqliteDatabase();
  for (const part of ['', '-wal']) {
    const packed = readFileSync(join(__dirname, `../fixtures/server/${version}.db${part}.gz`));
    writeFileSync(file.path + part, gunzipSync(packed));
  }
  return file;
}

async function rowsOfVersion1() {
  const released = await freshDatabase();
  const { sql, close } = await connectDatabase(released.url, {});
  await new Migrator({ db: sql, provider: { getMigrations: async () => MIGRATIONS } }).migrateTo('002-games');
  for (const [table, rows] of Object.entries(stored.tables))
    await sql.insertInto(table).values(rows).execute();
  return { released, sql, close };
}

// The fixture stays for good. Its token, secret and code open nothing but these rows.
test('rows that version 1 wrote still give the replies that they gave', async () => {
  const { released, close } = await rowsOfVersion1();
  await close();
  await server.restart({ DATABASE_URL: released.url });
  for (const { token, path, body } of stored.replies) {
    expect((await server.api.as(token).get(path)).body).toMatchObject(body);
  }
  const signedIn = await server.api.post('/sessions', {
    email: 'owl@example.org',
    code: stored.recoveryCode,
  });
  expect(signedIn.status).toBe(200);
  await server.restart();
  await released.drop();
});

// The build of version 1 made this file and was killed, so its last commits are still in the write-ahead log.
test('a SQLite file that version 1 left opens whole, and its games go on', async () => {
  const file = unpack('version-1');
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

test('a database from before rooms holds one, and its other games outlast it', async () => {
  const { released, close } = await rowsOfVersion1();
  await close();
  await server.restart({ DATABASE_URL: released.url });
  const { room, start } = await makeRoom(server.api, {}, ['Owls']);
  expect((await start()).body.round).toBe(1);
  await server.restart();
  const { sql, close: disconnect } = await connectDatabase(released.url, {});
  await sql.deleteFrom('games').where('id', '=', room.id).execute();
  const kept = await sql.selectFrom('games').select('origin').distinct().execute();
  expect(kept.map(({ origin }) => origin).sort()).toEqual(['device', 'match', 'server']);
  await disconnect();
  await released.drop();
});

test('of the attempts at a daily that version 1 counted, only the earliest still counts', async () => {
  const { released, sql, close } = await rowsOfVersion1();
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

/** The file's rows in version 2's tables, in the kind of database that is under test. */
async function copyOfVersion2() {
  const [file, copy] = [unpack('version-2'), await freshDatabase()];
  const [from, to] = [await connectDatabase(file.url, {}), await connectDatabase(copy.url, {})];
  const provider = { getMigrations: async () => MIGRATIONS };
  await new Migrator({ db: to.sql, provider }).migrateTo('004-match-clocks');
  for (const table of [
    'profiles',
    'sessions',
    'games',
    'moves',
    'deletions',
    'attempts',
    'processes',
    'presence',
  ]) {
    const rows = await from.sql.selectFrom(table).selectAll().execute();
    await to.sql.insertInto(table).values(rows).execute();
  }
  await Promise.all([from.close(), to.close()]);
  await file.drop();
  return copy;
}

// The build of version 2 was killed in the middle of a match with 30 seconds for each move. Its replies are
// kept without what depends on when they are read: the clocks, and who is present.
test.each([
  ['SQLite file', () => unpack('version-2')],
  ['set of rows', copyOfVersion2],
])('the %s that version 2 left opens whole, and its games, codes and offers go on', async (_, open) => {
  const { killedAt, replies, nextMoves, codes, deleted, invitation, rematch } = second;
  const database = await open();
  await server.stop();
  server.time = killedAt + 5 * MINUTE;
  await server.restart({ DATABASE_URL: database.url });
  const { api } = server;
  for (const { token, path, body } of replies) {
    expect((await api.as(token).get(path)).body).toMatchObject(body);
  }
  for (const { token, path, body } of nextMoves) {
    expect((await api.as(token).post(path, body)).body.moveCount).toBe(body.after + 1);
  }
  for (const code of [codes.device, codes.recovery]) {
    expect((await api.post('/sessions', { email: 'owl@example.org', code })).status).toBe(200);
  }
  const sentAgain = await api
    .as(deleted.token)
    .put(`/games/${deleted.id}?create=unless-deleted`, soloRecord(['A1'], { id: deleted.id }));
  expect(refusal(sentAgain)).toBe('404 game-deleted');
  expect((await api.post('/invitations', { code: invitation.shortCode })).body.id).toBe(invitation.id);
  expect((await api.as(invitation.code).post(`/matches/${invitation.id}/join`, {})).status).toBe(200);
  expect((await api.as(rematch.token).post(`${rematch.path}/rematch`)).body.id).toBe(rematch.id);
  await server.restart();
  await database.drop();
});

test('the summaries that version 2 stored hold facts, and no English', async () => {
  const database = await copyOfVersion2();
  await server.restart({ DATABASE_URL: database.url });
  const { sql, close } = await connectDatabase(database.url, {});
  const rows = await sql.selectFrom('games').selectAll().where('summary', 'is not', null).execute();
  await close();
  expect(rows.length).toBeGreaterThan(1);
  for (const { setup, summary } of rows) {
    expect(JSON.parse(summary)).toMatchObject(labelOf(JSON.parse(setup)));
    expect(Object.keys(JSON.parse(summary)).filter((key) => ['name', 'variant'].includes(key))).toEqual([]);
  }
  await server.restart();
  await database.drop();
});
