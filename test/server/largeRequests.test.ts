// Which work leaves the event loop, and that it gives the same answers there. The benchmark has the times.
import { once } from 'node:events';
import { range } from '@/lib/lists';
import { freshId } from '@/lib/random';
import { soloRecord } from '../support/records';
import { refusal } from './support/client';
import { CROWDED, damagedUploads, longRecord } from './support/largeGames';
import { serverFor } from './support/server';

const server = serverFor();

let player;
beforeEach(async () => {
  player = await server.api.signIn();
  server.largeTasks.length = 0;
});

const upload = (record) => player.put(`/games/${record.id}`, record);
const shortRecord = () => soloRecord(['A1', 'B2'], { id: freshId() });

test('usual games never need the second thread', async () => {
  const { id } = (await upload(shortRecord())).body.game;
  await player.post('/games', { kind: 'battleship', rules: 'russian' });
  await player.patch(`/games/${id}`, { title: 'Lunch' });
  expect((await player.get('/profile/export')).body.games).toHaveLength(2);
  expect((await player.delete('/profile')).status).toBe(204);
  expect(server.largeTasks).toEqual([]);
});

test('a long game is stored, read, renamed, exported and deleted on the second thread', async () => {
  const record = longRecord(3000);
  const path = `/games/${record.id}`;
  expect((await upload(record)).body).toMatchObject({ outcome: 'stored', game: { moveCount: 3000 } });
  const read = await player.get(path);
  expect([read.headers['content-type'], read.body.record]).toEqual([
    'application/json; charset=utf-8',
    record,
  ]);
  expect((await player.patch(path, { title: 'Lunch' })).body.name).toBe('Lunch');
  expect((await player.get('/profile/export')).body.games).toEqual([{ ...record, title: 'Lunch' }]);
  expect((await player.delete(path)).status).toBe(204);
  expect((await player.get(path)).status).toBe(404);
  expect(server.largeTasks.join()).toBe('uploadGame,gameJson,changeGame,gameJson,recordJson,deleteGame');
});

test('the second thread keeps up with moves made on the first, and hides the mines', async () => {
  const { id } = (await player.post('/games', { kind: 'minesweeper', width: 99, height: 99, mines: 3000 }))
    .body;
  expect((await player.get(`/games/${id}`)).body.moveCount).toBe(0);
  await player.post(`/games/${id}/moves`, { after: 0, action: 'open', cells: ['E5'] });
  expect((await player.get(`/games/${id}`)).body).toMatchObject({ moveCount: 1, record: { layout: null } });
  expect(server.largeTasks).toEqual(['gameJson', 'gameJson']);
});

test('the search for a crowded fleet runs on the second thread, and its refusal comes back whole', async () => {
  for (const [path, body] of [
    ['/games', { kind: 'battleship' }],
    ['/matches', {}],
  ]) {
    const reply = await player.post(path, { ...body, rules: CROWDED });
    expect([refusal(reply), reply.body.message]).toEqual([
      '422 no-layout-found',
      expect.stringMatching('14x14'),
    ]);
    expect(reply.body.facts).toMatchObject({ width: 14, height: 14 });
  }
  expect(server.largeTasks).toEqual(['newHostedGame', 'placeFleet']);
});

test('a profile is deleted in parts, all of it and nobody else’s', async () => {
  const kept = shortRecord();
  const other = await server.api.signIn();
  await other.put(`/games/${kept.id}`, kept);
  const before = await server.dump();
  player = await server.api.signIn();
  await Promise.all([longRecord(2500), ...range(120).map(shortRecord)].map(upload));
  expect((await player.delete('/profile')).status).toBe(204);
  expect(server.largeTasks).toEqual(['uploadGame', 'deleteGames']);
  expect(await server.dump()).toBe(before);
});

test('a full disk is named from the second thread too', async () => {
  const end = await server.database().fill();
  const reply = await upload(longRecord(3000)).finally(end);
  expect([reply.status, reply.body.message]).toEqual([503, expect.stringMatching('disk is full')]);
});

test('a thread that has died is replaced', async () => {
  await upload(longRecord(3000));
  const { thread } = server;
  thread.emit('error', new Error('out of memory'));
  thread.postMessage(null);
  await once(thread, 'exit');
  expect((await upload(longRecord(3000))).status).toBe(200);
});

const { id, bodies } = damagedUploads();
test.each([
  ['1.5 million ships', '413 too-large', /values/],
  ['1.5 million placements', '413 too-large', /values/],
  ['340,000 ships', '422 damaged-record', /rules.ships.* is over the limit/],
  ['20,000 empty moves', '422 damaged-record', /moves\[0\].seat/],
  ['6,000 volleys of numbers', '422 damaged-record', /moves\[0\].seat/],
  ['3 million brackets', '422 too-deep', /nested deeper/],
  ['500,000 keys', '413 too-large', /keys/],
])('an upload of %s is refused by name', async (name, status, cause) => {
  const reply = await player.put(`/games/${id}`, bodies[name]);
  expect([refusal(reply), reply.body.message]).toEqual([status, expect.stringMatching(cause)]);
});

test('an upload that is cut off is not JSON, whatever its size', async () => {
  for (const record of [shortRecord(), longRecord(3000)]) {
    const reply = await player.put(`/games/${record.id}`, JSON.stringify(record).slice(0, -1));
    expect([reply.status, reply.body.message]).toEqual([400, 'The body is not valid JSON.']);
  }
});
