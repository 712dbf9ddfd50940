// Three devices and two profiles, with the real client and the real server. See "How devices agree" in docs/developers/hosting.md.
import fc from 'fast-check';
import { namesOf, withNames } from '@/formats/record/record';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { createServerApi } from '@/services/api/connect';
import { freshBrowser } from '../support/library';
import { checked, idOf, soloRecord } from '../support/records';
import { freshEmail } from './support/client';
import { serverFor } from './support/server';

const server = serverFor({ RATE_LIMIT: '1000000', SIGN_IN_RATE_LIMIT: '1000000' });

/** By the host name that a device calls the server. */
const networks = new Map();

beforeEach(() => {
  const realFetch = fetch;
  jest.spyOn(globalThis, 'fetch').mockImplementation(async (url, options) => {
    const { host, pathname, search } = new URL(url);
    const network = networks.get(host);
    if (network.isOffline) throw new TypeError('Failed to fetch');
    const response = await realFetch(server.address + pathname.slice(1) + search, options);
    if (!pathname.includes('games/') || !network.beforeReply) return response;
    const { beforeReply } = network;
    network.beforeReply = null;
    await beforeReply();
    return response;
  });
});

afterEach(() => jest.restoreAllMocks());

async function openDevice(number) {
  const stored = new Map();
  const values = { read: (key) => stored.get(key) ?? null, write: (key, value) => stored.set(key, value) };
  const openTab = freshBrowser(values);
  const [library, forSync] = [openTab(), openTab()];
  await Promise.all([library.listAll(), forSync.listAll()]);
  const device = { library, isOffline: false, beforeReply: null, onScreen: null, lastDeleted: null };
  networks.set(`device${number}.test`, device);
  return Object.assign(device, {
    ...createServerApi(`http://device${number}.test/api/`, values, forSync, (id) => id === device.onScreen),
    email: () => values.read('session')?.email ?? null,
  });
}

async function recordsOn({ library }) {
  const ids = unwrap(await library.listAll()).map(({ id }) => id);
  return Promise.all(ids.sort().map(async (id) => unwrap(await library.load(id)).record));
}

const lineOf = ({ moves }) => moves.map(({ cells }) => cells).join();

/** Which game it began as. An id would not do, as a line of play can get a new one. */
const rootOf = ({ seed }) => seed;

/** What the players did, which is all that the end is judged by. */
function newStory() {
  return {
    steps: 0,
    owners: new Map(),
    lines: [],
    deleted: [],
    everDeleted: new Set(),
    hinted: [],
    names: new Map(),
    attempts: [],
  };
}

/** No two steps fire at one cell, and none ends a game. */
const nextMove = ({ steps }) => ({
  seat: 0,
  cells: [`${'ABCDEFGHIJ'[steps % 10]}${1 + Math.floor(steps / 10)}`],
  time: steps,
});

async function play(story, device, record) {
  const played = { ...record, moves: [...record.moves, nextMove(story)] };
  unwrap(await device.library.save(checked(played)));
  story.lines.push(played);
  return played;
}

async function start(story, device, details) {
  const game = await play(
    story,
    device,
    soloRecord([], { id: idOf(story.steps), seed: story.steps, ...details }),
  );
  story.owners.set(rootOf(game), device.email() ?? device);
  return unwrap(await device.library.load(game.id)).record;
}

function noteName(story, game, field, name) {
  const key = `${rootOf(game)} ${field}`;
  story.names.set(key, [...(story.names.get(key) ?? []), name]);
}

async function signIn(story, device, email, keepsGamesOut) {
  if (!(await device.owners.signIn({ email }, keepsGamesOut)).ok || keepsGamesOut) return;
  for (const [root, owner] of story.owners) if (owner === device) story.owners.set(root, email);
}

const ON_A_GAME = {
  play: (story, device, game) => play(story, device, game),
  async rename(story, device, game, flag) {
    const title = flag ? `Game ${story.steps}` : null;
    if (title !== game.title) noteName(story, game, 'title', title);
    await device.library.rename(game.id, title);
  },
  async renameTeam(story, device, game) {
    const team1 = `Team ${story.steps}`;
    noteName(story, game, 'team1', team1);
    await device.library.save(checked(withNames(game, { ...namesOf(game), team1 })));
  },
  async hint(story, device, game) {
    story.hinted.push(game);
    await device.library.save(checked({ ...game, hinted: true }));
  },
  async delete(story, device, game) {
    story.deleted.push((device.lastDeleted = game));
    story.everDeleted.add(rootOf(game));
    await device.library.remove(game.id);
  },
  async watch(_, device, game, flag) {
    device.onScreen = flag ? game.id : null;
  },
};

