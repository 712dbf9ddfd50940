// What one costly request does to everyone else. It runs the built server: run `npm run build` first.
import { once } from 'node:events';
import { join } from 'node:path';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { freshId } from '@/lib/random';
import { openDatabase } from '@/server/database/openDatabase';
import solo from '../fixtures/records/v1-solo.json';
import { send } from '../server/support/client';
import { freshDatabase } from '../server/support/database';
import { CROWDED, damagedUploads, longRecord } from '../server/support/largeGames';
import { startProcess } from '../server/support/processes';
import { shipsOf } from '../support/games';

const COMMAND = join(__dirname, '../../dist/cli/hindsight.js');
const GAMES = 5000;

/** Loaded into the server. On Linux it also gives the thread's own CPU time, which a busy machine leaves alone. */
const WATCH = `
  import { existsSync, readFileSync } from 'node:fs';
  const stat = '/proc/thread-self/schedstat';
  const clocks = () => [performance.now(), existsSync(stat) ? parseInt(readFileSync(stat, 'utf8')) / 1e6 : NaN];
  let [last, held] = [clocks(), [0, 0]];
  if (process.send) {
    setInterval(() => {
      const now = clocks();
      [last, held] = [now, held.map((most, clock) => Math.max(most, now[clock] - last[clock]))];
    }, 1).unref();
    process.on('message', () => setTimeout(() => {
      const { maxRSS, userCPUTime, systemCPUTime } = process.resourceUsage();
      process.send({ held, megabytes: maxRSS * 1.024e-3, spent: (userCPUTime + systemCPUTime) / 1000 });
      held = [0, 0];
    }, 5));
    process.channel.unref();
  }`;

async function withServer(database, act) {
  const watched = ['--import', `data:text/javascript,${encodeURIComponent(WATCH)}`, COMMAND, '--port', '0'];
  const env = { ...process.env, RATE_LIMIT: '1000000000', SIGN_IN: 'open', DATABASE_URL: database.url };
  const server = await startProcess(watched, { env, stdio: ['ignore', 'pipe', 'ignore', 'ipc'] });
  const ask = async () => (server.child.send('?'), (await once(server.child, 'message'))[0]);

  async function measure(name, act) {
    const before = await ask();
    const start = performance.now();
    const { status } = await act();
    const took = performance.now() - start;
    const { held, megabytes, spent } = await ask();
    const [wall, cpu] = held.map(Math.round);
    console.log(
      `${name.padEnd(42)} ${status} in ${took.toFixed(0).padStart(5)} ms ` +
        `(CPU ${(spent - before.spent).toFixed(0)}); held the event loop for ` +
        `${wall} ms (CPU ${cpu}); peak so far ${megabytes.toFixed(0)} MB`,
    );
  }
  await act(await server.api.signIn('owl@example.org'), measure, server).finally(() => server.stop());
}

async function withSql(database, act) {
  const direct = await openDatabase(database.url);
  await act(direct.sql).finally(() => direct.close());
}

/** Straight into the database, as tens of thousands of requests would take minutes. */
const addMoves = (database, id, after, entries) =>
  withSql(database, async (sql) => {
    const { key } = await sql.selectFrom('games').select('key').where('id', '=', id).executeTakeFirst();
    const rows = entries.map((entry, index) => ({
      game_key: key,
      number: after + index + 1,
      body: JSON.stringify(entry),
    }));
    while (rows.length > 0) await sql.insertInto('moves').values(rows.splice(0, 5000)).execute();
  });

