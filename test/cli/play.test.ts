import { once } from 'node:events';
import { createServer, request } from 'node:http';
import { startServerProcess } from '../server/support/processes';
import { layoutOf } from '../support/games';
import { fileCalled, messagesIn, run, scripted, start, TINY } from './running';

const serve = (PORT = '0') => startServerProcess({ PORT, DATABASE_URL: `file:${fileCalled('play.db')}` });

let server;
beforeAll(async () => (server = await serve()));
afterAll(() => server.stop());

const FLEET = layoutOf('B4h C3h');
/** In the order that sinks a scripted bot's fleet at once. */
const HUNT = ['A1', 'B1', 'C1', 'A3', 'B3'];

async function until(read, isWanted) {
  for (;;) {
    const { body } = await read();
    if (isWanted(body)) return body;
    await new Promise((resolve) => setTimeout(resolve, 100));
  }
}

/** A person's seat in a match, played through the API. */
function seatIn(id, secret) {
  const [api, path] = [server.api.as(secret), `/matches/${id}`];
  const when = (isWanted) => until(() => api.get(path), isWanted);
  return {
    when,
    async place() {
      await when(({ phase }) => phase === 'placing');
      await api.put(`${path}/fleet`, { layout: FLEET });
    },
    async fire(cells) {
      for (const cell of cells) {
        const { moveCount } = await when(({ toMove, seat }) => toMove === seat);
        await api.post(`${path}/moves`, { after: moveCount, cells: [cell] });
      }
    },
  };
}

async function invite() {
  const { match, secret, invitation } = (await server.api.post('/matches', { name: 'Owls', rules: TINY }))
    .body;
  return { link: invitation.link, ...seatIn(match.id, secret) };
}

/** Listens on a port of its own, and gives the link with that in place of the server's. */
async function standIn(link, handle) {
  const listener = createServer(handle).listen(0, '127.0.0.1').unref();
  await once(listener, 'listening');
  return link.replace(/:\d+/, `:${listener.address().port}`);
}

/** Passes each request on, but loses the first reply to each that changes something. */
function lossy(link) {
  const lost = new Set();
  return standIn(link, async (incoming, response) => {
    const { method, url, headers } = incoming;
    const body = Buffer.concat(await incoming.toArray());
    const [reply] = await once(
      request(new URL(url, server.address), { method, headers }).end(body),
      'response',
    );
    response.on('close', () => reply.destroy());
    if (method !== 'GET' && !lost.has(url) && lost.add(url)) response.destroy();
    else reply.pipe(response.writeHead(reply.statusCode, reply.headers));
  });
}

const turnsIn = (stderr) => messagesIn(stderr).flatMap(({ position }) => position?.shots.length ?? []);
const cellsBy = ({ shots }, seat) => shots.filter((shot) => shot.seat === seat).map(({ cell }) => cell);

