import { openDB } from 'idb';
import { hiderOf, showingsOf } from '@/formats/record/hiders';
import { knownPlayersIn } from '@/formats/record/knownPlayers';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { RUSSIAN } from '@/rules/battleship/presets';
import { MAX_PAST_GAMES } from '@/rules/battleship/types';
import { readEnemyHider } from '@/store/battleship/hiders';
import { awaitsReview } from '@/store/game/reviewQueue';
import first from '../fixtures/browser/v1-storage.json';
import second from '../fixtures/browser/v2-storage.json';
import { battle, challenge, fleet, hotseat, HOUR, match, versus } from '../support/hiders';
import { freshBrowser } from '../support/library';
import { checked } from '../support/records';
import { recordsIn, writeReleasedDatabase } from '../support/releasedBrowser';

let [library, email] = [];
beforeEach(() => {
  email = null;
  library = freshBrowser({ read: (key) => (key === 'session' && email ? { token: 'any', email } : null) })();
});

const keep = async (...records) => unwrap(await library.adoptAll(records.map(checked)));

/** The player's fleets that the Admiral knows in this game. */
const known = async (record = versus(999)) =>
  (await readEnemyHider(library, record, 1)).past.map((game) => game.fleet);

test('the library answers as the same games do in a file', async () => {
  const kinds = [
    versus,
    (n) => match(n, 'Bob', n % 2),
    (n) => hotseat(n, 'Ann', 'Bob'),
    (n) => challenge(n, 'Ann'),
  ];
  const games = range(100).map((index) => kinds[index % kinds.length](index + 1));
  await keep(...[...games].reverse());
  const showings = games.map(checked).flatMap(showingsOf);
  for (const game of [...games.slice(0, 8), ...games.slice(-8)]) {
    for (const seat of [0, 1])
      expect(await readEnemyHider(library, game, seat)).toEqual(hiderOf(game, seat, showings));
  }
  expect(await known()).toHaveLength(MAX_PAST_GAMES);
});

test('asking reads no more of a large library than of a small one', async () => {
  async function readsAfter(numbers) {
    await keep(...numbers.flatMap((number) => [versus(number), versus(number + 300, 'captain')]));
    const spies = [
      ...['get', 'getAll'].map((name) => jest.spyOn(IDBObjectStore.prototype, name)),
      jest.spyOn(IDBIndex.prototype, 'getAll'),
    ];
    expect(await known()).toHaveLength(MAX_PAST_GAMES);
    const reads = spies.map((spy) => spy.mock.calls.length);
    jest.restoreAllMocks();
    return reads;
  }
  const small = await readsAfter(range(45).map((index) => index + 1));
  expect(await readsAfter(range(60).map((index) => index + 46))).toEqual(small);
});

test('a game counts once it ends, not once it is deleted, and again after Undo', async () => {
  await library.save(checked(versus(1, 'admiral', { resigned: null })));
  expect(await known()).toEqual([]);
  await library.save(checked(versus(1)));
  expect(await known()).toEqual([fleet(1, 0)]);
  await library.remove(versus(1).id);
  expect(await known()).toEqual([]);
  await library.restore(versus(1).id);
  expect(await known()).toEqual([fleet(1, 0)]);
});

test('a new name in a finished game moves its fleet to that name', async () => {
  await library.save(checked(hotseat(1, 'Ann', 'Red Team')));
  await library.save(checked(hotseat(1, 'Ann', 'Bob')));
  expect(unwrap(await library.showings()).map(({ hider }) => hider)).toEqual(['team:ann', 'team:bob']);
});

test('what is learned belongs to one profile, and so does forgetting', async () => {
  const owners = [null, 'ann@example.org', 'bob@example.org'];
  for (const [index, owner] of owners.entries()) {
    email = owner;
    await keep(versus(index + 1), versus(index + 11, 'admiral', { resigned: null }));
  }
  await library.forgetAdmiral(20 * HOUR);
  const knownBy = [];
  for (email of owners) knownBy.push(await known());
  expect(knownBy).toEqual([[fleet(1, 0)], [fleet(2, 0)], []]);
  // A game goes by its own profile's past, whoever has it open.
  expect(await known(versus(12))).toEqual([fleet(2, 0)]);
  expect(unwrap(await library.showings()).map(({ gameId }) => gameId)).toEqual([versus(3).id, versus(3).id]);
});

test('forgetting covers every set of rules, deletes nothing, and outlasts an older copy and a deletion', async () => {
  const russian = (number) => versus(number, 'admiral', { rules: RUSSIAN });
  await keep(...range(25).map((index) => versus(index + 1)), russian(26));
  const before = await known(versus(25));
  unwrap(await library.forgetAdmiral(30 * HOUR));
  expect(await known(versus(25))).toEqual(before);
  expect(unwrap(await library.listAll())).toHaveLength(26);

  const renamed = russian(26);
  renamed.seats[0].name = 'Owls';
  await library.save(checked(renamed));
  await library.remove(versus(25).id);
  await keep(versus(31));
  expect([await known(), await known(russian(999))]).toEqual([[fleet(31, 0)], []]);
});

test('each known player comes with how they hid and hunted, and only the Admiral forgets', async () => {
  await keep(
    versus(1),
    match(2, 'Bob'),
    match(3, 'Red Team'),
    hotseat(4, 'BOB', 'Ann'),
    battle(5, { mode: 'solo' }),
  );
  await library.forgetAdmiral(6 * HOUR);
  const players = knownPlayersIn(unwrap(await library.showings()));
  expect(
    players.map(({ id, player, gameIds, hid, hunted }) => [
      id,
      player,
      gameIds.length,
      hid.length,
      hunted.length,
    ]),
  ).toEqual([
    ['you', null, 4, 3, 4],
    ['team:bob', { name: 'BOB' }, 2, 2, 2],
    ['team:ann', { name: 'Ann' }, 1, 1, 1],
    ['admiral', { name: 'Admiral', level: 'admiral' }, 1, 0, 0],
  ]);
  expect(players[1].hunted).toEqual([
    { fleet: fleet(2, 0), hunt: ['B2'] },
    { fleet: fleet(4, 1), hunt: ['A1'] },
  ]);
});

test.each([
  [1, first],
  [2, second],
])('a database of version %d gains its fleets, and its battles are reviewed again', async (_, fixture) => {
  await writeReleasedDatabase(fixture);
  const battles = unwrap(await library.listAll()).filter(
    ({ kind, status }) => kind === 'battleship' && status !== 'playing',
  );
  expect(battles.map((game) => [awaitsReview(game), game.mistakes])).toEqual([
    [true, undefined],
    [true, undefined],
  ]);
  const showings = await (await openDB('hindsight')).getAll('showings');
  expect(showings).toHaveLength(3);
  expect(showings).toEqual(expect.arrayContaining(recordsIn(fixture).map(checked).flatMap(showingsOf)));
});
