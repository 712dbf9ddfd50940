import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { fleetDeployed, playerResigned } from '@/store/battleship/events';
import { readEnemyHider, selectEnemyHider } from '@/store/battleship/hiders';
import { fleet, HOUR, match, versus } from '../support/hiders';
import { checked } from '../support/records';
import { visit } from '../support/store';
import { freshEmail } from './support/client';
import { devicesOf, until } from './support/devices';
import { serverFor } from './support/server';

const server = serverFor();
const openDevice = devicesOf(server);

const known = async ({ library }, record) =>
  (await readEnemyHider(library, record, 1)).past.map((game) => game.fleet);

test('what the Admiral has learned follows a profile, and so does making it forget', async () => {
  const email = freshEmail();
  const [phone, laptop, other] = [
    await openDevice(email),
    await openDevice(email),
    await openDevice(freshEmail()),
  ];
  async function settle() {
    for (const device of [phone, laptop, other, phone]) await device.syncAll();
  }
  await phone.library.adoptAll([versus(1), versus(2)].map(checked));
  await settle();
  expect([await known(laptop, versus(9)), await known(other, versus(9))]).toEqual([
    [fleet(1, 0), fleet(2, 0)],
    [],
  ]);

  unwrap(await laptop.library.forgetAdmiral(5 * HOUR));
  // The phone has not heard, and sends its own copies.
  for (const number of [1, 2]) await phone.library.rename(versus(number).id, 'Lunch');
  await laptop.syncAll();
  await settle();
  for (const device of [phone, laptop]) {
    expect([await known(device, versus(9)), await known(device, versus(2))]).toEqual([[], [fleet(1, 0)]]);
  }
});

test('a match sends nothing of the fleets that earlier games showed', async () => {
  const devices = [await openDevice(), await openDevice()];
  const [{ store, library, matches }, guest] = devices;
  const earlier = [match(1, 'Bob'), versus(2)];
  await library.adoptAll(earlier.map(checked));
  const requests = jest.spyOn(globalThis, 'fetch');

  const id = unwrap(await matches.create('Owls', CLASSIC));
  await guest.matches.join(
    id,
    unwrap(await matches.invitation(id))
      .link.split('/')
      .at(-1),
    'Bob',
  );
  const untilBoth = (condition) =>
    Promise.all(devices.map((device) => until(device.store, () => condition(device.store.getState()))));
  for (const device of devices) device.store.dispatch(visit('match', id));
  await untilBoth((state) => state.online.match && selectEnemyHider(state, 1));
  expect(selectEnemyHider(store.getState(), 1).past.map((game) => game.fleet)).toEqual([fleet(1, 0)]);
  devices.forEach((device, seat) => device.store.dispatch(fleetDeployed({ seat })));
  await untilBoth(({ online }) => online.match.phase === 'playing');
  store.dispatch(playerResigned({ seat: 0 }));
  await untilBoth(({ online }) => online.match.phase === 'over');

  const sent =
    requests.mock.calls.map(([, options]) => options?.body).join() + JSON.stringify(guest.store.getState());
  expect(sent).toContain(JSON.stringify(store.getState().fleet.layouts[0]));
  for (const { layout } of earlier.flatMap(({ seats }) => seats))
    expect(sent).not.toContain(JSON.stringify(layout));
});
