import { makeLink, parseLink } from '@/formats/link/link';
import { checkRecord } from '@/formats/record/checkRecord';
import { upgradeLabel } from '@/formats/record/oldSummaries';
import * as records from '@/formats/record/record';
import { RECORD_VERSION } from '@/formats/record/schema';
import { summarise, variantKey } from '@/formats/record/summarise';
import { ok, unwrap } from '@/lib/result';
import { CLASSIC, SALVO } from '@/rules/battleship/presets';
import { FIELD_LEVELS } from '@/rules/minesweeper/layout';
import { variantName } from '@/words/names';
import { checked, idOf, soloRecord } from '../../support/records';
import { say } from '../../support/words';

const { mergeRecords, newRecord, upgradeRecord } = records;

afterEach(() => jest.restoreAllMocks());

it('gives a new record the defaults that its facts leave out', () => {
  expect(newRecord({ practice: true })).toEqual({
    format: 'hindsight',
    version: RECORD_VERSION,
    title: null,
    practice: true,
    hinted: false,
  });
});

describe('upgrading', () => {
  const steps = [2, 3].map((version) => (record) => ({ ...record, went: [...record.went, version] }));

  it.each([
    [1, [2, 3]],
    [2, [3]],
    [3, []],
  ])('takes version %i through the steps %j', (version, went) => {
    expect(unwrap(upgradeRecord({ version, went: [] }, steps))).toEqual({ version: 3, went });
  });

  it('has a step for each version up to this one, and no more', () => {
    expect(unwrap(upgradeRecord(soloRecord())).version).toBe(RECORD_VERSION);
    expect(upgradeRecord({ version: RECORD_VERSION + 1 }).error.code).toBe('newer-version');
  });

  it.each([0, -1, 0.5, '1', null])('leaves a version of %j to be refused as damage', (version) => {
    expect(checkRecord(soloRecord([], { version })).error.code).toBe('damaged-record');
  });

  it('comes before the check, for a file and a link alike', () => {
    const code = unwrap(makeLink(soloRecord()));
    jest
      .spyOn(records, 'upgradeRecord')
      .mockImplementation((record) => ok({ ...record, title: `From version ${record.version}` }));
    expect(checked(soloRecord()).record.title).toBe('From version 1');
    expect(unwrap(parseLink(code)).checked.record.title).toBe('From version 1');
  });
});

describe('merging', () => {
  it('keeps the id, title, marks and moves that were kept, and adds the new moves', () => {
    const moves = [{ seat: 0, cells: ['A1'], time: 77 }];
    const kept = soloRecord([], { id: idOf(2), title: 'Mine', hinted: true, practice: true, moves });
    const copy = soloRecord(['A1', 'B1'], { title: 'Other' });
    expect(mergeRecords(kept, checked(copy)).record).toEqual({ ...kept, moves: [moves[0], copy.moves[1]] });
  });

  it("takes the copy's title and marks where the kept game has none", () => {
    const copy = soloRecord(['A1'], { title: 'Other', hinted: true, practice: true });
    expect(mergeRecords(soloRecord(['A1']), checked(copy)).record).toEqual(copy);
  });
});

describe("a summary's variant", () => {
  const fleet = (rules) => soloRecord([], { rules });
  const field = (rules, dealer) => {
    const layout = dealer === 'fixed' ? ['A1'] : null;
    const facts = { kind: 'minesweeper', id: idOf(1), createdAt: 0, startedAt: null, moves: [] };
    return newRecord({ ...facts, rules, dealer, layout });
  };

  it.each([
    ['Classic', fleet(CLASSIC)],
    ['Salvo', fleet(SALVO)],
    ['Custom 12×10', fleet({ ...CLASSIC, width: 12 })],
    ['Custom 10×11 salvo', fleet({ ...SALVO, height: 11 })],
    ['Expert', field(FIELD_LEVELS.expert, 'random')],
    ['Expert', field(FIELD_LEVELS.expert, 'server')],
    ['Beginner no-guess', field(FIELD_LEVELS.beginner, 'no-guess')],
    ['20×8 with 50 mines', field({ width: 20, height: 8, mines: 50 }, 'random')],
    ['3×2 with 1 mine from a file', field({ width: 3, height: 2, mines: 1 }, 'fixed')],
  ])('is found again from the stored words "%s"', (variant, record) => {
    const { rules } = summarise(checked(record));
    expect(variantName(say, rules)).toBe(variant);
    expect(upgradeLabel({ kind: record.kind, variant }).rules).toEqual(rules);
    expect(variantKey(upgradeLabel({ kind: record.kind, variant }).rules)).toBe(variantKey(rules));
  });

  it('tells a no-guess field from a random one', () => {
    const keyOf = (dealer) => variantKey(summarise(checked(field(FIELD_LEVELS.expert, dealer))).rules);
    expect(keyOf('no-guess')).not.toBe(keyOf('random'));
  });
});