describe('in a match', () => {
  it('a bot is marked as one, and is asked for each move once though replies are lost', async () => {
    const host = await invite();
    const { ended, says } = start('play', await lossy(host.link), '--bot', scripted('echo'));
    await host.place();
    await host.fire(HUNT);
    const match = await host.when(({ phase }) => phase === 'over');
    await says('Trying again');
    const { status, stdout, stderr } = await ended;

    expect([status, stdout]).toEqual([0, 'scriptedBot.js lost to Owls, who took 5 shots.\n']);
    expect(match.players[1]).toMatchObject({ name: 'scriptedBot.js', bot: true });
    expect(turnsIn(stderr)).toEqual(cellsBy(match, 1).map((_, turn) => turn));
    expect(messagesIn(stderr).at(-1)).toEqual({ type: 'over', won: false, layout: FLEET, incoming: HUNT });
  });

  it('a bot carries on when the server is killed and started again', async () => {
    const host = await invite();
    const { ended, says } = start('play', host.link, '--bot', scripted('echo'));
    await host.place();
    await host.fire(HUNT.slice(0, 2));
    await server.stop('SIGKILL');
    await says('Trying again');
    server = await serve(new URL(server.address).port);
    await host.fire(HUNT.slice(2));
    const { status, stderr } = await ended;
    const fired = cellsBy(await host.when(({ ending }) => ending === 'sunk'), 1);
    expect([status, fired.slice(0, 4)]).toEqual([0, ['A1', 'B1', 'C1', 'D1']]);
    expect(turnsIn(stderr)).toHaveLength(fired.length);
  });

  it('a level plays under the name that it is given', async () => {
    const host = await invite();
    const { ended } = start('play', host.link, '--level', 'captain', '--name', 'Nemo');
    await host.place();
    const cells = [...'ABCD'].flatMap((column) => [1, 2, 3, 4].map((row) => column + row));
    const isDue = ({ toMove, phase }) => toMove === 0 || phase === 'over';
    while ((await host.when(isDue)).phase !== 'over') await host.fire(cells.splice(0, 1));
    const { winner, ending, players } = await host.when(isDue);
    expect([ending, players[1].bot]).toEqual(['sunk', true]);
    expect((await ended).stdout).toMatch(winner === 1 ? /^Nemo beat Owls in/ : /^Nemo lost to Owls/);
  });

  it('a forfeit resigns, and so does Ctrl+C', async () => {
    const [first, second] = [await invite(), await invite()];
    const { stderr } = await run('play', first.link, '--bot', scripted('say=hello'));
    expect(stderr).toContain('It wrote: hello');
    const { child, says, ended } = start('play', second.link, '--bot', scripted('child linger'));
    await says('has joined');
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
    for (const host of [first, second])
      expect(await host.when(Boolean)).toMatchObject({ winner: 0, ending: 'resigned' });
  });

  it('a mistyped command does not use the invitation up', async () => {
    const host = await invite();
    const { status, stderr } = await run('play', host.link, '--bot', 'no-such-bot-here');
    expect([status, stderr]).toEqual([1, expect.stringContaining('The bot did not start')]);
    expect((await host.when(Boolean)).phase).toBe('inviting');
  });

  it('nor does a bot that is slow to fail', async () => {
    const host = await invite();
    const { status, stderr } = await run('play', host.link, '--bot', 'sleep 1; node no-such-bot.js');
    expect([status, stderr]).toEqual([1, expect.stringContaining('use the same link again')]);
    expect((await host.when(Boolean)).phase).toBe('inviting');
  });

  it('a redirect to another server is not followed', async () => {
    const host = await invite();
    const link = await standIn(host.link, ({ url }, response) =>
      response.writeHead(307, { location: new URL(url, server.address).href }).end(),
    );
    const { status, stderr } = await run('play', link, '--level', 'cadet');
    expect([status, stderr]).toEqual([1, expect.stringContaining('No Hindsight server answers at')]);
  });

  it('a link that is cut off, or is no invitation, is refused', async () => {
    const { link } = await invite();
    const refusalOf = async (text) => (await run('play', text, '--level', 'cadet')).stderr;
    expect(await refusalOf(link.slice(0, -1))).toMatch(/^hindsight: .*invitation/);
    expect(await refusalOf(link.split('#')[0])).toContain('That is not an invitation link.');
  });
});