async function longGames(database, player, measure) {
  const record = longRecord(50_000);
  const path = `/games/${record.id}`;
  await measure('Upload 50,000 moves', () => player.put(path, record));
  await measure('Upload them again', () => player.put(path, record));
  await measure('Upload their first move', () =>
    player.put(path, { ...record, moves: record.moves.slice(0, 1) }),
  );
  await measure('Read them', () => player.get(path));
  await measure('Rename them', () => player.patch(path, { title: 'Long' }));
  await measure('Delete them', () => player.delete(path));

  const { id } = (await player.post('/games', { kind: 'minesweeper', ...record.rules })).body;
  await addMoves(database, id, 0, record.moves);
  const open = { after: 50_000, action: 'open', cells: ['CV100'] };
  await measure('Open 10,000 cells after 50,000 moves', () => player.post(`/games/${id}/moves`, open));
  await measure('Read that hosted game', () => player.get(`/games/${id}`));
}

async function longMatch(database, player, measure) {
  const rules = { width: 100, height: 100, ships: shipsOf(...range(100).map(() => 1)) };
  const { secret, invitation, match } = (await player.post('/matches', { rules })).body;
  const path = `/matches/${match.id}`;
  const guest = (await player.as(invitation.code).post(`${path}/join`, {})).body.secret;
  const layout = range(100).map((ship) => ({ at: cellName(rules, 9900 + ship), direction: 'h' }));
  for (const seat of [secret, guest]) await player.as(seat).put(`${path}/fleet`, { layout });
  const shots = range(19_900).map((shot) => ({
    ...{ action: 'fire', seat: (match.firstSeat + shot) % 2, time: match.createdAt },
    cells: [cellName(rules, shot >> 1)],
  }));
  await addMoves(database, match.id, 3, shots);
  await measure('Read a match of 19,900 shots', () => player.as(secret).get(path));
}

async function largeProfile(database, player, measure) {
  await player.put(`/games/${solo.id}`, solo);
  await withSql(database, (db) =>
    db.transaction().execute(async (sql) => {
      const game = await sql.selectFrom('games').selectAll().where('id', '=', solo.id).executeTakeFirst();
      const moves = await sql.selectFrom('moves').selectAll().where('game_key', '=', game.key).execute();
      for (const key of range(GAMES - 1).map(() => freshId())) {
        await sql
          .insertInto('games')
          .values({ ...game, key, id: key })
          .execute();
        await sql
          .insertInto('moves')
          .values(moves.map((move) => ({ ...move, game_key: key })))
          .execute();
      }
    }),
  );
  await measure('List 500 games', () => player.get('/games?limit=500'));
  await measure(`Export ${GAMES} games`, () => player.get('/profile/export'));
  await measure('Delete that profile', () => player.delete('/profile'));
}

async function otherRoutes(database, player, measure, { address }) {
  const start = (rules) => player.post('/games', { kind: 'battleship', rules });
  await measure('Start a Russian game', () => start('russian'));
  await measure('Start a game with a crowded fleet', () => start(CROWDED));
  await measure('Start a match with it', () => player.post('/matches', { rules: CROWDED }));
  await measure('Start a game of 40,000 empty ships', () => start({ ships: range(40_000).map(() => ({})) }));
  await measure('Read the OpenAPI description', () => player.get('/openapi.json'));
  await measure('Fetch Redoc, compressed', async () => {
    const reply = await send(`${address}api/reference/redoc.js`, { headers: { 'accept-encoding': 'br' } });
    return reply.toArray().then(() => ({ status: reply.statusCode }));
  });
  const unlock = await database.lock();
  await measure('Start a game while the database is locked', () => start('classic').finally(unlock));
}

async function main() {
  console.log(`On ${process.env.TEST_DATABASE_URL ? 'PostgreSQL' : 'SQLite'}. The target is about 100 ms.`);
  const database = await freshDatabase();
  for (const requests of [otherRoutes, largeProfile, longGames, longMatch]) {
    await withServer(database, (...given) => requests(database, ...given));
  }
  console.log('Damaged uploads, each to a new process. The target is a refusal in 1,000 ms and 200 MB.');
  const { id, bodies } = damagedUploads();
  for (const [name, body] of Object.entries(bodies)) {
    await withServer(database, (player, measure) => measure(name, () => player.put(`/games/${id}`, body)));
  }
  await database.drop();
}

void main();
