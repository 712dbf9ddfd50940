// A crowd at one address plays a round under the default limits. It runs the built server: run `npm run build` first.
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { loadavg } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import WebSocket from 'ws';
import { cellName, cellNamed } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { createRandom, shuffled } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { freshDatabase } from '../server/support/database';
import { startProcess } from '../server/support/processes';
import { makeRoom } from '../server/support/rooms';

const COMMAND = join(__dirname, '../../dist/cli/hindsight.js');
const WATCHERS = 50;

/** Fires at random, and then around each hit. */
function hunterOf(random) {
  const left = shuffled(random, range(100));
  return (last) => {
    const hit = last?.outcome === 'hit' ? cellNamed(CLASSIC, last.cell) : NaN;
    const isBeside = (cell) =>
      Math.abs((cell % 10) - (hit % 10)) + Math.abs(Math.floor(cell / 10) - Math.floor(hit / 10)) === 1;
    left.sort((a, b) => Number(isBeside(b)) - Number(isBeside(a)));
    return cellName(CLASSIC, left.shift());
  };
}

async function playRound(server, kind, size) {
  const bytes = { players: 0, watchers: 0 };
  const delays = { players: [], watchers: [] };
  const sentAt = range(size + 1).map(() => []);
  const sockets = [];
  const began = performance.now();
  let [requests, refused] = [0, 0];

  async function ask(request) {
    const { status, text, body } = await request;
    requests++;
    refused += Number(status >= 400);
    bytes.players += text.length;
    return body;
  }

  /** Gives a function that waits until the fields that it has been sent are as wanted. */
  async function follow(path, secret, who, onEvent) {
    const socket = new WebSocket(`${server.address.replace('http', 'ws')}api${path}/socket`, [
      'hindsight',
      secret,
    ]);
    sockets.push(socket);
    const latest = {};
    socket.on('message', (data) => {
      bytes[who] += data.length;
      if (data.length > 0) onEvent?.(Object.assign(latest, { players: [] }, JSON.parse(data)));
    });
    await once(socket, 'open');
    return async (wanted) => {
      while (!wanted(latest)) await once(socket, 'message');
      return latest;
    };
  }

  /** From the sending of each move to the first standings that count it. */
  function timing(who, isTimed) {
    const counted = new Map();
    return ({ players }) => {
      for (const { id, moveCount } of players.filter(isTimed)) {
        for (const time of sentAt[id].slice(counted.get(id) ?? 0, moveCount))
          delays[who].push(performance.now() - time);
        counted.set(id, moveCount);
      }
    };
  }

  const { path, invitation, watch, start } = await makeRoom(server.api, { kind, rounds: 1 });
  const code = invitation.shortCode;
  const watching = await Promise.all(
    range(WATCHERS).map(() =>
      follow(
        path,
        watch.code,
        'watchers',
        timing('watchers', () => true),
      ),
    ),
  );

  async function enter(index) {
    const random = createRandom(index);
    await sleep(random() * 5000);
    await ask(server.api.post('/invitations', { code }));
    await ask(server.api.as(code).get(`${path}/invitation`));
    const { id, secret } = await ask(server.api.as(code).post(`${path}/players`, { name: `Team ${index}` }));
    const time = timing('players', (row) => row.id === id);
    let duel;
    const until = await follow(path, secret, 'players', (event) => {
      time(event);
      duel ??= event.players.find((row) => row.id === id)?.duel;
    });
    const [own, aim] = [server.api.as(secret), hunterOf(random)];

    /** A racer fires about once a second, and so does each side of a duel. */
    async function fire(url, after, last, pause) {
      await sleep(pause * (0.5 + random()));
      sentAt[id].push(performance.now());
      return ask(own.post(url, { after, action: 'fire', cells: [aim(last?.shots[0])] }));
    }
    async function race() {
      await ask(own.get(`${path}/game`));
      for (let last; last?.status !== 'won';)
        last = await fire(`${path}/moves`, last?.moveCount ?? 0, last, 1000);
    }
    async function fight() {
      const match = `/matches/${duel.id}`;
      const turn = await follow(match, secret, 'players', () => {});
      await ask(own.put(`${match}/fleet`, { layout: unwrap(randomLayout(CLASSIC, random)) }));
      for (let last; ;) {
        const now = await turn(
          ({ phase, toMove, moveCount }) =>
            phase === 'over' || (toMove === duel.seat && moveCount >= (last?.moveCount ?? 0)),
        );
        if (now.phase === 'over') return;
        last = await fire(`${match}/moves`, now.moveCount, last, 500);
      }
    }
    return async () => {
      await until(({ round }) => round === 1);
      await (kind === 'race' ? race() : fight());
      await until(({ phase }) => phase === 'over');
      await ask(own.get(`${path}/rounds/1`));
      await ask(own.get(`${path}/rounds/1/games/${id}`));
    };
  }

  const plays = await Promise.all(range(size).map(enter));
  await start();
  await Promise.all([
    ...plays.map((play) => play()),
    ...watching.map((until) => until(({ phase }) => phase === 'over')),
  ]);
  sockets.forEach((socket) => socket.terminate());

  const p99 = (times) => times.sort((a, b) => a - b)[Math.floor(times.length * 0.99)].toFixed(0);
  const peak = /VmHWM:\s+(\d+)/.exec(readFileSync(`/proc/${server.pid}/status`, 'utf8'))[1] * 1.024e-3;
  const busy = parseInt(readFileSync(`/proc/${server.pid}/schedstat`, 'utf8')) / 1e9;
  console.log(
    `${kind} of ${size}: ${refused} of ${requests} requests refused; standings at the 99th percentile in ` +
      `${p99(delays.watchers)} ms for a watcher and ${p99(delays.players)} ms for a player; peak ${peak.toFixed(0)} MB; ` +
      `${(bytes.players / size / 1000).toFixed(0)} kB to each player and ${(bytes.watchers / WATCHERS / 1000).toFixed(0)} kB ` +
      `to each watcher, ${((bytes.players + bytes.watchers) / 1e6).toFixed(1)} MB in all; ${busy.toFixed(1)} s of CPU in ${((performance.now() - began) / 1000).toFixed(0)} s; load ${loadavg()[0].toFixed(1)}`,
  );
}

async function main() {
  for (const [kind, size] of [
    ['race', 100],
    ['race', 200],
    ['tournament', 200],
  ]) {
    const database = await freshDatabase();
    const env = { ...process.env, DATABASE_URL: database.url };
    const server = await startProcess([COMMAND, '--port', '0'], { env, stdio: ['ignore', 'pipe', 'ignore'] });
    await playRound(server, kind, size).finally(() => server.stop());
    await database.drop();
  }
}

void main();
