import { existsSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { problemIn } from '@/formats/api/client';
import { freshId } from '@/lib/random';
import { openDatabase } from '@/server/database/openDatabase';
import { Streams } from '@/server/live/streams';
import { createGamesApi } from '@/services/api/gamesApi';
import { createHttp } from '@/services/api/http';
import { isTemporary } from '@/services/api/retry';
import { soloRecord } from '../support/records';
import { messageOf } from '../support/words';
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
    'Unknown key: a\ufffdb. rules may have width, height, ships, touching, salvo, shootAgain, announce.',
  ],
  ['/games', { kind: 'battleship', level: 'admiral' }, 'Unknown key: level. The body may have kind, rules.'],
  [
    '/matches/a/moves',
    { after: 0, cell: 'B7' },
    'Unknown key: cell. The body may have after, action, cells.',
  ],
  [
    '/matches/a/resign',
    { now: 1, constructor: 1 },
    'Unknown keys: now and constructor. This route takes no body.',
  ],
  ['/matches?name=Owls', {}, 'Unknown key: name. This route takes no query.'],
  ['/games', {}, 'kind is missing. The kind is battleship or minesweeper.'],
  ['/games', undefined, 'The body is missing. The kind is battleship or minesweeper.'],
  ['/sessions', {}, 'email is missing.'],
  ['/sessions', { email: 'me' }, 'email is not valid. An address looks like name@example.org.'],
  ['/games/a.b/moves', {}, 'id is not valid. It is not an id.'],
  [
    '/matches/a/join',
    { secret: 'x' },
    'secret is not valid. A secret is 32 to 100 random letters, digits and dashes.',
  ],
  [
    '/games/batch/upload',
    { games: [{ rename: 'x', record: {} }] },
    'games.0.rename is not valid. Use any of title, team1, team2, with commas between.',
  ],
  [
    '/matches',
    { rules: 'odd' },
    'rules is not valid. Rules are classic, salvo, russian, or an object with any of width, height, ships, touching, salvo, shootAgain, announce.',
  ],
])('POST %s with %j says: %s', async (path, sent, message) => {
  const player = await server.api.signIn();
  const { status, body } = await player.post(path, sent);
  expect({ status, body }).toMatchObject({ status: 400, body: { code: 'bad-request', message } });
  expect(messageOf(problemIn(body))).toBe(message);
});

describe('a refusal has its facts', () => {
  const clientOf = ({ token }) => createHttp(`${server.address}api/`).as(token);

  test('and the page takes those, without the message', async () => {
    const player = await server.api.signIn();
    const path = `games/${(await player.post('/games', { kind: 'battleship' })).body.id}/moves`;
    const move = { after: 5, action: 'fire', cells: ['A1'] };
    const facts = { why: 'moveCount', actual: 0, expected: 5 };
    expect((await player.post(`/${path}`, move)).body).toEqual({
      code: 'stale-move',
      message: 'The move count is 0, not 5. Fetch the game to catch up.',
      facts,
    });
    expect((await clientOf(player)('POST', path, move)).error).toEqual({ code: 'stale-move', ...facts });
  });

  test('in a batch too, with the place of the fault', async () => {
    const games = createGamesApi(clientOf(await server.api.signIn()));
    const [missing] = await games.downloadMany(['none']);
    expect(missing.error).toEqual({ code: 'not-found', why: 'game' });
    const record = soloRecord(['A1']);
    record.moves = [...record.moves, ...record.moves];
    const [{ error }] = await games.uploadMany([{ record, rename: '', create: 'always' }]);
    expect(error).toMatchObject({ places: expect.arrayContaining([{ kind: 'move', number: 2 }]) });
    expect(error).not.toHaveProperty('message');
  });

  test('which OpenAPI describes', async () => {
    const { responses } = (await server.api.get('/openapi.json')).body.paths['/api/games'].post;
    const { required, properties } = responses.default.content['application/json'].schema;
    expect(required).toEqual(['code', 'message', 'facts']);
    expect(Object.keys(properties.facts.properties)).toEqual(['why', 'places']);
  });
});

test('a server that is stopping refuses a new stream, in a way that the page retries', () => {
  const streams = new Streams(10);
  streams.checkRoom('match:a', 0);
  streams.close();
  const problem = { code: 'server-stopping' };
  expect(() => streams.checkRoom('match:a', 0)).toThrow(
    expect.objectContaining({ problem, statusCode: 503 }),
  );
  expect(isTemporary(problem)).toBe(true);
});

test('a database that must be there already is not made', async () => {
  const folder = join(tmpdir(), freshId());
  await expect(openDatabase(`file:${folder}/typo.db`, { create: false })).rejects.toThrow(
    /typo.db: there is no such file/,
  );
  expect(existsSync(folder)).toBe(false);
});
