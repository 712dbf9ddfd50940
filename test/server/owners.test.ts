// Two profiles use one browser, one after the other.
import { ok, unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { openLibrary } from '@/services/library/openLibrary';
import { exportLibrary } from '@/services/library/transfer';
import { matchesApi } from '@/store/api/matches';
import released from '../fixtures/browser/v2-storage.json';
import { checked, idOf, soloRecord } from '../support/records';
import { releasedValue, writeReleasedDatabase } from '../support/releasedBrowser';
import { visit } from '../support/store';
import { freshEmail } from './support/client';
import { devicesOf, until } from './support/devices';
import { fleetFromRow, invite } from './support/matches';
import { serverFor } from './support/server';

const server = serverFor();
const openDevice = devicesOf(server);

const solo = (number) => checked(soloRecord(['A1'], { id: idOf(number) }));
const seatsOn = ({ matches }) => matches.notes().map(({ id }) => id);
const listMatches = ({ store }) =>
  store
    .dispatch(matchesApi.endpoints.liveMatches.initiate(undefined, { forceRefetch: true, subscribe: false }))
    .unwrap();

/** Signs in, and gives the ids of the games that the profile holds once it has caught up. */
async function switchTo(device, email, keepGamesOut?) {
  if (device.store.getState().account.email) await device.signOut();
  await device.signIn(email, keepGamesOut);
  await listMatches(device);
  await device.syncAll();
  return unwrap(await device.games.listAll()).map(({ id }) => id);
}

/** The device joins a match, and a shot is fired. */
async function startMatch(device) {
  const { match, invitation, host, path } = await invite(server.api);
  unwrap(await device.matches.join(match.id, invitation.code, 'Owls'));
  await host.put(`${path}/fleet`, { layout: fleetFromRow(1) });
  unwrap(await device.matches.place(match.id, fleetFromRow(1)));
  if (match.firstSeat === 0) await host.post(`${path}/moves`, { after: 0, cells: ['A1'] });
  else unwrap(await device.matches.fire(match.id, 0, ['A1']));
  return { id: match.id, enemyResigns: () => host.post(`${path}/resign`) };
}

const endSession = (device) =>
  server.api.as(JSON.parse(device.stored.get('session')).token).delete('/sessions/current?confirm=true');

async function removeFromElsewhere(device) {
  await endSession(device);
  await device.syncAll();
  expect(device.store.getState().account.email).toBeNull();
}

let owl, fox;
beforeEach(() => void ([owl, fox] = [freshEmail(), freshEmail()]));

test('a match that ends after its player signs out waits for that player', async () => {
  const device = await openDevice(owl);
  const { id, enemyResigns } = await startMatch(device);
  expect(unwrap(await device.owners.holdings()).matches).toBe(1);
  await device.signOut();
  await enemyResigns();
  expect(await listMatches(device)).toEqual([]);
  expect([await switchTo(device, fox), seatsOn(device)]).toEqual([[], []]);
  expect((await device.matches.read(id)).error.code).toBe('no-seat');
  expect([await switchTo(device, owl), seatsOn(device)]).toEqual([[id], [id]]);
});

test('a device that is removed has no seat until its profile signs in again', async () => {
  const device = await openDevice(owl);
  await switchTo(device, owl);
  const { id, enemyResigns } = await startMatch(device);
  await removeFromElsewhere(device);
  expect([await listMatches(device), seatsOn(device)]).toEqual([[], []]);
  expect([await switchTo(device, fox), seatsOn(device)]).toEqual([[], []]);
  await device.signOut();
  expect((await device.matches.fire(id, 1, ['C3'])).error.code).toBe('no-seat');
  await enemyResigns();
  expect([await switchTo(device, owl), seatsOn(device)]).toEqual([[id], [id]]);
});

test('opening a match is enough for a device to learn that it was removed', async () => {
  const device = await openDevice(owl);
  await device.syncAll();
  const { id } = await startMatch(device);
  await endSession(device);
  device.store.dispatch(visit('match', id));
  await until(device.store, () => device.store.getState().screen.problem);
  const { screen, fleet } = device.store.getState();
  expect([screen.problem.code, fleet.layouts]).toEqual(['no-seat', [null, null]]);
});

test('signing out takes the fleet of a match that was left out of the store', async () => {
  const device = await openDevice(owl);
  const { id } = await startMatch(device);
  device.store.dispatch(visit('match', id));
  await until(device.store, () => device.store.getState().online.match);
  device.store.dispatch(visit('profile'));
  await device.signOut();
  const { board, fleet, shots } = device.store.getState();
  expect([board.id, fleet.layouts, shots]).toEqual([null, [null, null], []]);
});

test.each([false, true])(
  'a match from before signing in is offered like a game (kept out: %s)',
  async (isKeptOut) => {
    const device = await openDevice();
    const { id, enemyResigns } = await startMatch(device);
    expect(unwrap(await device.owners.holdings()).unowned).toBe(1);
    await enemyResigns();
    expect(await switchTo(device, owl, isKeptOut)).toEqual(isKeptOut ? [] : [id]);
  },
);

test('two profiles can hold the two seats of a match', async () => {
  const device = await openDevice(owl);
  const id = unwrap(await device.matches.create('Owls', CLASSIC, null));
  const [{ invitation }] = JSON.parse(device.stored.get('seats'));
  await switchTo(device, fox);
  unwrap(await device.matches.join(id, invitation, 'Foxes'));
  expect(unwrap(await device.matches.read(id)).seat).toBe(1);
  await switchTo(device, owl);
  expect(unwrap(await device.matches.read(id)).seat).toBe(0);
});

test('a game that never synced stays its profile’s when the device is removed', async () => {
  const device = await openDevice(owl);
  await device.syncAll();
  await endSession(device);
  await device.library.save(solo(1));
  await removeFromElsewhere(device);
  expect([await switchTo(device, fox), await switchTo(device, owl)]).toEqual([[], [idOf(1)]]);
});

const fillStorage = () =>
  jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(() => {
    throw new DOMException('Full', 'QuotaExceededError');
  });

test('a game that storage refused is its player’s, whoever is signed in when there is room', async () => {
  const device = await openDevice(owl);
  await device.syncAll();
  const full = fillStorage();
  expect((await device.library.save(solo(1))).ok).toBe(false);
  full.mockRestore();
  await switchTo(device, fox);
  unwrap(await device.library.save(solo(1)));
  expect([await switchTo(device, fox), await switchTo(device, owl)]).toEqual([[], [idOf(1)]]);
});

test('Export all leaves out another profile’s games, saved or not', async () => {
  const device = await openDevice(owl);
  const library = openLibrary(device.library);
  await library.save(solo(1));
  await switchTo(device, fox);
  await library.save(solo(2));
  fillStorage();
  await library.save(solo(3));
  await device.signOut();
  await device.signIn(owl);
  await library.save(solo(4));
  const { file, leftOut } = unwrap(await exportLibrary(library));
  const { games } = JSON.parse(await file.text());
  expect(leftOut).toBe(2);
  expect(games.map(({ id }) => id)).toEqual([idOf(4), idOf(1)]);
});

test('signed out, Export all takes only the games that are in no profile, or were freed', async () => {
  const device = await openDevice(fox);
  const library = openLibrary(device.library);
  await library.save(solo(1));
  unwrap(await device.owners.deleteProfile(true));
  await library.save(solo(2));
  await device.signIn(owl, true);
  await library.save(solo(3));
  fillStorage();
  await library.save(solo(4));
  await device.signOut();
  const { file, leftOut } = unwrap(await exportLibrary(library));
  const { games } = JSON.parse(await file.text());
  expect([games.map(({ id }) => id).sort(), leftOut]).toEqual([[idOf(1), idOf(2)], 2]);
});

describe('a browser that version 2 left', () => {
  const { email } = releasedValue('session', released);
  const [live, finished] = releasedValue('seats', released).map(({ id }) => id);

  const upgraded = (changes) =>
    openDevice(undefined, async (stored) => {
      await writeReleasedDatabase(released);
      for (const [key, text] of Object.entries(released.localStorage))
        stored.set(key.replace('hindsight.', ''), text);
      for (const [key, value] of Object.entries(changes)) stored.set(key, JSON.stringify(value));
    });

  test.each([
    ['signed in', {}],
    ['signed out by the server', { session: null, lapsed: email }],
  ])('%s gives the next profile no seat, and no game that had not synced', async (_, changes) => {
    const device = await upgraded(changes);
    expect([await switchTo(device, fox, true), seatsOn(device)]).toEqual([[], []]);
    expect(unwrap(await device.owners.holdings())).toMatchObject({ unowned: 1, others: 9 });
    await device.signOut();
    await device.signIn(email, true);
    expect(seatsOn(device)).toEqual([live, finished]);
    expect(unwrap(await device.library.listOwn())).toHaveLength(9);
  });

  test('signed out by the server, it puts its seats away unasked', async () => {
    const device = await upgraded({ session: null, lapsed: email });
    await device.library.edit(async () => ok(null));
    expect(seatsOn(device)).toEqual([]);
  });

  test('signed out, a finished match’s seat goes with its game', async () => {
    const device = await upgraded({ session: null });
    await device.signIn(fox);
    expect(seatsOn(device)).toEqual([live]);
  });
});
