import { MAX_BATCH_BYTES } from '@/formats/api/client';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { checked, idOf, soloRecord } from '../support/records';
import { freshEmail, refusal } from './support/client';
import { devicesOf } from './support/devices';
import { longRecord } from './support/largeGames';
import { serverFor } from './support/server';

const game = (number, cells = ['A1']) => soloRecord(cells, { id: idOf(number) });
const games = (count) => range(count).map((index) => checked(game(index + 1)));
const codesIn = ({ body }) => body.results.map((result) => (result.ok ? 'ok' : result.error.code));

/** Gives a function that lists the requests made since it was last called. */
function watchRequests() {
  const { mock } = jest.spyOn(globalThis, 'fetch');
  return () => mock.calls.splice(0).map(([url, { body }]) => ({ path: new URL(url).pathname, body }));
}

describe('the batch routes', () => {
  const server = serverFor();
  let player;
  beforeEach(async () => (player = await server.api.signIn()));
  const batch = (name, items, caller = player) => caller.post(`/games/batch/${name}`, { games: items });

  test('answer for each game as its own route would, and a refusal stops no other', async () => {
    const uploaded = await batch('upload', [
      { record: game(1) },
      { record: { ...game(2), moves: 7 } },
      { record: game(3), create: 'never' },
      { record: game(1, ['B2']) },
    ]);
    expect(codesIn(uploaded)).toEqual(['ok', 'damaged-record', 'not-found', 'ok']);
    expect(uploaded.body.results[3].value.outcome).toBe('forked');

    const read = await batch('read', [{ id: idOf(2) }, { id: idOf(1) }]);
    expect(codesIn(read)).toEqual(['not-found', 'ok']);
    expect(read.body.results[1].value).toEqual((await player.get(`/games/${idOf(1)}`)).body);

    const deleted = await batch('delete', [{ id: idOf(1), revision: 9 }, { id: idOf(1) }, { id: idOf(1) }]);
    expect(codesIn(deleted)).toEqual(['stale-move', 'ok', 'not-found']);
  });

  test('show no secret, and no other profile’s game', async () => {
    const { id } = (await player.post('/games', { kind: 'battleship' })).body;
    const stranger = await server.api.signIn();
    for (const name of ['read', 'delete'])
      expect(codesIn(await batch(name, [{ id }], stranger))).toEqual(['not-found']);
    expect((await batch('read', [{ id }])).body.results[0].value.record.seats[1].layout).toBeNull();
  });

  test.each(['read', 'upload', 'delete'])('%s refuses a stranger, and too much at once', async (name) => {
    const item = name === 'upload' ? { record: {} } : { id: idOf(1) };
    expect(refusal(await batch(name, [item], server.api))).toBe('401 not-signed-in');
    expect(refusal(await batch(name, Array(51).fill(item)))).toBe('400 bad-request');
    expect(refusal(await batch(name, ['x'.repeat(MAX_BATCH_BYTES)]))).toBe('413 too-large');
  });

  test('a long reply stops early', async () => {
    const record = longRecord(3000);
    await player.put(`/games/${record.id}`, record);
    const codes = codesIn(await batch('read', Array(50).fill({ id: record.id })));
    expect(codes.length).toBeLessThan(50);
    expect(new Set(codes)).toEqual(new Set(['ok']));
  });
});

describe('sync', () => {
  const openDevice = devicesOf(serverFor());

  test('sends, fetches and deletes a library in a few requests', async () => {
    const email = freshEmail();
    const [phone, laptop] = [await openDevice(email), await openDevice(email)];
    for (const device of [phone, laptop]) await device.syncAll();
    const requests = watchRequests();
    async function costOf(device) {
      expect((await device.sync.run('all')).problem).toBeNull();
      return requests().filter(({ path }) => path.startsWith('/api/games')).length;
    }
    await phone.library.adoptAll(games(100));
    expect([await costOf(phone), await costOf(laptop)]).toEqual([3, 3]);
    expect(unwrap(await laptop.library.listAll())).toHaveLength(100);

    // Signed out meanwhile, or the first deletions would be sent before the last are made.
    await laptop.owners.signOut(false);
    await Promise.all(range(100).map((index) => laptop.library.remove(idOf(index + 1))));
    await laptop.owners.signIn({ email }, false);
    expect([await costOf(laptop), await costOf(phone)]).toEqual([5, 3]);
    expect(unwrap(await phone.library.listAll())).toEqual([]);
  });

  test('carries games that are too long for one batch, or for one reply', async () => {
    const email = freshEmail();
    const [phone, laptop] = [await openDevice(email), await openDevice(email)];
    const lengths = [1, 1500, 1500, 9000, 1, 9000, 9000, 9000];
    await phone.library.adoptAll(
      lengths.map((length, index) => checked({ ...longRecord(length), id: idOf(index + 1) })),
    );
    for (const device of [phone, laptop]) expect((await device.sync.run('all')).problem).toBeNull();
    const fetched = unwrap(await laptop.library.listAll()).map(({ moveCount }) => moveCount);
    expect(fetched.sort()).toEqual(lengths.sort());
  });
});

describe('a full profile', () => {
  const server = serverFor({ MAX_GAMES: '3' });
  const openDevice = devicesOf(server);
  const full = { gameCount: 3, problem: { code: 'too-many-games' } };
  const sentIn = (requests) =>
    requests.filter(({ path }) => path.endsWith('upload')).flatMap(({ body }) => JSON.parse(body).games);

  async function overfilled(count) {
    const player = await server.api.signIn();
    const device = await openDevice();
    await device.library.adoptAll(games(count));
    const requests = watchRequests();
    await device.signIn(player.email);
    await device.syncAll();
    return { player, device, requests };
  }

  test('is sent one batch, and then only what it can take', async () => {
    const { device, requests } = await overfilled(120);
    expect(sentIn(requests())).toHaveLength(50);
    expect(await device.sync.run('all')).toMatchObject(full);
    expect(requests()).toHaveLength(1);

    for (const number of [1, 100]) await device.library.save(checked(game(number, ['A1', 'B1'])));
    expect(await device.sync.run('changed')).toMatchObject(full);
    expect(sentIn(requests()).map(({ record }) => record.id)).toEqual([idOf(1)]);
  });

  test.each([
    ['here', 'changed', ({ device }) => device.library.remove(idOf(1))],
    ['elsewhere', 'all', ({ player }) => player.delete(`/games/${idOf(1)}`)],
  ])('takes a refused game once another is deleted %s', async (_, scope, makeRoom) => {
    const story = await overfilled(4);
    expect(story.device.syncState()).toMatchObject(full);
    await makeRoom(story);
    expect(await story.device.sync.run(scope)).toMatchObject({ gameCount: 3, problem: null });
    expect((await story.player.get(`/games/${idOf(4)}`)).status).toBe(200);
  });
});