describe('in a room', () => {
  async function open(settings) {
    const { room, secret, invitation } = (await server.api.post('/rooms', { name: 'Cup', ...settings })).body;
    const [host, path] = [server.api.as(secret), `/rooms/${room.id}`];
    const when = (isWanted) => until(() => host.get(path), isWanted);
    return {
      link: invitation.link,
      when,
      read: async (part) => (await host.get(path + part)).body,
      remove: (player) => host.delete(`${path}/players/${player}`),
      async playRounds(count, players) {
        for (let round = 1; round <= count; round++) {
          await when(({ phase, playerCount }) => phase === 'waiting' && playerCount === players);
          await host.post(`${path}/rounds`);
        }
        return when(({ phase }) => phase === 'over');
      },
    };
  }

  it('bots race each round, though replies are lost, and one that forfeits plays the next', async () => {
    const room = await open({ kind: 'race', rules: TINY, rounds: 2 });
    const steady = start('play', await lossy(room.link), '--bot', scripted('echo'));
    await steady.says('has joined');
    const faulty = start('play', room.link, '--bot', scripted('echo say=oops at=2'));
    const { players } = await room.playRounds(2, 2);
    expect(players).toMatchObject([
      { name: 'scriptedBot.js', bot: true, status: 'won' },
      { name: expect.stringMatching(/^scriptedBot\.js \d+$/), bot: true, status: 'lost', moveCount: 1 },
    ]);

    const { status, stdout, stderr } = await steady.ended;
    expect([status, stdout.split('\n').slice(1)]).toEqual([
      0,
      [
        `Round 2: sank the fleet in ${players[0].score} shots.`,
        'scriptedBot.js came 1st of 2, with 4 points.',
        '',
      ],
    ]);
    const fleets = [(await room.read('/rounds/1')).fleet, (await room.read('/rounds/2')).fleet];
    expect(messagesIn(stderr).filter(({ type }) => type !== 'fire')).toEqual([
      { type: 'opponent' },
      ...fleets.map((layout) => ({ type: 'over', won: true, layout, incoming: null })),
    ]);
    expect(turnsIn(stderr).filter((turn) => turn === 0)).toHaveLength(2);
    expect((await faulty.ended).stderr).toMatch(/forfeits game 1.*forfeits game 2/s);
  });

  it('levels and a bot play a tournament out, byes and all', async () => {
    const room = await open({ kind: 'tournament', rules: TINY });
    const entries = [
      ['--bot', scripted('echo')],
      ['--level', 'cadet'],
      ['--level', 'captain'],
    ];
    const runs = entries.map((entry) => start('play', room.link, ...entry).ended);
    const { players } = await room.playRounds(3, 3);
    expect(players.reduce((total, { points }) => total + points, 0)).toBe(3);
    const ends = await Promise.all(runs);
    for (const { stdout } of ends) expect(stdout).toMatch(/^(.* shots\.\n){2}.* came \w+ of 3, with .*\n$/);
    const told = messagesIn(ends[0].stderr).filter(({ type }) => type !== 'fire');
    expect(told.map(({ type }) => type).join(' ')).toBe('opponent place over opponent place over');
    expect(told[2].layout).toHaveLength(2);
  });

  it('Ctrl+C leaves, and a bot that the host removes says so', async () => {
    const room = await open({ kind: 'race' });
    const [leaver, removed] = ['Ann', 'Bob'].map((name) =>
      start('play', room.link, '--level', 'cadet', '--name', name),
    );
    await Promise.all([leaver.says('has joined'), removed.says('has joined')]);
    leaver.child.kill('SIGINT');
    const { players } = await room.when(({ playerCount }) => playerCount === 1);
    await room.remove(players[0].id);
    expect(await removed.ended).toMatchObject({ status: 1, stderr: expect.stringMatching(/^hindsight: /m) });
  });

  it.each(['race', 'tournament'])('a bot that is slow to fail takes no seat in a %s', async (kind) => {
    const room = await open({ kind });
    const { status, stderr } = await run('play', room.link, '--bot', 'sleep 1; node no-such-bot.js');
    expect([status, stderr]).toEqual([1, expect.stringContaining('use the same link again')]);
    expect((await room.when(Boolean)).playerCount).toBe(0);
  });

  it('Minesweeper is refused before a seat is taken', async () => {
    const room = await open({ kind: 'race', minefield: 'beginner' });
    const { status, stderr } = await run('play', room.link, '--level', 'cadet');
    expect([status, stderr]).toEqual([1, expect.stringContaining('Cup is a Minesweeper room')]);
    expect((await room.when(Boolean)).playerCount).toBe(0);
  });
});
