import { createRandom } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { CLASSIC, RUSSIAN, SALVO } from '@/rules/battleship/presets';
import { unreachable } from '@/services/api/retry';
import { matchesApi } from '@/store/api/matches';
import { renameTeam } from '@/store/battleship/board';
import { fleetDeployed, playerResigned, shotFired } from '@/store/battleship/events';
import { selectGame, selectIsBattleOver, selectSeatToMove } from '@/store/battleship/selectors';
import { selectRecord } from '@/store/game/record';
import { selectGameId } from '@/store/game/selectors';
import { moveRequested } from '@/store/minesweeper/events';
import { selectIsRematchOffered } from '@/store/online/online';
import { randomTargets } from '../support/games';
import { visit } from '../support/store';
import { messageOf } from '../support/words';
import { freshEmail } from './support/client';
import { devicesOf, loseReplyTo, until } from './support/devices';
import { fleetFromRow } from './support/matches';
import { DAY, serverFor } from './support/server';

const server = serverFor();
const openDevice = devicesOf(server);

const untilAll = (devices, condition) =>
  Promise.all(devices.map(({ store }) => until(store, () => condition(store.getState()))));

async function invitation(rules) {
  const devices = [await openDevice(freshEmail()), await openDevice()];
  const id = unwrap(await devices[0].matches.create('Owls', rules));
  return {
    id,
    devices,
    code: unwrap(await devices[0].matches.invitation(id))
      .link.split('/')
      .at(-1),
  };
}

async function deployedMatch(rules = CLASSIC) {
  const { id, devices, code } = await invitation(rules);
  await devices[1].matches.join(id, code, 'Foxes');
  for (const { store } of devices) store.dispatch(visit('match', id));
  await untilAll(devices, ({ online }) => online.match);
  devices.forEach(({ store }, seat) => store.dispatch(fleetDeployed({ seat })));
  await untilAll(devices, ({ online }) => online.match.phase === 'playing');
  return { id, devices, code };
}

function openHostedGame(store, id) {
  store.dispatch(visit('game', id));
  return until(store, () => selectGameId(store.getState()) === id);
}

async function listedNews({ store }) {
  const asking = matchesApi.endpoints.liveMatches.initiate(undefined, { forceRefetch: true });
  const { data } = await store.dispatch(asking);
  return data.map(({ news }) => news);
}

const small = (rules) => ({ ...rules, width: 6, height: 6, ships: rules.ships.slice(-3) });

test.each(
  Object.entries({
    classic: CLASSIC,
    salvo: SALVO,
    russian: RUSSIAN,
    named: { ...CLASSIC, announce: 'name' },
  }),
)('two stores play a %s match, and neither holds a secret before the end', async (_, rules) => {
  const { id, devices, code } = await deployedMatch(small(rules));
  const secrets = [code, ...devices.map(({ stored }) => JSON.parse(stored.get('seats'))[0].secret)];
  secrets.push(JSON.parse(devices[0].stored.get('session')).token);
  const random = createRandom(1);
  const leaks = [];
  devices.forEach(({ store }, seat) =>
    store.subscribe(() => {
      const state = store.getState();
      if (state.fleet.layouts[1 - seat] && !selectIsBattleOver(state)) leaks.push('the fleet');
      leaks.push(...secrets.filter((secret) => JSON.stringify(state).includes(secret)));
    }),
  );

  for (
    let state = devices[0].store.getState();
    !selectIsBattleOver(state);
    state = devices[0].store.getState()
  ) {
    const seat = selectSeatToMove(state);
    devices[seat].store.dispatch(
      shotFired({ seat, cells: randomTargets(selectGame(state), random), time: 0 }),
    );
    await untilAll(devices, ({ shots }) => shots.length > state.shots.length);
  }

  expect(leaks).toEqual([]);
  const [host, guest] = devices.map(({ store }) => selectRecord(store.getState()).record);
  expect(guest).toEqual({ ...host, ownSeat: 1 });
  expect(host.seats.map(({ layout }) => layout.length)).toEqual([3, 3]);
  await until(devices[0].store, () => devices[0].syncState().gameCount === 1);
  expect(unwrap(await devices[0].games.download(id)).checked.record).toEqual(host);
});

