import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { openDatabase } from '@/server/database/openDatabase';
import { refusal } from './support/client';
import { freshDatabase } from './support/database';
import { invite, playOut, startMatch } from './support/matches';
import { startServerProcess } from './support/processes';

const FIELD = { kind: 'minesweeper', width: 100, height: 100, mines: 10 };

let database;
let running;
beforeEach(async () => {
  database = await freshDatabase();
  running = [];
});
afterEach(async () => {
  await Promise.all(running.map((server) => server.stop('SIGKILL')));
  await database.drop();
});

async function start(url = database.url) {
  const server = await startServerProcess({ DATABASE_URL: url });
  running.push(server);
  return server;
}

const flag = (player, id, after, cell = after) =>
  player.post(`/games/${id}/moves`, { after, action: 'flag', cells: [cellName(FIELD, cell)] });

test('kill -9 during play loses no acknowledged move, and SIGTERM stops cleanly', async () => {
  const killed = await start();
  const player = await killed.api.signIn();
  const games = await Promise.all(
    range(4).map(async () => ({ ...(await player.post('/games', FIELD)).body })),
  );
  const players = games.map(async (game) => {
    for (;;) {
      game.moveCount = (await flag(player, game.id, game.moveCount)).body.moveCount;
      if (game.moveCount === 40) void killed.stop('SIGKILL');
    }
  });
  await Promise.allSettled(players);
  expect(Math.max(...games.map(({ moveCount }) => moveCount))).toBeGreaterThanOrEqual(40);

  const server = await start();
  const back = player.at(() => server.address);
  for (const { id, moveCount: acknowledged } of games) {
    const { moveCount } = (await back.get(`/games/${id}`)).body;
    // One more may have been committed with its reply still on the way.
    expect([acknowledged, acknowledged + 1]).toContain(moveCount);
    expect((await flag(back, id, moveCount)).status).toBe(200);
  }

  const { host, path } = await invite(server.api);
  const stream = await host.follow(`${path}/events`);
  expect(await server.stop('SIGTERM')).toBe(0);
  await stream.closed;
});

test('when the database goes away, moves are refused; when it is back, the match goes on', async () => {
  const link = await database.fragile();
  const server = await start(link.url);
  const { path, first, second } = await startMatch(server.api);
  const fire = () => first.post(`${path}/moves`, { after: 0, cells: ['A1'] });
  await link.cut();
  const refused = await fire();
  expect(refusal(refused)).toBe('503 database-unavailable');
  expect(refused.text).not.toMatch(/\.ts|ECONN|SQLITE/);

  await link.mend();
  expect((await first.get(path)).body.moveCount).toBe(0);
  const stream = await second.follow(`${path}/events`);
  await stream.until(({ moveCount }) => moveCount === 0);
  expect((await fire()).status).toBe(200);
  await stream.until(({ moveCount }) => moveCount === 1);
  await link.close();
}, 60_000);

test('two processes share one database: a match, its events, a race and a sign-out', async () => {
  const here = await start();
  const there = await start();
  const match = await startMatch(here.api);
  const second = match.second.at(() => there.address);
  const streams = await Promise.all([match.first, second].map((seat) => seat.follow(`${match.path}/events`)));
  await playOut({ ...match, second });
  for (const stream of streams) {
    await stream.until(({ phase }) => phase === 'over');
    expect(stream.events.flatMap(({ shots }) => shots).map(({ turn }) => turn - 1)).toEqual(range(33));
  }

  const player = await here.api.signIn();
  const devices = [player, player.at(() => there.address)];
  const { id } = (await player.post('/games', FIELD)).body;
  const played = [];
  for (const after of range(20)) {
    const replies = await Promise.all(
      devices.map((device, index) => flag(device, id, after, 2 * after + index)),
    );
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 409]);
    played.push(cellName(FIELD, 2 * after + replies.findIndex(({ status }) => status === 200)));
  }
  for (const device of devices) {
    expect((await device.get(`/games/${id}`)).body.record.moves.map(({ cell }) => cell)).toEqual(played);
  }
  await devices[0].delete('/sessions/current');
  expect(refusal(await flag(devices[1], id, 20, 99))).toBe('401 not-signed-in');
}, 60_000);

test('a database from a newer version is left alone, and named', async () => {
  const opened = await openDatabase(database.url);
  await opened.sql.insertInto('kysely_migration').values({ name: '999-later', timestamp: '9999' }).execute();
  await opened.close();
  await expect(openDatabase(database.url)).rejects.toThrow(/newer version of Hindsight. Check DATABASE_URL/);
});
