// The built server over loopback: run `npm run build` first. For PostgreSQL: .ci/postgres npm run bench -- server
import autocannon from 'autocannon';
import { execFileSync } from 'node:child_process';
import { join } from 'node:path';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { freshDatabase } from '../server/support/database';
import { MISSES, startMatch } from '../server/support/matches';
import { startProcess } from '../server/support/processes';
import { shipsOf } from '../support/games';

const CONNECTIONS = 10;
const ROUNDS = 7;
const MOVES_A_ROUND = 300;
const MATCHES = 1000;

// With a hundred boats, firing row by row all but never wins before shot 9,000.
const WIDE = { width: 100, height: 100, ships: shipsOf(...range(100).map(() => 1)) };
const GAMES = {
  Battleship: { wanted: { kind: 'battleship', rules: WIDE }, action: 'fire' },
  Minesweeper: { wanted: { kind: 'minesweeper', width: 100, height: 100, mines: 2000 }, action: 'flag' },
};

const median = (values) => [...values].sort((a, b) => a - b)[values.length >> 1];
const verdict = (met) => (met ? 'met' : 'MISSED');

/** Makes `count` moves in each game, a connection to a game, and gives the moves a second. */
async function playRound(address, token, games, count) {
  const waiting = [...games];
  const bodyOf = ({ after, action }) =>
    JSON.stringify({ after, action, cells: [cellName(WIDE, after % 10_000)] });
  let start;
  let end;
  const result = await autocannon({
    url: address,
    connections: games.length,
    amount: count * games.length,
    sampleInt: 50,
    bailout: 1,
    setupClient(client) {
      const game = waiting.pop();
      const headers = { authorization: `Bearer ${token}`, 'content-type': 'application/json' };
      client.setRequests([
        { method: 'POST', path: `/api/games/${game.id}/moves`, headers, body: bodyOf(game) },
      ]);
      client.on('response', () => {
        game.after++;
        client.setBody(bodyOf(game));
        end = performance.now();
      });
      start = performance.now();
    },
  });
  if (result['2xx'] !== count * games.length)
    throw new Error(`Refused: ${JSON.stringify(result.statusCodeStats)}`);
  return (1000 * result['2xx']) / (end - start);
}

const newGames = (player, { wanted, action }, count) =>
  Promise.all(
    range(count).map(async () => ({ id: (await player.post('/games', wanted)).body.id, after: 0, action })),
  );

/** The medians of two measures taken in turn, so that both meet the same noise. The first turn warms up. */
async function inTurn(one, other) {
  const pairs = [];
  for (let round = 0; round <= ROUNDS; round++) pairs.push([await one(), await other()]);
  return [0, 1].map((side) => median(pairs.slice(1).map((pair) => pair[side])));
}

async function compareWithBare(server, player, bare) {
  const games = await newGames(player, GAMES.Battleship, CONNECTIONS);
  const [moves, inserts] = await inTurn(
    () => playRound(server.address, player.token, games, MOVES_A_ROUND),
    () => playRound(bare.address, player.token, structuredClone(games), MOVES_A_ROUND),
  );
  const ratio = moves / inserts;
  console.log(
    `Moves: ${moves.toFixed(0)}/s, against ${inserts.toFixed(0)}/s for a bare insert: ` +
      `${ratio.toFixed(2)}× (target at least 0.5×: ${verdict(ratio >= 0.5)})`,
  );
}

async function compareLateWithEarly(server, player, name) {
  const play = (games, count) => playRound(server.address, player.token, games, count);
  const old = await newGames(player, GAMES[name], 1);
  await play(old, 8000);
  const [early, late] = await inTurn(
    async () => 1000 / (await play(await newGames(player, GAMES[name], 1), 100)),
    async () => 1000 / (await play(old, 100)),
  );
  console.log(
    `${name} 100×100: ${early.toFixed(2)} ms for moves 1 to 100, ${late.toFixed(2)} ms after 8,000: ` +
      `${(late / early).toFixed(2)}× (target at most 2×: ${verdict(late <= 2 * early)})`,
  );
}

async function holdMatches({ api, pid }) {
  const moves = 20;
  let peak = 0;
  for (let made = 0; made < MATCHES; made += CONNECTIONS) {
    await Promise.all(
      range(CONNECTIONS).map(async () => {
        const { path, first, second } = await startMatch(api);
        const streams = await Promise.all([first, second].map((seat) => seat.follow(`${path}/events`)));
        for (const after of range(moves)) {
          await (after % 2 ? second : first).post(`${path}/moves`, { after, cells: [MISSES[after]] });
        }
        await Promise.all(streams.map((stream) => stream.until(({ moveCount }) => moveCount === moves)));
      }),
    );
    peak = Math.max(peak, (Number(execFileSync('ps', ['-o', 'rss=', '-p', `${pid}`])) * 1024) / 1e6);
  }
  console.log(
    `${MATCHES} live matches, each with 2 streams and ${moves} moves: at most ${peak.toFixed(0)} MB resident ` +
      `(target under 300: ${verdict(peak < 300)})`,
  );
}

async function withServer(commandFor, measure) {
  const database = await freshDatabase();
  const unlimited = { RATE_LIMIT: '1000000000', SIGN_IN_RATE_LIMIT: '1000000000' };
  const env = { ...process.env, ...unlimited, DATABASE_URL: database.url };
  // Each request is logged, as by default, and the log is thrown away.
  const server = await startProcess(commandFor(database.url), { env, stdio: ['ignore', 'pipe', 'ignore'] });
  try {
    await measure(server);
  } finally {
    await server.stop();
    await database.drop();
  }
}

async function main() {
  const built = () => [join(__dirname, '../../dist/cli/hindsight.js'), '--port', '0'];
  const bare = (url) => ['--import', 'tsx', join(__dirname, '../server/support/bareServer.ts'), url];
  console.log(process.env.TEST_DATABASE_URL ? 'On PostgreSQL' : 'On SQLite');
  await withServer(built, async (server) => {
    const player = await server.api.signIn();
    await withServer(bare, (yardstick) => compareWithBare(server, player, yardstick));
    for (const name of Object.keys(GAMES)) await compareLateWithEarly(server, player, name);
  });
  await withServer(built, holdMatches);
}

void main();
