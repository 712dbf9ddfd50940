import stored from '../fixtures/server/version-1.json';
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
