import fc from 'fast-check';
import { readReplay } from '@/formats/replay/readReplay';
import { freshId } from '@/lib/random';
import { anyRules, duel, playOut, randomGame } from '../support/games';
import { mineRecordOf, randomSweep, smallFields } from '../support/minefields';
import { recordOf, soloRecord } from '../support/records';
import { avf, WIN } from '../support/replays';
import { refusal } from './support/client';
import { serverFor } from './support/server';

const server = serverFor();

let player;
let id;
beforeEach(async () => {
  player = await server.api.signIn();
  id = freshId();
});

const upload = (record, who = player) => who.put(`/games/${record.id}`, record);
const download = async (wanted, who = player) => (await who.get(`/games/${wanted}`)).body.record;
const listed = async () => (await player.get('/games')).body.games;

const shotsAt = (...cells) => soloRecord(cells, { id });

test('any game comes back on another device as it was sent', async () => {
  const other = await server.api.signIn(player.email);
  const anyRecord = fc.oneof(
    fc
      .tuple(anyRules, fc.nat(), fc.boolean())
      .map(([rules, seed, solo]) => recordOf(playOut(randomGame(rules, seed, solo), seed))),
    fc.tuple(smallFields(), fc.nat()).map(([rules, seed]) => mineRecordOf(randomSweep(rules, seed))),
  );
  await fc.assert(
    fc.asyncProperty(anyRecord, async (made) => {
      const record = { ...made, id: freshId(), title: 'A \0 “title” 🚢' };
      expect((await upload(record)).body.game.moveCount).toBe(record.moves.length);
      expect(await download(record.id, other)).toEqual(record);
    }),
    { numRuns: 25 },
  );
});

test('an imported replay keeps its mark and its wasted clicks, and from two devices is one game', async () => {
  const other = await server.api.signIn(player.email);
  const { record } = readReplay('a.avf', avf(WIN), 0).value.checked;
  await upload(record);
  await upload(record, other);
  expect(await download(record.id, other)).toEqual({ ...record, imported: true, wastedClicks: 1 });
  expect((await listed()).map(({ variant }) => variant)).toEqual(['5×3 with 2 mines, imported']);
});

test('an upload only ever adds moves', async () => {
  await upload(shotsAt('A1'));
  const { body } = await upload(shotsAt('A1', 'B1', 'C1'));
  expect(body).toMatchObject({ outcome: 'stored', game: { moveCount: 3, origin: 'device' } });
  expect((await upload(shotsAt('A1', 'B1', 'C1'))).body).toEqual(body);
  expect((await upload(shotsAt('A1', 'B1'))).body).toEqual({ ...body, outcome: 'behind', identical: false });
  expect(await download(id)).toEqual(shotsAt('A1', 'B1', 'C1'));
});

test('a device that has not heard of a title or a hint does not undo them', async () => {
  await upload({ ...shotsAt('A1'), title: 'Lunch', hinted: true });
  await upload({ ...shotsAt('A1', 'B1'), title: 'Breakfast' });
  expect(await download(id)).toMatchObject({ title: 'Lunch', hinted: true });
});

test('where devices diverged, every game is kept, and each only once', async () => {
  const endings = ['B1', 'B2', 'B3'];
  const replies = await Promise.all(endings.map((cell) => upload(shotsAt('A1', cell))));
  expect(replies.map(({ body }) => body.outcome).sort()).toEqual(['forked', 'forked', 'stored']);
  for (const [index, cell] of endings.entries()) {
    const home = replies[index].body.game.id;
    expect((await upload(shotsAt('A1', cell, 'J10'))).body.game.id).toBe(home);
    expect(await download(home)).toEqual({ ...shotsAt('A1', cell, 'J10'), id: home });
  }
  expect(await listed()).toHaveLength(3);
});

