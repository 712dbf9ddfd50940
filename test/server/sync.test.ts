import { unwrap } from '@/lib/result';
import { profileApi } from '@/store/api/server';
import { duel } from '../support/games';
import { fieldWith, mineRecordOf, play as sweep } from '../support/minefields';
import { checked, idOf, recordOf, soloRecord } from '../support/records';
import { releasedRecords, releasedValue, writeReleasedDatabase } from '../support/releasedBrowser';
import { freshEmail } from './support/client';
import { devicesOf, loseReplyTo, until } from './support/devices';
import { serverFor } from './support/server';

const server = serverFor({ MAX_GAMES: '8' });
const openDevice = devicesOf(server);
const id = idOf(1);

const play = (device, cells, changes?) => device.library.save(checked(soloRecord(cells, changes)));

async function linesOn({ library }) {
  const games = await Promise.all(unwrap(await library.listAll()).map((game) => library.load(game.id)));
  return Object.fromEntries(
    games.map(({ value: { record } }) => [record.id, record.moves.map(({ cells }) => cells).join()]),
  );
}

async function settle(...devices) {
  for (const device of [...devices, ...devices]) await device.syncAll();
}

async function twoDevices() {
  const email = freshEmail();
  const devices = [await openDevice(email), await openDevice(email)];
  await play(devices[0], ['A1']);
  await settle(...devices);
  return devices;
}

test('games from before signing in are uploaded, and later moves follow by themselves', async () => {
  const device = await openDevice();
  await play(device, ['A1']);
  await device.signIn(freshEmail());
  await until(device.store, () => device.syncState().gameCount === 1);
  await play(device, ['A1', 'B1']);
  await until(device.store, () => device.syncState().status === 'working');
  await until(device.store, () => device.syncState().status === 'done');
  expect(unwrap(await device.games.listAll())).toMatchObject([{ id, moveCount: 2 }]);
});

test('once in step, a comparison costs one request', async () => {
  const [phone] = await twoDevices();
  const requests = jest.spyOn(globalThis, 'fetch');
  await phone.syncAll();
  expect(requests).toHaveBeenCalledTimes(1);
});

test('it waits out a failure, and tries again unasked', async () => {
  const [phone] = await twoDevices();
  await play(phone, ['A1', 'B1']);
  loseReplyTo('batch/upload');
  await phone.syncAll();
  expect(phone.syncState()).toMatchObject({
    status: 'waiting',
    problem: { code: 'unreachable' },
  });
  await until(phone.store, () => phone.syncState().status === 'done');
  expect(unwrap(await phone.games.listAll())).toMatchObject([{ moveCount: 2 }]);
});

test('a game that diverged keeps its id for as long as it is on screen', async () => {
  const [phone, laptop] = await twoDevices();
  await play(laptop, ['A1', 'B1']);
  await play(phone, ['A1', 'J1']);
  phone.onScreen.add(id);
  await settle(laptop, phone);
  expect((await linesOn(phone))[id]).toBe('A1,J1');
  await play(phone, ['A1', 'J1', 'J2']);
  phone.onScreen.clear();
  await settle(phone, laptop);
  expect(Object.values(await linesOn(phone)).sort()).toEqual(['A1,B1', 'A1,J1,J2']);
  expect(await linesOn(laptop)).toEqual(await linesOn(phone));
});

test('a new name follows, and so does taking it away', async () => {
  const [phone, laptop] = await twoDevices();
  const nameOn = async ({ library }) => unwrap(await library.summaryOf(id)).title;
  const before = await nameOn(phone);
  await phone.library.rename(id, 'Lunch');
  await settle(laptop, phone);
  expect(await nameOn(laptop)).toBe('Lunch');
  await laptop.library.rename(id, null);
  await settle(phone, laptop);
  expect(await nameOn(phone)).toBe(before);
});

test('a deleted game leaves every device, even one that was signed out, until Undo', async () => {
  const [phone, laptop] = await twoDevices();
  const { email } = laptop.store.getState().account;
  await laptop.signOut();
  await laptop.library.rename(id, 'Too late');
  unwrap(await phone.library.remove(id));
  await settle(phone);
  await laptop.signIn(email);
  await settle(laptop, phone);
  expect([await linesOn(phone), unwrap(await phone.games.listAll())]).toEqual([{}, []]);
  expect(await linesOn(laptop)).toEqual({});
  await phone.library.restore(id);
  await settle(phone, laptop);
  expect(await linesOn(laptop)).toEqual({ [id]: 'A1' });
});

test('a full profile is named, and the games stay on the device', async () => {
  const device = await openDevice(freshEmail());
  for (let count = 1; count <= 9; count++) await play(device, ['A1'], { id: idOf(count) });
  await settle(device);
  expect(device.syncState()).toMatchObject({
    gameCount: 8,
    problem: { code: 'too-many-games', max: 8 },
  });
  expect(Object.keys(await linesOn(device))).toHaveLength(9);
});

