import fc from 'fast-check';
import { oddsOf } from '@/engine/battleship/odds';
import { cellNamed } from '@/lib/coordinates';
import { unwrap } from '@/lib/result';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { anyRules, shipsOf } from '../../support/games';
import { plainOdds } from '../../support/plainOdds';
import { largestGap, positionAfter, positionIn, referencePositions } from '../../support/positions';
import { messageOf } from '../../support/words';

const opening = (changes) => unwrap(oddsOf({ rules: { ...CLASSIC, ...changes }, reports: [] }));

function expectPlainOdds(position) {
  const { layouts, chances } = plainOdds(position);
  expect(unwrap(oddsOf(position))).toEqual({ exact: true, layouts: String(layouts), chances });
}

describe('exact odds', () => {
  it.each(referencePositions())('match $name', ({ position, layouts, occupied }) => {
    const chances = occupied.map((count) => count / layouts);
    expect(unwrap(oddsOf(position))).toEqual({ exact: true, layouts: String(layouts), chances });
  });

  it.each([
    [6, true, '6687136'],
    [7, true, '124757096'],
    [8, true, '1142253520'],
    [9, true, '6788392256'],
    [10, true, '30093975536'],
    [11, true, '108166477824'],
    [10, false, '3851502784'],
  ])('match the published count for a side of %i (touching: %s)', (side, touching, layouts) => {
    expect(opening({ width: side, height: side, touching }).layouts).toBe(layouts);
  });

  it('match the published counts for A1 and E5', () => {
    const { chances } = opening({});
    expect(chances[cellNamed(CLASSIC, 'A1')]).toBe(2407483864 / 30093975536);
    expect(chances[cellNamed(CLASSIC, 'E5')]).toBe(6428054040 / 30093975536);
  });

  it('match a plain enumerator on small boards', () => {
    const small = anyRules.filter(({ width, height, ships }) => (2 * width * height) ** ships.length < 1e6);
    fc.assert(
      fc.property(small, fc.nat(), fc.nat(25), (rules, seed, moves) => {
        expectPlainOdds(positionIn('random', rules, seed, moves));
      }),
      { numRuns: 150 },
    );
  });

  it.each([
    [4, 4, true, [3, 2, 2, 1, 1]],
    [4, 3, true, [2, 2, 2, 2, 1, 1]],
    [5, 5, false, [3, 2, 1, 1, 1]],
    [7, 5, false, [4, 3, 2, 1]],
  ])('match it with more ships, on %ix%i (touching: %s) with %j', (width, height, touching, sizes) => {
    const rules = { ...CLASSIC, width, height, touching, announce: 'name', ships: shipsOf(...sizes) };
    expectPlainOdds(positionIn('random', rules, 5, 3));
  });

  it('count past 2^53 to the last digit', () => {
    const { layouts } = opening({ width: 99, height: 99, ships: shipsOf(1, 1, 1, 1) });
    expect(layouts).toBe(String(9801n * 9800n * 9799n * 9798n));
    const crowded = opening({ width: 21, height: 1, ships: shipsOf(...Array(21).fill(1)) });
    expect(crowded.layouts).toBe('51090942171709440000');
  });

  it('hold for five long ships among spread hits on 12x12', () => {
    const rules = { ...CLASSIC, width: 12, height: 12, ships: shipsOf(8, 7, 6, 5, 4) };
    const odds = unwrap(oddsOf(positionAfter(rules, 'A2h A4h D6h F8h F11h', 'C2 F4 H6 J8')));
    expect(odds.exact).toBe(true);
    expect(odds.chances.reduce((a, b) => a + b)).toBeCloseTo(30, 9);
  });

  it('mind the order of shots: a ship sinks at the last of its cells', () => {
    const rules = { ...CLASSIC, width: 5, height: 1, ships: shipsOf(2, 2), announce: 'name' };
    expect(unwrap(oddsOf(positionAfter(rules, 'B1h D1h', 'B1 C1 D1'))).chances).toEqual([0, 1, 1, 1, 1]);
  });

  it('reach larger fleets once few layouts are left', () => {
    expect(unwrap(oddsOf(positionIn('captain', RUSSIAN, 1, 35))).exact).toBe(true);
  });
});

describe('contradictory evidence', () => {
  const miss = (cell) => ({ cell, outcome: 'miss' });
  const hit = (cell, ship) => ({ cell, outcome: 'hit', ship });
  const sunk = (cell, ship, wreck) => ({ cell, outcome: 'sunk', ship, wreck });
  const huge = { ...CLASSIC, width: 80, height: 80 };

  it.each([
    ['Shot 3 (A2, miss)', CLASSIC, [hit('A1'), miss('B1'), miss('A2'), miss('J10')]],
    ['Shot 3 (A2, miss)', huge, [hit('A1'), miss('B1'), miss('A2'), miss('J10')]],
    ['Shot 1 (E5, sunk destroyer)', CLASSIC, [sunk('E5', 4), hit('E6')]],
    ['Shot 2 (B1, sunk destroyer)', CLASSIC, [hit('A1'), sunk('B1', 4, { at: 'B1', direction: 'h' })]],
    ['Shot 2 (F6, hit)', RUSSIAN, [hit('E5'), hit('F6')]],
    ['Shot 2 (B1, hit)', RUSSIAN, [sunk('A1', 9), hit('B1')]],
    ['Shot 4 (D1, hit)', RUSSIAN, ['A1', 'B1', 'C1', 'D1'].map((cell) => hit(cell))],
    ['Shot 2 (J10, hit carrier)', CLASSIC, [hit('A1', 0), hit('J10', 0)]],
    ['Shot 6 (A10, hit)', CLASSIC, ['A1', 'C3', 'E5', 'G7', 'I9', 'A10'].map((cell) => hit(cell))],
    ['Shot 2 (A1, hit) repeats the cell of shot 1', CLASSIC, [miss('A1'), hit('A1')]],
    ['Shot 2 (C3, sunk boat 4) repeats the sinking of shot 1', RUSSIAN, [sunk('A1', 9), sunk('C3', 9)]],
  ])('is blamed on %s', (words, rules, reports) => {
    const { error } = oddsOf({ rules, reports });
    expect(error.code).toBe('contradiction');
    expect(messageOf(error)).toContain(words);
  });

  it('is blamed on the fleet where no shot is at fault', () => {
    const { error } = oddsOf({ rules: { ...CLASSIC, width: 5, height: 3 }, reports: [miss('A1')] });
    expect(messageOf(error)).toBe('The fleet does not fit on 5x3.');
  });

  it('is found exactly where a plain enumerator finds no layout', () => {
    const tiny = anyRules.filter(({ width, height, ships }) => (2 * width * height) ** ships.length < 2e5);
    fc.assert(
      fc.property(tiny, fc.nat(), fc.nat(), (rules, seed, place) => {
        const { reports } = positionIn('random', rules, seed, 8);
        const { cell, outcome } = reports[place % reports.length];
        const position = {
          rules,
          reports: reports.with(place % reports.length, outcome === 'miss' ? hit(cell) : miss(cell)),
        };
        const odds = oddsOf(position);
        const expected = plainOdds(position);
        expect(odds.ok).toBe(expected.layouts > 0);
        if (odds.ok) expect(largestGap(odds.value.chances, expected.chances)).toBe(0);
      }),
      { numRuns: 150 },
    );
  });
});
