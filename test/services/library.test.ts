import { openDB } from 'idb';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { fire, layoutOf, shipsOf, soloGame } from '../support/games';
import { freshBrowser } from '../support/library';
import { fieldWith, mineRecordOf, play } from '../support/minefields';
import { checked, idOf, recordOf, soloRecord } from '../support/records';

const ID = idOf(1);
const solo = (cells, changes) => checked(soloRecord(cells.split(' ').filter(Boolean), changes));

let openTab;
let library;

beforeEach(() => {
  openTab = freshBrowser();
  library = openTab();
});

afterEach(() => jest.restoreAllMocks());

const storedCells = async (id = ID) =>
  unwrap(await openTab().load(id))
    .record.moves.flatMap((move) => move.cells)
    .join(' ');
const listedIds = async () => unwrap(await library.listAll()).map((game) => game.id);

it('saves a game from its creation, and lists it from its first move', async () => {
  await library.save(solo(''));
  expect([await storedCells(), await listedIds()]).toEqual(['', []]);
  await library.save(solo('A1'));
  expect([await storedCells(), await listedIds()]).toEqual(['A1', [ID]]);
});

it('keeps only the latest few untouched games', async () => {
  await library.save(solo('A1'));
  for (const number of range(12)) await library.save(solo('', { id: idOf(10 + number) }));
  const kept = await (await openDB('hindsight')).getAllKeys('heads');
  expect(kept).toEqual([1, 17, 18, 19, 20, 21].map(idOf));
});

it("lets neither of two tabs overwrite the other's moves", async () => {
  const other = openTab();
  await library.save(solo('A1'));
  const outcomes = await Promise.all([library.save(solo('A1 B2')), other.save(solo('A1 C3 D4'))]);
  expect(outcomes.map(unwrap)).toEqual(['extended', 'overtaken']);
  await other.save(solo('A1 B2 E5'));
  expect(unwrap(await library.save(solo('A1 B2')))).toBe('overtaken');
  expect(await storedCells()).toBe('A1 B2 E5');
});

it('tells every tab of a change, and which tab made it', async () => {
  const heard = [];
  library.subscribe((change) => heard.push(change));
  await openTab().save(solo('A1'));
  await library.rename(ID, 'Mine');
  expect(heard).toEqual([
    { id: ID, change: 'saved', elsewhere: true },
    { id: ID, change: 'renamed', elsewhere: false },
  ]);
});

it('keeps the title, the hint and the accuracy when a tab that knows none of them saves', async () => {
  await library.save(solo('A1', { hinted: true }));
  await openTab().rename(ID, 'Mine');
  await library.noteReview(ID, { accuracy: 0.8 });
  await library.save(solo('A1 B2'));
  expect(unwrap(await library.summaryOf(ID))).toMatchObject({
    title: 'Mine',
    hinted: true,
    accuracy: 0.8,
    moveCount: 2,
  });
});

it('writes only the end of a long game', async () => {
  const rules = { ...CLASSIC, width: 40, height: 40, ships: shipsOf(1) };
  const game = soloGame(rules, layoutOf('AN40h'));
  range(1050).forEach((cell) => fire(game, cellName(rules, cell)));
  await library.save(checked(recordOf(game)));
  fire(game, 'A40');
  const put = jest.spyOn(IDBObjectStore.prototype, 'put');
  await library.save(checked(recordOf(game)));
  expect(
    put.mock.calls
      .map(([value]) => value)
      .filter(Array.isArray)
      .map((run) => run.length),
  ).toEqual([51]);
  expect(unwrap(await openTab().load(ID)).record).toEqual(recordOf(game));
});

it('lists a page at a time, latest first, even where times are equal', async () => {
  for (const number of range(7)) await library.save(solo('A1', { id: idOf(number) }));
  const first = unwrap(await library.list(4));
  const second = unwrap(await library.list(4, first.games.at(-1)));
  expect([...first.games, ...second.games].map((game) => game.id)).toEqual([6, 5, 4, 3, 2, 1, 0].map(idOf));
  expect([first.hasMore, second.hasMore]).toEqual([true, false]);
});

it('takes in copies without making duplicates or losing a move', async () => {
  const adopt = async (cells) => unwrap(await library.adopt(solo(cells))).outcome;
  const outcomes = [];
  for (const cells of ['A1', 'A1', 'A1 B2', 'A1', 'A1 C3', 'A1 C3', 'A1 C3 D4', 'J1'])
    outcomes.push(await adopt(cells));
  expect(outcomes.join(' ')).toBe('added unchanged extended unchanged forked unchanged extended forked');
  expect((await Promise.all((await listedIds()).map((id) => storedCells(id)))).sort()).toEqual([
    'A1 B2',
    'A1 C3 D4',
    'J1',
  ]);
});