test('two profiles can hold games with one id, apart', async () => {
  const stranger = await server.api.signIn();
  await upload(shotsAt('A1'));
  expect((await upload(shotsAt('J10'), stranger)).body).toMatchObject({ outcome: 'stored', game: { id } });
  await stranger.delete(`/games/${id}`);
  expect(await download(id)).toEqual(shotsAt('A1'));
});

test('a record that is damaged, illegal or newer is refused by name', async () => {
  const record = shotsAt('A1');
  expect(refusal(await upload({ ...record, moves: 'many' }))).toBe('422 damaged-record');
  expect(refusal(await upload({ ...record, moves: [...record.moves, ...record.moves] }))).toBe(
    '422 repeated-shot',
  );
  expect(refusal(await upload({ ...record, version: 2 }))).toBe('422 newer-version');
  expect(refusal(await player.put(`/games/${freshId()}`, record))).toBe('400 bad-request');
  expect(refusal(await player.put(`/games/${id}`))).toBe('422 not-a-record');
  expect(await listed()).toEqual([]);
});

test('an upload cannot test a guess at a game that the server drew', async () => {
  const { body } = await player.post('/games', { kind: 'battleship' });
  expect(refusal(await upload({ ...shotsAt('A1'), id: body.id }))).toBe('409 played-on-server');
  await upload(shotsAt('A1'));
  const move = { after: 1, action: 'fire', cells: ['B1'] };
  expect(refusal(await player.post(`/games/${id}/moves`, move))).toBe('409 played-on-device');
});

test('a match is taken only once it is over, so a profile never holds a live fleet', async () => {
  const record = recordOf(duel(), { id, mode: 'online', ownSeat: 1 });
  expect(refusal(await upload(record))).toBe('409 played-on-server');
  expect((await upload({ ...record, resigned: 0 })).body.game.status).toBe('won');
});

test('the export has the profile and every game, without the secret of a live one', async () => {
  await upload(shotsAt('A1'));
  const { body: drawn } = await player.post('/games', { kind: 'battleship' });
  const { body } = await player.get('/profile/export');
  expect(body.profile.email).toBe(player.email);
  expect(body.games).toEqual([shotsAt('A1'), drawn.record]);
  expect(body.games[1].seats[1].layout).toBeNull();
});

describe('names', () => {
  const named = (title, team, ...cells) => {
    const { seats, ...record } = shotsAt(...cells);
    return { ...record, title, seats: [{ ...seats[0], name: team }, seats[1]] };
  };
  beforeEach(() => upload(named('Lunch', 'Owls', 'A1', 'B1')));

  test('without `rename`, an upload brings its teams’ names, as in version 1', async () => {
    await upload(named(null, 'Foxes', 'A1', 'B1'));
    expect(await download(id)).toEqual(named('Lunch', 'Foxes', 'A1', 'B1'));
  });

  test('with it, only those listed change, even from a copy that is behind', async () => {
    await player.put(`/games/${id}?rename=`, named('Tea', 'Foxes', 'A1', 'B1', 'C1'));
    await player.put(`/games/${id}?rename=title`, named(null, 'Hares', 'A1'));
    expect(await download(id)).toEqual(named(null, 'Owls', 'A1', 'B1', 'C1'));
    expect(refusal(await player.put(`/games/${id}?rename=ship`, shotsAt('A1')))).toBe('400 bad-request');
  });
});

test('a deletion can name the revision it means, and an upload can respect it', async () => {
  expect(refusal(await player.put(`/games/${id}?create=never`, shotsAt('A1')))).toBe('404 not-found');
  await upload(shotsAt('A1'));
  await upload(shotsAt('A1', 'B1'));
  expect(refusal(await player.delete(`/games/${id}?revision=1`))).toBe('409 stale-move');
  expect((await player.delete(`/games/${id}?revision=2`)).status).toBe(204);
  expect(refusal(await player.put(`/games/${id}?create=unless-deleted`, shotsAt('A1')))).toBe(
    '404 game-deleted',
  );
  expect((await upload(shotsAt('A1'))).body).toMatchObject({ outcome: 'stored', game: { revision: 3 } });
});
