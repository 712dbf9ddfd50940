import { unwrap } from '@/lib/result';
import { openLibrary } from '@/services/library/openLibrary';
import { exportLibrary, importFiles } from '@/services/library/transfer';
import { freshBrowser } from '../support/library';
import { checked, idOf, soloRecord } from '../support/records';
import { messageOf } from '../support/words';

let database;
let library;
let save;

beforeEach(() => {
  library = openLibrary((database = freshBrowser()()));
  save = (number, cells, changes = {}) =>
    library.save(checked(soloRecord(cells, { id: idOf(number), ...changes })));
});

afterEach(() => jest.restoreAllMocks());

const refuse = (method, name) =>
  jest.spyOn(IDBObjectStore.prototype, method).mockImplementation(() => {
    throw new DOMException('Refused', name);
  });
const fillStorage = () => refuse('put', 'QuotaExceededError');

async function exported() {
  const { file, ...facts } = unwrap(await exportLibrary(library));
  const games = JSON.parse(await file.text()).games.map(
    ({ id, moves }) => `${id.at(-1)} ${moves.flatMap((move) => move.cells)}`,
  );
  return { games: games.sort(), ...facts };
}

it('takes the good games of a library, and names each huge damaged one', async () => {
  const [first, last] = [1, 2].map((number) => JSON.stringify(soloRecord(['A1'], { id: idOf(number) })));
  const wide = first.replace('"ships":[', `"ships":[${'{},'.repeat(1_500_000)}`);
  const deep = '['.repeat(100_000) + ']'.repeat(100_000);
  const text = `{"format":"hindsight-library","version":1,"games":[${[first, wide, deep, last]}]}`;
  const { adoptions, refusals } = unwrap(await importFiles(library, [new File([text], 'library.json')]));
  expect(adoptions.map(({ id }) => id)).toEqual([idOf(1), idOf(2)]);
  expect(refusals.map(messageOf)).toEqual([
    'Game 2: This game is damaged: The JSON holds more than 700,000 values.',
    'Game 3: This game is damaged: The JSON is nested deeper than 32.',
  ]);
});

it('exports the moves and games that storage refused, and saves them once it has room', async () => {
  await save(1, ['A1']);
  await save(2, ['A2']);
  const full = fillStorage();
  await save(1, ['A1', 'B1']);
  await save(3, ['A3']);
  await save(4, []);
  const everything = { games: ['1 A1,B1', '2 A2', '3 A3'], unfinished: 3, leftOut: 0 };
  expect(await exported()).toEqual(everything);
  expect((await library.stillUnsaved()).map(({ cause }) => messageOf(cause))).toEqual(
    Array(2).fill('This browser has no room left to save.'),
  );
  full.mockRestore();
  expect(await library.stillUnsaved()).toEqual([]);
  expect(await exported()).toEqual(everything);
});

it('exports both copies of a game that went two ways', async () => {
  fillStorage();
  await save(1, ['A1']);
  jest.restoreAllMocks();
  await database.save(checked(soloRecord(['B1'])));
  fillStorage();
  expect((await exported()).games).toEqual(['1 A1', '1 B1']);
});

it('exports unsaved games when storage cannot even be read', async () => {
  refuse('get', 'SecurityError');
  refuse('index', 'SecurityError');
  await save(1, ['A1']);
  expect(await exported()).toEqual({
    games: ['1 A1'],
    unfinished: 1,
    leftOut: 0,
    shortfall: { code: 'storage-blocked' },
  });
});

it('reports an imported game with no moves apart from those that are listed', async () => {
  const file = new File([JSON.stringify(soloRecord([]))], 'game.json');
  expect(unwrap(await importFiles(library, [file]))).toEqual({
    adoptions: [],
    unstarted: [idOf(1)],
    refusals: [],
    warnings: [],
  });
});

it.each([{ daily: '2027-01-01' }, { challenge: { name: 'Ada', shots: 40 } }])(
  'resumes the attempt in progress at %j',
  async (details) => {
    const next = () => library.nextAttempt(soloRecord([], details));
    expect(await next()).toEqual({ practice: false });
    await save(1, ['A1'], details);
    expect(await next()).toEqual({ id: idOf(1) });
    await library.remove(idOf(1));
    await save(9, ['A1'], { practice: true });
    expect(await next()).toEqual({ practice: true });
    await save(2, ['A1'], { ...details, practice: true });
    expect(await next()).toEqual({ id: idOf(2) });
    await save(2, ['A1'], { ...details, practice: true, resigned: 0 });
    expect(await next()).toEqual({ practice: true });
    fillStorage();
    await save(3, ['A1'], { ...details, practice: true });
    expect(await next()).toEqual({ id: idOf(3) });
  },
);

it('makes practice of a fleet that the player sent', async () => {
  const fleet = soloRecord([], { challenge: { name: 'Ada', shots: null } });
  await library.forfeitAttempt(fleet);
  expect(await library.nextAttempt(fleet)).toEqual({ practice: true });
});
