import fc from 'fast-check';
import { unwrap } from '../../src/lib/result';
import { checked, idOf, soloRecord } from '../support/records';
import { freshEmail } from './support/client';
import { devicesOf, loseReplyTo, until } from './support/devices';
import { serverFor } from './support/server';
import { profileApi } from '../../src/store/api/server';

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
  loseReplyTo(id);
  await phone.syncAll();
  expect(phone.syncState()).toMatchObject({
    status: 'waiting',
    problem: { message: expect.stringContaining('cannot be reached') },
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

test('however two devices play and connect, they end with the same games, and no shot is lost or doubled', async () => {
  const steps = fc.array(fc.tuple(fc.constantFrom(0, 1), fc.boolean()), {
    minLength: 4,
    maxLength: 9,
    size: 'max',
  });
  await fc.assert(
    fc.asyncProperty(steps, async (script) => {
      const devices = await twoDevices();
      const played = [];
      for (const [step, [index, connects]] of script.entries()) {
        played.push(`${(await linesOn(devices[index]))[id]},J${step + 1}`);
        await play(devices[index], played.at(-1).split(','));
        if (connects) await devices[index].syncAll();
      }
      await settle(...devices);
      const longest = played.filter((line) => !played.some((other) => other.startsWith(`${line},`)));
      expect(Object.values(await linesOn(devices[0])).sort()).toEqual(longest.sort());
      expect(await linesOn(devices[1])).toEqual(await linesOn(devices[0]));
    }),
    { numRuns: 15 },
  );
});

test('a new name follows, and so does taking it away', async () => {
  const [phone, laptop] = await twoDevices();
  const nameOn = async ({ library }) => unwrap(await library.summaryOf(id)).name;
  const before = await nameOn(phone);
  await phone.library.rename(id, 'Lunch');
  await settle(laptop, phone);
  expect(await nameOn(laptop)).toBe('Lunch');
  await laptop.library.rename(id, null);
  await settle(phone, laptop);
  expect(await nameOn(phone)).toBe(before);
});

test('a deleted game leaves the profile, and is not brought back by another device, only by Undo', async () => {
  const [phone, laptop] = await twoDevices();
  unwrap(await phone.library.remove(id));
  await settle(phone, laptop);
  expect([await linesOn(phone), unwrap(await phone.games.listAll())]).toEqual([{}, []]);
  expect(await linesOn(laptop)).toEqual({ [id]: 'A1' });
  await phone.library.restore(id);
  await settle(phone);
  expect(phone.syncState().gameCount).toBe(1);
});

test('a full profile is named, and the games stay on the device', async () => {
  const device = await openDevice(freshEmail());
  for (let count = 1; count <= 9; count++) await play(device, ['A1'], { id: idOf(count) });
  await settle(device);
  expect(device.syncState()).toMatchObject({
    gameCount: 8,
    problem: { message: expect.stringContaining('at most 8 games') },
  });
  expect(Object.keys(await linesOn(device))).toHaveLength(9);
});

test('a device that was signed out from elsewhere forgets its token and keeps its games', async () => {
  const [phone, laptop] = await twoDevices();
  await laptop.store.dispatch(profileApi.endpoints.deleteProfile.initiate());
  await settle(phone);
  expect(phone.stored.get('session')).toBe('null');
  expect([phone, laptop].map(({ store }) => store.getState().account)).toMatchObject([
    { email: null, lapsedEmail: expect.stringContaining('@') },
    { email: null, lapsedEmail: null },
  ]);
  expect(await linesOn(phone)).toEqual({ [id]: 'A1' });
});
