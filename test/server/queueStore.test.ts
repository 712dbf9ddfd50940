import { freshId } from '@/lib/random';
import { CLASSIC } from '@/rules/battleship/presets';
import { createServerApi } from '@/services/api/connect';
import { playAnyone, queueNewsDismissed, stopWaiting } from '@/store/battleship/queue';
import { settingsChanged } from '@/store/settings';
import { testStore, visit } from '../support/store';
import { freshEmail } from './support/client';
import { devicesOf, loseReplyTo, until } from './support/devices';
import { MINUTE, serverFor } from './support/server';

const server = serverFor();
const openDevice = devicesOf(server);

beforeEach(() => void (server.time += MINUTE));

const reaches = (store, state) => until(store, () => Object.values(store.getState().queue).includes(state));
const waiters = () =>
  server.query((sql) => sql.selectFrom('waiters').selectAll().where('seen_at', '=', server.time).execute());

/** Another page of the same browser: a second tab, or the first after a reload. */
function openTab({ stored, library }) {
  const localValues = {
    read: (key) => JSON.parse(stored.get(key) ?? 'null'),
    write: (key, value) => stored.set(key, JSON.stringify(value)),
    watch() {},
  };
  return testStore({
    localValues,
    server: createServerApi(`${server.address}api/`, localValues, library, () => false),
  });
}

async function strangerComes() {
  const stranger = server.api.as(freshId());
  for (;;) {
    const { match } = (await stranger.put('/queue', { name: 'Foxes' })).body;
    if (match) return match;
  }
}

test('a double tap, a second tab and a lost reply make one waiter, and both tabs hear of the match', async () => {
  const device = await openDevice();
  loseReplyTo('queue');
  device.store.dispatch(playAnyone());
  device.store.dispatch(playAnyone());
  await reaches(device.store, 'cutOff');
  const tabs = [device.store, openTab(device)];
  await Promise.all(tabs.map((tab) => reaches(tab, 'alone')));
  expect(await waiters()).toHaveLength(1);

  const { id } = await strangerComes();
  await Promise.all(tabs.map((tab) => reaches(tab, 'paired')));
  for (const tab of tabs) {
    expect(tab.getState().queue).toMatchObject({ phase: 'paired', id, enemy: 'Foxes' });
  }
  expect((await device.matches.read(id)).value.phase).toBe('placing');
  expect(device.queue.current()).toBeNull();
});

test.each([
  ['the player goes to the match', (tab, id) => tab.dispatch(visit('match', id))],
  ['the player dismisses it', (tab) => tab.dispatch(queueNewsDismissed())],
  ['it is too late', () => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 3 * MINUTE)],
])('the news of a match outlasts a reload, until %s', async (_, happen) => {
  const device = await openDevice();
  device.store.dispatch(playAnyone());
  const { id } = await strangerComes();
  await reaches(device.store, 'paired');
  const reloaded = openTab(device);
  expect(reloaded.getState().queue).toMatchObject({ phase: 'paired', id, enemy: 'Foxes' });
  happen(reloaded, id);
  expect(openTab(device).getState().queue.phase).toBe('off');
  reloaded.dispatch(visit('home'));
});

test('a browser that stops and starts again does not meet itself, even if its leaving is lost', async () => {
  const { queue } = await openDevice();
  for (const name of ['Owls', 'Foxes']) {
    queue.begin(name, CLASSIC);
    const wait = queue.current();
    expect([(await wait.ask()).value, (await wait.ask()).value]).toEqual([
      { kind: 'nobody' },
      { kind: 'nobody' },
    ]);
    queue.stop();
  }
});

test('a match that was made as the page closed, and is over, is not offered to the next wait', async () => {
  const { queue, matches } = await openDevice();
  queue.begin('Owls', CLASSIC);
  await queue.current().ask();
  await strangerComes();
  await server.pass(3 * MINUTE);
  expect((await queue.current().ask()).value).toEqual({ kind: 'nobody' });
  await queue.current().ask();
  expect([matches.notes().length, (await waiters()).length]).toEqual([0, 1]);
});

test.each([
  ['the player stops it', 'off', ({ store }) => store.dispatch(stopWaiting())],
  ['the player signs out', 'off', ({ signOut }) => signOut()],
  [
    'ten minutes have passed',
    'timeUp',
    () => jest.spyOn(Date, 'now').mockReturnValue(Date.now() + 10 * MINUTE),
  ],
])('the wait ends, on the server too, when %s', async (_, phase, happen) => {
  const device = await openDevice(freshEmail());
  device.store.dispatch(playAnyone());
  while ((await waiters()).length === 0);
  await happen(device);
  while ((await waiters()).length > 0);
  await reaches(device.store, phase);
  expect(device.queue.current()).toBeNull();
});

test('rules that the server refuses end the wait, with the cause', async () => {
  const { store, queue } = await openDevice();
  store.dispatch(settingsChanged({ rules: { ...CLASSIC, width: 101 } }));
  store.dispatch(playAnyone());
  await reaches(store, 'refused');
  expect(store.getState().queue.problem.code).toBe('board-too-large');
  expect(queue.current()).toBeNull();
});
