import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import inFile from '../fixtures/server/version-1.db.json';
import stored from '../fixtures/server/version-1.json';
import { sqliteDatabase } from './support/database';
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