test('a device that was signed out from elsewhere forgets its token and keeps its games', async () => {
  const [phone, laptop] = await twoDevices();
  await laptop.store.dispatch(profileApi.endpoints.deleteProfile.initiate({ freeGames: false }));
  await settle(phone);
  expect(phone.stored.get('session')).toBe('null');
  expect([phone, laptop].map(({ store }) => store.getState().account)).toMatchObject([
    { email: null, lapsedEmail: expect.stringContaining('@') },
    { email: null, lapsedEmail: null },
  ]);
  expect(await linesOn(phone)).toEqual({ [id]: 'A1' });
});

test.each(['deletion', 'moves'])(
  'a deletion spares moves that its player never saw, with the %s first',
  async (first) => {
    const [phone, laptop] = await twoDevices();
    await phone.library.remove(id);
    await play(laptop, ['A1', 'B1']);
    await (first === 'deletion' ? settle(phone, laptop) : settle(laptop, phone));
    expect([await linesOn(phone), await linesOn(laptop)]).toEqual(Array(2).fill({ [id]: 'A1,B1' }));
  },
);

test('a game that the server has lost is sent again, and not taken for deleted', async () => {
  const [phone, laptop] = await twoDevices();
  await server.query((sql) => sql.deleteFrom('games').execute());
  await settle(phone, laptop);
  expect([await linesOn(laptop), phone.syncState().gameCount]).toEqual([{ [id]: 'A1' }, 1]);
});

test('a game that the server drew takes a name and a hint from any device', async () => {
  const [phone, laptop] = await twoDevices();
  const { value: drawn } = await phone.account.call('POST', 'games', { kind: 'battleship' });
  await phone.games.move(drawn.id, { after: 0, action: 'fire', cells: ['A1'] });
  await phone.games.move(drawn.id, { after: 1, action: 'resign', cells: [] });
  await settle(phone, laptop);
  await phone.library.rename(drawn.id, 'Drawn');
  await laptop.library.save(checked({ ...unwrap(await laptop.library.load(drawn.id)).record, hinted: true }));
  await settle(phone, laptop);
  for (const { library } of [phone, laptop]) {
    expect(unwrap(await library.summaryOf(drawn.id))).toMatchObject({ title: 'Drawn', hinted: true });
  }
  const requests = jest.spyOn(globalThis, 'fetch');
  await phone.syncAll();
  expect(requests).toHaveBeenCalledTimes(1);
});

const matchFrom = (ownSeat) =>
  checked(
    recordOf(duel(), {
      id: idOf(2),
      mode: 'online',
      ownSeat,
      resigned: 1,
      moves: [{ seat: 0, cells: ['A1'], time: 1 }],
    }),
  );

const resultsOn = async ({ library }) =>
  unwrap(await library.listAll())
    .map(({ status }) => status)
    .sort();

test('both seats of a match in one profile are two games, and neither result flips', async () => {
  const email = freshEmail();
  const devices = [await openDevice(email), await openDevice(email)];
  await settle(...devices);
  // One at a time, since the first to arrive keeps the match's id.
  for (const [seat, device] of devices.entries()) {
    await device.library.save(matchFrom(seat));
    await device.syncAll();
  }
  await settle(...devices);
  for (const device of devices) expect(await resultsOn(device)).toEqual(['lost', 'won']);
  expect(unwrap(await devices[1].games.download(idOf(2))).summary.status).toBe('won');
});

test('the two players of a match keep their own sides of it on a device that they share', async () => {
  const loser = freshEmail();
  const [shared, phone] = [await openDevice(freshEmail()), await openDevice(loser)];
  await shared.library.save(matchFrom(0));
  await phone.library.save(matchFrom(1));
  await settle(shared, phone);
  await shared.signOut();
  await shared.signIn(loser);
  await settle(shared, phone);
  expect([await resultsOn(shared), await resultsOn(phone)]).toEqual([['lost', 'won'], ['lost']]);
  await shared.signOut(true);
  expect(await resultsOn(shared)).toEqual(['won']);
});

test('tidying away another profile’s game does not delete it from that profile', async () => {
  const [phone, laptop] = await twoDevices();
  const { email } = laptop.store.getState().account;
  await laptop.signOut();
  await laptop.signIn(freshEmail());
  await laptop.library.remove(id);
  await laptop.signOut();
  await laptop.signIn(email);
  await settle(laptop, phone);
  expect([await linesOn(phone), await linesOn(laptop)]).toEqual(Array(2).fill({ [id]: 'A1' }));
});

test.each([
  [false, 0],
  [true, 1],
])(
  'the games of a deleted profile join another only if they were freed: %s',
  async (freeGames, gameCount) => {
    const [phone] = await twoDevices();
    await phone.store.dispatch(profileApi.endpoints.deleteProfile.initiate({ freeGames }));
    await phone.signIn(freshEmail());
    await settle(phone);
    expect(phone.syncState()).toMatchObject({ gameCount });
  },
);

