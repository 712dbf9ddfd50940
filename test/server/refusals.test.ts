import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { freshId } from '@/lib/random';
import { openDatabase } from '@/server/database/openDatabase';
import { Streams } from '@/server/matches/streams';
import { isTemporary } from '@/services/api/retry';
import { serverFor } from './support/server';

const server = serverFor();

test.each([
  ['/games', { kind: 'battleship', width: 12, salvo: true }, 'width and salvo belong under rules.'],
  ['/matches', { touching: false }, 'touching belongs under rules.'],
  ['/games', { kind: 'minesweeper', width: 9, height: 9 }, 'mines is missing.'],
  [
    '/games',
    { kind: 'minesweeper', width: 9, height: 9, mines: '9' },
    'mines is not valid. Expected number, received string.',
  ],
  [
    '/games',
    { kind: 'battleship', rules: { 'a\u202eb': 1 } },
    'rules is not valid. Unrecognized key: "a\ufffdb".',
  ],
  ['/games', {}, 'kind is missing. The kind is battleship or minesweeper.'],
  ['/games', undefined, 'The body is missing. The kind is battleship or minesweeper.'],
  ['/sessions', {}, 'email is missing.'],
])('POST %s with %j says: %s', async (path, sent, message) => {
  const player = await server.api.signIn();
  expect(await player.post(path, sent)).toMatchObject({
    status: 400,
    body: { code: 'bad-request', message },
  });
});

test('a server that is stopping refuses a new stream, in a way that the page retries', () => {
  const streams = new Streams(null, 10);
  streams.checkRoom('match:a', 0);
  streams.close();
  const error = { code: 'server-stopping', statusCode: 503 };
  expect(() => streams.checkRoom('match:a', 0)).toThrow(expect.objectContaining(error));
  expect(isTemporary(error)).toBe(true);
});

test('a database that must be there already is not made', async () => {
  const folder = join(tmpdir(), freshId());
  await expect(openDatabase(`file:${folder}/typo.db`, { create: false })).rejects.toThrow(
    /typo.db: there is no such file/,
  );
  expect(existsSync(folder)).toBe(false);
});