test('a shot whose reply is lost is played once, and a resignation counts when the server says so', async () => {
  const { id, devices } = await deployedMatch();
  const seat = selectSeatToMove(devices[0].store.getState());
  const { store, matches } = devices[seat];
  loseReplyTo('/moves');
  store.dispatch(shotFired({ seat, cells: ['A1'], time: 0 }));
  await until(store, () => store.getState().online.reconnecting);
  await until(store, () => !store.getState().online.reconnecting);
  expect(unwrap(await matches.read(id)).shots).toEqual(store.getState().shots);
  expect(store.getState()).toMatchObject({ shots: [{ cell: 'A1' }], refusal: null });

  store.dispatch(playerResigned({ seat }));
  expect(store.getState().board.resigned).toBeNull();
  await untilAll(devices, ({ board, fleet }) => board.resigned === seat && !fleet.layouts.includes(null));
});

test('a name typed during a match is sent once, and both devices show it', async () => {
  const { id, devices } = await deployedMatch();
  const [host, guest] = devices;
  const revision = async () => unwrap(await host.matches.read(id)).revision;
  const before = await revision();
  for (const typed of ['H', 'He', 'Hens']) guest.store.dispatch(renameTeam(1, typed));
  await untilAll(devices, ({ board }) => board.seats[1].name === 'Hens');
  expect(await revision()).toBe(before + 1);
  expect(host.matches.notes()[0].enemy).toBe('Hens');
});

test('a join whose reply is lost keeps the seat', async () => {
  const { id, devices, code } = await invitation(CLASSIC);
  loseReplyTo('/join');
  expect((await devices[1].matches.join(id, code, 'Foxes')).ok).toBe(false);
  expect(await devices[1].matches.join(id, code, 'Foxes')).toEqual({ ok: true, value: id });
  expect(unwrap(await devices[1].matches.read(id)).seat).toBe(1);
});

test('fast moves in a game that the server drew arrive in order, past another device’s move', async () => {
  const player = await server.api.signIn();
  const { id } = (await player.post('/games', { kind: 'minesweeper', width: 9, height: 9, mines: 10 })).body;
  const { store, games } = await openDevice(player.email);
  await openHostedGame(store, id);
  await player.post(`/games/${id}/moves`, { after: 0, action: 'flag', cells: ['I9'] });
  for (const cell of ['A1', 'B1', 'B1', 'C1']) store.dispatch(moveRequested({ action: 'flag', cell }));
  await until(store, () => store.getState().minefield.moves.at(-1)?.cell === 'C1');

  // A1 was chosen on a board that had changed, so it is dropped.
  expect(store.getState().minefield.moves.map(({ cell }) => cell)).toEqual(['I9', 'B1', 'C1']);
  expect(store.getState().minefield).toEqual(unwrap(await games.download(id)).checked.record);
});

test('a match that ended while the player was away is saved once, and uploaded', async () => {
  const { id, devices, code } = await invitation(CLASSIC);
  const [{ store, matches, library, syncState }, guest] = devices;
  const check = () =>
    store.dispatch(matchesApi.endpoints.liveMatches.initiate(undefined, { forceRefetch: true })).unwrap();
  await guest.matches.join(id, code, 'Foxes');
  for (const device of devices) await device.matches.place(id, fleetFromRow(1));
  await devices[unwrap(await matches.read(id)).firstSeat].matches.fire(id, 0, ['A1']);
  await check();
  expect(unwrap(await library.listAll())).toEqual([]);

  await guest.matches.resign(id);
  expect(await check()).toMatchObject([{ id, enemy: 'Foxes', news: 'won' }]);
  const saved = unwrap(await library.load(id)).record;
  await until(store, () => syncState().gameCount === 1);
  await library.remove(id);
  await check();
  expect(unwrap(await library.listAll())).toEqual([]);

  store.dispatch(visit('match', id));
  await until(store, () => store.getState().online.match);
  expect(selectRecord(store.getState()).record).toEqual(saved);
});

