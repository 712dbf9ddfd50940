import fc from 'fast-check';
import { checkRecord } from '@/formats/record/checkRecord';
import { compareRecords } from '@/formats/record/compareRecords';
import { makeRecord, parseRecord } from '@/formats/record/files';
import { mergeRecords, withAbandoned } from '@/formats/record/record';
import { summarise } from '@/formats/record/summarise';
import { viewOf } from '@/rules/minesweeper/view';
import { fieldWith, mineRecordOf, play, randomSweep, smallFields } from '../../support/minefields';
import { checked } from '../../support/records';
import { messageOf } from '../../support/words';

const gameAfter = (...moves) => play(fieldWith(3, 3, 'A1'), ...moves);
const recordAfter = (...moves) => mineRecordOf(gameAfter(...moves));

it('reads back any game that it wrote', () => {
  fc.assert(
    fc.property(smallFields(), fc.nat(), (rules, seed) => {
      const game = randomSweep(rules, seed);
      expect(parseRecord(makeRecord(mineRecordOf(game))).value.game).toEqual(game);
    }),
    { numRuns: 30 },
  );
});

it('follows the reports of a game whose mines only a server knows', () => {
  const record = mineRecordOf(viewOf(gameAfter('open B2', 'flag A1')), { dealer: 'server' });
  expect(summarise(checked(record))).toMatchObject({ status: 'playing', thumbnail: { marks: 'x...o....' } });
});

it.each([
  [{ layout: null }, 'The mines are missing'],
  [{ layout: ['A1', 'B1'] }, 'has 2 mines, not 1'],
  [{ layout: ['B2'], dealer: 'random' }, 'The first cell opened, B2, is a mine'],
  [{ layout: ['B2'] }, 'Move 2: The game is over'],
  [{ rules: { width: 3, height: 3, mines: 9 } }, 'from 1 to 8 mines'],
  [{ wastedClicks: -1 }, 'wastedClicks'],
  [{ moves: [{ action: 'dig', cell: 'A1', time: 0 }] }, 'moves[0].action is not one of'],
])('refuses %j', (changes, cause) => {
  expect(messageOf(checkRecord({ ...recordAfter('open B2', 'flag A1'), ...changes }).error)).toContain(cause);
});

it('summarises a win by its time', () => {
  expect(summarise(checked(recordAfter('open B2', 'flag A1', 'chord B2')))).toMatchObject({
    rules: { width: 3, height: 3, mines: 1, dealer: 'fixed' },
    status: 'won',
    score: 2000,
    cleared: true,
    threeBV: 1,
    flagless: false,
  });
  expect(summarise(checked(recordAfter('open C3'))).flagless).toBe(true);
});

it.each([
  ['equals', recordAfter('open B2')],
  ['extends', { ...recordAfter(), layout: null }],
  ['precedes', recordAfter('open B2', 'flag A1')],
  ['diverges', recordAfter('flag B2')],
  ['diverges', { ...recordAfter('open B2'), layout: ['C3'] }],
])('sees that a game %s another', (relation, other) => {
  expect(compareRecords(recordAfter('open B2'), other)).toBe(relation);
});

describe('an abandoned game', () => {
  const playing = recordAfter('open B2');
  const abandoned = withAbandoned(playing, true);
  const takenUp = withAbandoned(abandoned, false);

  it('follows the game in play, and gives way to Undo and to any further move', () => {
    const inOrder = [playing, abandoned, takenUp, recordAfter('open B2', 'flag A1')];
    for (const [index, earlier] of inOrder.entries()) {
      for (const later of inOrder.slice(index + 1))
        expect([compareRecords(later, earlier), compareRecords(earlier, later)]).toEqual([
          'extends',
          'precedes',
        ]);
    }
  });

  it('says so in its summary, unless it is over', () => {
    const records = [playing, abandoned, takenUp, withAbandoned(recordAfter('open C3'), true)];
    expect(records.map((record) => summarise(checked(record)).abandoned)).toEqual([
      undefined,
      true,
      undefined,
      undefined,
    ]);
  });
});

it('keeps the higher count of wasted clicks when two copies are joined', () => {
  const [few, many] = [2, 5].map((wastedClicks) => ({ ...recordAfter('open B2'), wastedClicks }));
  expect([mergeRecords(few, checked(many)).record, mergeRecords(many, checked(few)).record]).toEqual([
    many,
    many,
  ]);
});