it('deletes a game and puts it back', async () => {
  await library.save(solo('A1 B2'));
  unwrap(await library.remove(ID));
  expect([(await library.load(ID)).error.code, await listedIds()]).toEqual(['no-such-game', []]);
  await library.restore(ID);
  expect([await storedCells(), await listedIds()]).toEqual(['A1 B2', [ID]]);
});

it.each([
  [{ version: 2 }, 'newer-version'],
  [{ rules: null }, 'damaged-record'],
])('never overwrites a stored game with %j', async (damage, code) => {
  await library.save(solo('A1'));
  const database = await openDB('hindsight');
  const head = await database.get('heads', ID);
  await database.put('heads', { fields: { ...head.fields, ...damage }, revision: 'other' }, ID);
  expect((await library.load(ID)).error.code).toBe(code);
  expect((await library.save(solo('A1 B2'))).error.code).toBe(code);
  expect(unwrap(await library.adopt(solo('A1 B2'))).outcome).toBe('forked');
  expect(unwrap(await library.loadUnchecked(ID))).toEqual(soloRecord(['A1'], damage));
});

it('counts only the first attempt at a daily puzzle, even after it is deleted', async () => {
  const attempt = (number) => solo('A1', { id: idOf(number), daily: '2027-01-05' });
  await library.save(attempt(1));
  await library.remove(ID);
  await library.save(attempt(2));
  expect(unwrap(await library.firstAttempt(attempt(3).record))).toBe(ID);
  expect(unwrap(await library.summaryOf(idOf(2))).practice).toBe(true);
});

it('stores nothing of a save that fails half way, and catches up later', async () => {
  await library.save(solo('A1'));
  const { put } = IDBObjectStore.prototype;
  const full = jest.spyOn(IDBObjectStore.prototype, 'put').mockImplementation(function (...values) {
    if (this.name === 'summaries') throw new DOMException('', 'QuotaExceededError');
    return put.apply(this, values);
  });
  expect((await library.save(solo('A1 B2'))).error.code).toBe('storage-full');
  full.mockRestore();
  expect(await storedCells()).toBe('A1');
  await library.save(solo('A1 B2 C3'));
  expect(await storedCells()).toBe('A1 B2 C3');
});

it('makes way for a newer database, and says so', async () => {
  await library.save(solo('A1'));
  await openDB('hindsight', 99);
  expect((await library.list(1)).error.code).toBe('storage-newer');
});

it('counts resigning before the first shot as an attempt, and tells the page of a later one', async () => {
  const heard = [];
  await library.save(solo('', { daily: '2027-01-05', resigned: 0 }));
  library.subscribe((change) => heard.push(change));
  await library.save(solo('A1', { id: idOf(2), daily: '2027-01-05' }));
  expect(unwrap(await library.listAll())).toMatchObject([
    { id: idOf(2), practice: true },
    { id: ID, practice: false, status: 'lost' },
  ]);
  expect(heard).toMatchObject([{ id: idOf(2), adopted: true }]);
});

test('wasted clicks are saved without waiting for a move, and so is one that is taken back', async () => {
  const record = mineRecordOf(play(fieldWith(4, 1, 'B1'), 'open A1'));
  for (const wastedClicks of [0, 2, 1]) {
    await library.save(checked({ ...record, wastedClicks }));
    expect(unwrap(await library.load(record.id)).record.wastedClicks).toBe(wastedClicks);
  }
});

test('signed in, many games are taken in and listed without asking whose each one is', async () => {
  const values = {
    read: jest.fn((key) => (key === 'session' ? { token: 'any', email: 'own@example.org' } : null)),
  };
  const signedIn = freshBrowser(values)();
  await signedIn.adoptAll(range(20).map((number) => solo('A1', { id: idOf(number) })));
  expect(values.read.mock.calls.filter(([key]) => key === 'session')).toHaveLength(1);

  await (await openDB('hindsight')).put('owners', { owner: 'other@example.org' }, idOf(7));
  const get = jest.spyOn(IDBObjectStore.prototype, 'get');
  const listed = unwrap(await signedIn.listAll());
  expect(listed.filter(({ anothers }) => anothers).map(({ id }) => id)).toEqual([idOf(7)]);
  expect(get).not.toHaveBeenCalled();
});
