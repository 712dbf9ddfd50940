import { cellName } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { roomsApi } from '@/store/api/rooms';
import { hideSecret } from '@/store/api/server';
import { playerResigned, shotFired } from '@/store/battleship/events';
import { askForHint } from '@/store/battleship/hint';
import { selectGameId, selectIsFinished, selectIsRacing } from '@/store/game/selectors';
import { moveRequested } from '@/store/minesweeper/events';
import { askForCell, switchOdds } from '@/store/minesweeper/fieldHint';
import { playAgain } from '@/store/minesweeper/fieldStart';
import { selectField } from '@/store/minesweeper/minefield';
import { selectRoomLinks } from '@/store/online/roomResults';
import { visit } from '../support/store';
import { freshEmail } from './support/client';
import { devicesOf, loseReplyTo, until } from './support/devices';
import { roomFromApi } from './support/roomPages';
import { DAY, serverFor } from './support/server';

const server = serverFor();
const openDevice = devicesOf(server);
const { joinRoom, roomEntry, hostRoom } = roomsApi.endpoints;

/** A device whose store goes where it is sent, as the page's does. */
async function openPage(email?) {
  const device = await openDevice(email);
  const { store, library } = device;
  const visited = [];
  function go(path) {
    visited.push(path);
    const [, name, subject] = path.split(/[/?]/);
    store.dispatch(visit(name, subject, Object.fromEntries(new URLSearchParams(path.split('?')[1]))));
  }
  store.dispatch((_, __, { navigate }) => navigate.mockImplementation(go));
  const wait = (condition) => until(store, () => condition(store.getState()));
  return {
    ...device,
    go,
    visited,
    wait,
    join: (room, name = 'Otters') =>
      store.dispatch(joinRoom.initiate({ id: room.id, code: hideSecret(room.invitation.code), name })),
    async fire(cell) {
      const before = store.getState().shots.length;
      store.dispatch(shotFired({ seat: 0, cells: [cell], time: 0 }));
      await wait(({ shots }) => shots.length > before);
    },
    async savedGames(count) {
      for (;;) {
        const games = unwrap(await library.listOwn());
        if (games.length >= count) return games;
        await new Promise((later) => setTimeout(later, 20));
      }
    },
  };
}

async function raceWith(options, email?) {
  const room = await roomFromApi(server.api, options);
  const [page, rival] = [await openPage(email), await room.join('Owls')];
  await page.join(room);
  await page.wait(({ room }) => room.live);
  await room.start();
  await page.wait(selectIsRacing);
  return { room, page, rival, store: page.store };
}

test('a race gives no hint, holds no secret, and saves the game when its round is over', async () => {
  const { room, page, rival, store } = await raceWith({ rules: 'small' });
  const { secret } = JSON.parse(page.stored.get('rooms'))[0];
  store.dispatch(askForHint());
  expect(store.getState().hint.wanted).toBeNull();

  const fleet = await room.sweep(rival);
  await page.wait(({ room }) => room.live.players[0].status === 'won');
  for (const cell of fleet.slice(0, -1)) await page.fire(cell);
  expect(store.getState().fleet.layouts).toEqual([null, null]);
  expect(JSON.stringify(store.getState())).not.toMatch(new RegExp(`${secret}|${room.invitation.code}`));
  await page.fire(fleet.at(-1));

  expect(await page.savedGames(1)).toMatchObject([
    { id: selectGameId(store.getState()), status: 'won', score: 7 },
  ]);
  await page.wait(({ fleet }) => fleet.layouts[1]);
});

test('a join and a shot whose replies are lost each count once', async () => {
  const room = await roomFromApi(server.api, { rules: 'small' });
  const page = await openPage();
  loseReplyTo('/players');
  expect((await page.join(room)).error).toEqual({ code: 'unreachable' });
  await page.join(room);
  await room.start();
  await page.wait(selectIsRacing);
  loseReplyTo('/moves');
  await page.fire('A1');
  expect((await room.host.get(room.path)).body.players).toMatchObject([{ name: 'Otters', moveCount: 1 }]);
  expect(page.store.getState().refusal).toBeNull();
});