test.each([
  [{ kind: 'battleship' }, 'fire', (cell) => shotFired({ seat: 0, cells: [cell], time: 0 })],
  [
    { kind: 'minesweeper', width: 9, height: 9, mines: 10 },
    'flag',
    (cell) => moveRequested({ action: 'flag', cell }),
  ],
])(
  'a move that another device overtook is owned up to, unlike one already played: %j',
  async (wanted, action, move) => {
    const player = await server.api.signIn();
    const { id } = (await player.post('/games', wanted)).body;
    const { store } = await openDevice(player.email);
    await openHostedGame(store, id);
    async function refusalAfter(after, theirs, ours) {
      await player.post(`/games/${id}/moves`, { after, action, cells: [theirs] });
      store.dispatch(move(ours));
      await until(store, () => selectRecord(store.getState()).record.moves.length > after);
      await new Promise(setImmediate);
      const { refusal } = store.getState();
      return refusal && messageOf(refusal);
    }
    expect(await refusalAfter(0, 'A1', 'B1')).toMatch(/not played, because the game went on/);
    expect(await refusalAfter(1, 'C1', 'C1')).toBeNull();
  },
);

describe('a rematch', () => {
  /** The guest has the finished match open, and the host has left it. */
  async function finishedMatch() {
    const { id, devices } = await deployedMatch();
    const [host, guest] = devices;
    await host.matches.resign(id);
    await untilAll(devices, selectIsBattleOver);
    host.store.dispatch(visit('home'));
    return { id, host, guest };
  }

  test('whose check gets no answer is not shown until one comes', async () => {
    const { id, host, guest } = await finishedMatch();
    const check = jest.spyOn(guest.matches, 'rematchOffer').mockResolvedValue(unreachable);
    await host.matches.rematch(id);
    await untilAll([guest], ({ online }) => online.reconnecting);
    expect(selectIsRematchOffered(guest.store.getState())).toBe(false);
    check.mockRestore();
    await untilAll([guest], selectIsRematchOffered);
  });

  test('offered after one was turned down shows in the list and on the first match, and can be turned down too', async () => {
    const { id, host, guest } = await finishedMatch();
    await host.matches.rematch(id);
    await guest.matches.declineRematch(id);
    expect(await listedNews(guest)).toEqual([]);

    const second = unwrap(await host.matches.rematch(id));
    expect(await listedNews(guest)).toEqual(['rematch']);
    await host.matches.react(id, 'hello');
    await untilAll([guest], ({ online }) => online.match.rematch?.id === second);
    await guest.matches.declineRematch(id);
    expect(unwrap(await host.matches.read(second))).toMatchObject({ phase: 'over', series: [0, 1] });
  });
});

test('two teams that the API gave one name are told apart on the page', async () => {
  const { id, devices, code } = await invitation(CLASSIC);
  await devices[1].matches.join(id, code, 'Owls');
  expect(unwrap(await devices[0].matches.read(id)).players[1].name).toBe('Owls');
  devices[0].store.dispatch(visit('match', id));
  await untilAll([devices[0]], ({ online }) => online.match);
  expect(devices[0].store.getState().board.seats.map(({ name }) => name)).toEqual(['Owls', 'Red Team']);
});

test('a match won on time before any shot is listed, for the player who saw it end and the one who did not', async () => {
  const { id, devices, code } = await invitation(CLASSIC);
  const [host, guest] = devices;
  await guest.matches.join(id, code, 'Foxes');
  await host.matches.place(id, fleetFromRow(1));
  host.store.dispatch(visit('match', id));
  await untilAll([host], ({ online }) => online.match);
  server.time += 8 * DAY;
  await host.matches.claim(id);
  await untilAll([host], selectIsBattleOver);
  expect(await listedNews(guest)).toEqual(['lost']);
  const lists = await Promise.all(devices.map(async ({ library }) => unwrap(await library.listAll())));
  expect(lists).toMatchObject([[{ id, status: 'won', timedOut: true }], [{ id, status: 'lost' }]]);
});
