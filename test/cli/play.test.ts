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
    await new Promise((resolve) => setTimeout(resolve, 50));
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
  const { match, secret, invitation } = (await server.api.post('/matches', { name: 'Owls', rules: TINY })).body;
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
    const [reply] = await once(request(new URL(url, server.address), { method, headers }).end(body), 'response');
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
    const { child, says, ended } = start('play', second.link, '--bot', scripted('child hang'));
    await says('hanging');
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