test('signing out with no connection keeps what the server lacks, and revokes the token later', async () => {
  const [phone] = await twoDevices();
  const session = server.api.as(JSON.parse(phone.stored.get('session')).token);
  const offline = jest.spyOn(globalThis, 'fetch').mockRejectedValue(new TypeError('Failed to fetch'));
  await play(phone, ['J1'], { id: idOf(2) });
  await phone.signOut(true);
  expect([phone.store.getState().account.email, await linesOn(phone)]).toEqual([null, { [idOf(2)]: 'J1' }]);
  expect((await session.get('/profile')).status).toBe(200);

  offline.mockRestore();
  await phone.syncAll();
  while (phone.stored.get('ended') !== '[]') await session.get('/health');
  expect((await session.get('/profile')).status).toBe(401);
});

test('the earliest attempt at a daily counts, though it arrives last, and the daily leads to it', async () => {
  const [phone, laptop] = await twoDevices();
  const attempt = (number, time) => {
    const record = soloRecord(['A1'], { id: idOf(number), daily: '2027-01-05' });
    return checked({ ...record, moves: [{ ...record.moves[0], time }] });
  };
  await phone.library.save(attempt(2, 10));
  await laptop.library.save(attempt(3, 20));
  await settle(laptop, phone);
  for (const { library } of [phone, laptop]) {
    expect(unwrap(await library.list(2)).games).toMatchObject([{ practice: true }, { practice: false }]);
    expect(unwrap(await library.firstAttempt(attempt(4, 30).record))).toBe(idOf(2));
  }
});

test('two profiles in one browser each have a first attempt at the daily, and their own statistics', async () => {
  const attempt = (number) => checked(soloRecord(['A1'], { id: idOf(number), daily: '2027-01-05' }));
  const device = await openDevice('first@attempts.test');
  const { library } = device;
  async function switchTo(email) {
    await settle(device);
    await device.signOut();
    await device.signIn(email);
    await settle(device);
    return unwrap(await library.firstAttempt(attempt(9).record));
  }
  await library.save(attempt(2));
  expect(await switchTo('second@attempts.test')).toBeUndefined();
  await library.save(attempt(3));
  expect(unwrap(await library.listOwn())).toMatchObject([{ id: idOf(3), practice: false }]);
  expect(unwrap(await library.list(2)).games.map(({ anothers }) => anothers)).toEqual([undefined, true]);
  expect(await switchTo('first@attempts.test')).toBe(idOf(2));
  expect(await switchTo('second@attempts.test')).toBe(idOf(3));
});

test('a restart and its Undo reach the other device, and playing on there outranks a restart', async () => {
  const [phone, laptop] = await twoDevices();
  const save = ({ library }, abandonToggles, ...moves) =>
    library.save(
      checked(mineRecordOf(sweep(fieldWith(3, 3, 'A1'), 'open B2', ...moves), { abandonToggles })),
    );
  async function expectOnBoth(moveCount, abandoned) {
    await settle(phone, laptop);
    for (const { library } of [phone, laptop]) {
      const games = unwrap(await library.listAll()).filter(({ kind }) => kind === 'minesweeper');
      expect(games.map((game) => [game.moveCount, game.abandoned])).toEqual([[moveCount, abandoned]]);
    }
  }
  await save(phone, 1);
  await expectOnBoth(1, true);
  await save(laptop, 2);
  await expectOnBoth(1, undefined);
  await save(phone, 3);
  await save(laptop, 2, 'flag A1');
  await expectOnBoth(2, undefined);
});

describe('a browser that version 1 left', () => {
  const [deleted, renamed] = ['known', 'renamed'].map((mark) =>
    releasedRecords.find((record) => releasedValue('synced')[record.id] === mark),
  );

  async function upgraded(values) {
    const owl = await server.api.signIn();
    for (const record of releasedRecords.filter(({ moves }) => moves.length > 0)) {
      if (record !== deleted) await owl.put(`/games/${record.id}`, { ...record, title: null });
    }
    const device = await openDevice(undefined, async (stored) => {
      await writeReleasedDatabase();
      for (const [key, value] of Object.entries(values(owl))) stored.set(key, JSON.stringify(value));
    });
    return { owl, device };
  }
  const signedIn = ({ token, email }) => ({ session: { token, email }, synced: releasedValue('synced') });

  test('sends its new name, and keeps to itself the game that was deleted from the profile', async () => {
    const { owl, device } = await upgraded(signedIn);
    await settle(device);
    expect(device.syncState()).toMatchObject({ gameCount: 5, problem: null });
    expect((await owl.get(`/games/${renamed.id}`)).body.name).toBe('Nearly perfect');
    await device.signOut(true);
    expect(Object.keys(await linesOn(device))).toEqual([deleted.id]);
  });

  test.each([
    ['signed in', signedIn],
    ['signed out by the server', ({ email }) => ({ lapsed: email })],
  ])('%s gives no game to the next profile', async (_, values) => {
    const { device } = await upgraded(values);
    await device.signOut();
    await device.signIn(freshEmail());
    await settle(device);
    expect(unwrap(await device.owners.holdings())).toEqual({
      unowned: 0,
      sent: 0,
      unsent: 0,
      others: 6,
      matches: 0,
    });
    expect(unwrap(await device.games.listAll())).toEqual([]);
  });
});