const ON_A_DEVICE = {
  start: (story, device) => start(story, device, {}),
  async daily(story, device) {
    const attempt = await start(story, device, { daily: '2027-01-05' });
    if (!attempt.practice) story.attempts.push(attempt);
  },
  async bringBack(story, device, { flag }) {
    const game = device.lastDeleted;
    if (!game || unwrap(await device.library.summaryOf(game.id))) return;
    unwrap(await (flag ? device.library.restore(game.id) : device.library.adopt(checked(game))));
    story.deleted.splice(story.deleted.indexOf(game), 1);
    device.lastDeleted = null;
  },
  sync: (_, device, { flag }) => device.sync.run(flag ? 'all' : 'changed'),
  async syncLosingReply(_, device) {
    device.beforeReply = () => Promise.reject(new TypeError('Failed to fetch'));
    await device.sync.run('all');
    device.beforeReply = null;
  },
  async syncWhilePlaying(story, device, step) {
    device.beforeReply = () => act(story, device, { ...step, name: Object.keys(ON_A_GAME)[step.pick % 5] });
    await device.sync.run('all');
    device.beforeReply = null;
  },
  async connect(_, device, { pick }) {
    device.isOffline = pick % 3 === 0;
  },
  async changeProfile(story, device, { pick, flag, emails }) {
    if (device.email()) await device.owners.signOut(flag);
    else await signIn(story, device, emails[pick % 2], flag && pick % 3 === 0);
  },
};

async function act(story, device, step) {
  if (step.name in ON_A_DEVICE) return ON_A_DEVICE[step.name](story, device, step);
  const games = await recordsOn(device);
  if (games.length > 0) await ON_A_GAME[step.name](story, device, games[step.pick % games.length], step.flag);
}

const anyStep = fc.record({
  device: fc.constantFrom(0, 1, 2),
  name: fc.constantFrom(
    ...Object.keys({ ...ON_A_GAME, ...ON_A_DEVICE }),
    ...['play', 'play', 'play', 'sync', 'sync', 'sync', 'changeProfile', 'changeProfile'],
  ),
  pick: fc.nat(29),
  flag: fc.boolean(),
});

/** Every device signs in to a profile, and they sync until all have heard all. Gives the profile's games. */
async function settleAs(story, devices, email) {
  for (const device of devices) {
    Object.assign(device, { isOffline: false, onScreen: null });
    await device.owners.signOut(false);
    await signIn(story, device, email, false);
  }
  for (const device of [...devices, ...devices]) expect((await device.sync.run('all')).problem).toBeNull();
  const { games } = unwrap(await devices[0].account.exportAll());
  return games.sort((a, b) => (a.id < b.id ? -1 : 1));
}

const continues = (game, earlier) =>
  rootOf(game) === rootOf(earlier) && `${lineOf(game)},`.startsWith(`${lineOf(earlier)},`);

function expectNothingLost(story, games) {
  const isDeleted = (game) => story.deleted.some((gone) => continues(gone, game));
  for (const line of story.lines.filter((game) => !isDeleted(game))) {
    expect(games.filter((game) => continues(game, line)).map(lineOf)).not.toEqual([]);
  }
  const neverDeleted = (game) => !story.everDeleted.has(rootOf(game));
  for (const hinted of story.hinted.filter(neverDeleted)) {
    expect(games.some((game) => game.hinted && continues(game, hinted))).toBe(true);
  }
  for (const game of games.filter(neverDeleted)) {
    const lines = games.filter((other) => rootOf(other) === rootOf(game));
    expect(lines.filter((other) => continues(other, game))).toEqual([game]);
    for (const field of ['title', 'team1']) {
      const given = story.names.get(`${rootOf(game)} ${field}`);
      if (given) expect(lines.some((line) => given.includes(namesOf(line)[field]))).toBe(true);
    }
  }
}

test('after syncing, devices agree, no move is lost, and no game has crossed profiles', async () => {
  await fc.assert(
    fc.asyncProperty(fc.array(anyStep, { minLength: 25, maxLength: 40 }), async (steps) => {
      const emails = [freshEmail(), freshEmail()];
      const story = newStory();
      const devices = [];
      for (const number of range(3)) devices.push(await openDevice(number));
      for (const device of devices) await signIn(story, device, emails[0], false);
      await start(story, devices[0], {});
      for (const device of devices) await device.sync.run('all');

      for (const step of steps) {
        story.steps++;
        await act(story, devices[step.device], { ...step, emails });
      }

      const everyGame = [];
      for (const email of emails) {
        const games = await settleAs(story, devices, email);
        const isTheirs = (game) => story.owners.get(rootOf(game)) === email;
        expect(games.filter((game) => !isTheirs(game))).toEqual([]);
        for (const device of devices) expect((await recordsOn(device)).filter(isTheirs)).toEqual(games);
        const counted = games.filter(({ daily, practice }) => daily && !practice).map(rootOf);
        const [first] = story.attempts.filter(isTheirs).map(rootOf);
        if (story.everDeleted.has(first)) expect(counted.length).toBeLessThan(2);
        else expect(counted).toEqual(first === undefined ? [] : [first]);
        everyGame.push(...games);
      }
      expectNothingLost(story, everyGame);
    }),
    { numRuns: Number(process.env.PROPERTY_RUNS ?? 20) },
  );
}, 1_200_000);