test('a player is taken to each game once, and back when their time is up', async () => {
  const { room, page } = await raceWith({ rules: 'small' });
  const [home, first] = page.visited;
  page.go(home);
  await page.wait(({ room }) => room.ownGame.path === first);
  page.go(first);
  await page.wait(selectIsRacing);
  await room.end(1);
  await page.wait(({ room }) => !room.place.isAtGame);
  await room.start();
  await page.wait(selectIsRacing);
  expect(page.visited).toEqual([home, first, home, first, home, expect.not.stringContaining(first)]);
});

test('a game that ended early is saved on the next visit home, and only once', async () => {
  const { room, page, store } = await raceWith({ rules: 'small' });
  await page.fire('A1');
  store.dispatch(playerResigned({ seat: 0 }));
  await page.wait(selectIsFinished);
  page.go('/analysis');
  expect(unwrap(await page.library.listAll())).toEqual([]);

  await room.end(1);
  page.go('/home');
  const [{ id }] = await page.savedGames(1);
  await page.library.remove(id);
  await page.rooms.saveGames(room.id, 1, page.library);
  expect(unwrap(await page.library.listAll())).toEqual([]);
});

test('a minefield has no hints, odds or restart, and is saved once as the no-guess game that it was', async () => {
  const { room, page, store } = await raceWith({ minefield: 'beginner' });
  const id = selectGameId(store.getState());
  for (const help of [askForCell, switchOdds, playAgain]) store.dispatch(help());
  expect(store.getState().fieldHint).toMatchObject({ pointing: false, oddsShown: false });
  expect(store.getState().minefield).toMatchObject({ id, hinted: false, layout: null });

  while (!selectIsFinished(store.getState())) {
    const { rules, openedAt, moves } = selectField(store.getState());
    store.dispatch(moveRequested({ action: 'open', cell: cellName(rules, openedAt.indexOf(NEVER)) }));
    await page.wait(({ minefield }) => minefield.moves.length > moves.length);
  }
  await room.end(1);
  await page.wait(({ minefield }) => minefield.layout);
  expect(await page.savedGames(1)).toMatchObject([{ id, rules: { dealer: 'no-guess' } }]);
  expect(store.getState().saving.trouble).toBeNull();
});

test('a room and its games are the profile’s that joined, and out of reach once it signs out', async () => {
  const email = freshEmail();
  const { room, page } = await raceWith({ rules: 'small' }, email);
  await page.fire('A1');
  await page.signOut();
  await page.wait(({ room }) => room.problem?.code === 'not-in-room');
  await room.end(1);
  await page.signIn(email);
  const [{ id }] = await page.savedGames(1);
  await page.signOut();
  expect([...unwrap(await page.library.withheldIds())]).toEqual([id]);
});

test('the host’s link moves the host, whose store holds no code, but never takes a player’s place', async () => {
  const room = await roomFromApi(server.api);
  const [host, player] = [await openPage(), await openPage()];
  const enter = ({ store }) =>
    store.dispatch(roomEntry.initiate({ id: room.id, code: hideSecret(room.secret) }));
  await player.join(room);
  expect((await enter(player)).error).toEqual({ code: 'in-room-already' });

  await enter(host);
  await host.wait((state) => selectRoomLinks(state)?.data);
  await host.store.dispatch(hostRoom.initiate({ id: room.id, to: 'play', name: 'Teacher' }));
  await host.wait(({ room }) => room.live.you);
  const codes = [room.secret, room.invitation.code, room.invitation.shortCode, room.watch.code];
  expect(JSON.stringify(host.store.getState())).not.toMatch(new RegExp(codes.join('|')));
});

test('an idle room expires, and is no longer offered', async () => {
  const room = await roomFromApi(server.api);
  const page = await openPage();
  await page.join(room);
  page.go('/analysis');
  server.time += 31 * DAY;
  page.go(`/room/${room.id}`);
  await page.wait(({ room }) => room.problem);
  expect(page.store.getState().room.problem).toEqual({ code: 'not-found', why: 'room' });
  expect(JSON.parse(page.stored.get('rooms'))).toMatchObject([{ standing: 'closed' }]);
});
