import { once } from 'node:events';
import WebSocket from 'ws';
import { range } from '@/lib/lists';
import { MAX_ONLOOKERS, ONLOOKER, Streams } from '@/server/live/streams';
import { change, MAX_CHANGES } from '@/server/rooms/decisions';
import { roomReferee } from '@/server/rooms/room';
import { refusal } from './support/client';
import { freshDatabase } from './support/database';
import { startServerProcess } from './support/processes';
import { followRoom, makeRoom } from './support/rooms';
import { serverFor } from './support/server';

describe('with the default limits', () => {
  const server = serverFor({ SIGN_IN_RATE_LIMIT: '' });
  const { api } = server;
  afterEach(() => server.restart());

  test('200 players at one address join by the spoken code, follow and move, and the next is refused', async () => {
    const { path, invitation, start, watcher } = await makeRoom(api);
    const code = invitation.shortCode;
    const statuses = new Set();
    const noted = (reply) => (statuses.add(reply.status), reply);
    const players = await Promise.all(
      range(200).map(async (index) => {
        noted(await api.post('/invitations', { code }));
        noted(await api.as(code).get(`${path}/invitation`));
        return api.as(
          noted(await api.as(code).post(`${path}/players`, { name: `Team ${index}` })).body.secret,
        );
      }),
    );
    const followers = [...players, ...range(50).map(() => watcher)];
    const streams = await Promise.all(followers.map((each) => followRoom(each, path).then(noted)));
    await start();
    const move = { after: 0, action: 'fire', cells: ['A1'] };
    await Promise.all(players.map((player) => player.post(`${path}/moves`, move).then(noted)));
    expect(statuses).toEqual(new Set([200, 201]));
    await streams
      .at(-1)
      .reaches((room) => room?.players.every(({ moveCount, present }) => moveCount && present));
    expect((await api.as(code).post(`${path}/players`, { name: 'Late' })).body.facts).toEqual({
      why: 'full',
      max: 200,
    });
  }, 120_000);

  test('wrong codes use up one allowance, after which a right one tells nothing, but the link works', async () => {
    const { path, invitation, invited } = await makeRoom(api);
    const tries = (code) => [
      api.post('/invitations', { code }),
      api.as(code).get(`${path}/invitation`),
      api.as(code).post(`${path}/players`, { name: 'Owls' }),
    ];
    const wrong = (await Promise.all(range(25).flatMap(() => tries('AAAA-AAAA')))).map(refusal);
    expect(wrong.filter((each) => each === '404 not-found')).toHaveLength(60);
    const right = await Promise.all(tries(invitation.shortCode));
    expect(new Set(right.map(refusal))).toEqual(new Set(['429 too-many-requests']));
    expect((await invited.post(`${path}/players`, { name: 'Owls' })).status).toBe(201);
  });

  test('a racer is still served once their address is over its limit', async () => {
    await server.restart({ RATE_LIMIT: '5' });
    const { path, players, start, play } = await makeRoom(api, {}, ['Owls']);
    const strangers = await Promise.all(range(5).map(() => api.get(path)));
    expect(strangers.map(refusal)).toContain('429 too-many-requests');
    await start();
    expect((await play(players[0], ['A1']))[0].status).toBe(200);
  });
});

test('watchers and changes have limits of their own', () => {
  const streams = new Streams(5000);
  const watch = () => {
    streams.checkRoom('room:a', ONLOOKER);
    streams.open('room:a', { seat: ONLOOKER, outlet: { onClose() {}, end() {} } });
  };
  range(MAX_ONLOOKERS).forEach(watch);
  expect(watch).toThrow('At most 250 can watch');
  streams.checkRoom('room:a', 1);
  streams.close();

  const room = roomReferee.start({ createdAt: 0, settings: { kind: 'race' } });
  const lock = () => roomReferee.apply(room, change(room, { locked: true }, 0));
  range(MAX_CHANGES).forEach(lock);
  expect(lock).toThrow('2,000 times');
});

test('two processes serve one race, and kill -9 loses no seat and no move', async () => {
  const database = await freshDatabase();
  const [one, other] = await Promise.all(
    range(2).map(() => startServerProcess({ DATABASE_URL: database.url })),
  );
  try {
    const { path, players, watcher, start, play } = await makeRoom(one.api, {}, ['Owls', 'Otters']);
    const there = (client) => client.at(() => other.address);
    const stream = await followRoom(there(watcher), path);
    const socket = new WebSocket(`${one.address.replace('http', 'ws')}api${path}/socket`, [
      'hindsight',
      players[0].token,
    ]);
    expect(JSON.parse((await once(socket, 'message'))[0])).toMatchObject({ role: 'player', you: 1 });
    await start();
    await play(players[0], ['A1', 'B2']);
    await stream.reaches((room) =>
      room?.players.some(({ moveCount, present }) => moveCount === 2 && present),
    );
    await one.stop('SIGKILL');
    expect((await play(there(players[0]), ['C3']))[0].body.moveCount).toBe(3);
    stream.close();
  } finally {
    await Promise.all([one, other].map((each) => each.stop('SIGKILL')));
    await database.drop();
  }
}, 60_000);
