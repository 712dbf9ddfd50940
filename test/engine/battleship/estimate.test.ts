import * as draws from '@/engine/battleship/estimate/drawLayouts';
import { oddsOf } from '@/engine/battleship/odds';
import { cellNamed } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { estimateBesideExact } from '../../support/estimates';
import { shipsOf } from '../../support/games';
import { largestGap, positionAfter, referencePositions } from '../../support/positions';

const HUGE = { ...CLASSIC, width: 80, height: 80 };
const FLEET = 'C10h F3v I2v D1v A1h';
const reference = (wanted) => referencePositions().find(({ name }) => name === wanted).position;

afterEach(() => jest.restoreAllMocks());

describe.each(['draws', 'a walk'])('an estimate from %s', (method) => {
  it.each([
    ['an opening', { rules: CLASSIC, reports: [] }],
    ['hits side by side', positionAfter({ ...CLASSIC, announce: 'name' }, FLEET, 'D2 D3 F3 F4')],
    ['named hits', reference('standard-hits-4-18')],
    ['a crowded board', reference('crowded-name-1-9')],
    ['boats that may not touch', reference('boats-name-2-6')],
    ['a wide sea', positionAfter({ ...HUGE, ships: shipsOf(5, 4, 3) }, 'C10h F3v I2v', 'H8 D10 F5')],
  ])('is within 0.02 of the exact odds for %s, and certain only where they are', (_, position) => {
    const drawLayouts = jest.spyOn(draws, 'drawLayouts');
    if (method === 'a walk') drawLayouts.mockReturnValue(null);
    const { estimate, exact } = estimateBesideExact(position);
    expect(drawLayouts).toHaveLastReturnedWith(method === 'draws' ? expect.anything() : null);
    expect(largestGap(estimate, exact)).toBeLessThan(0.02);
    expect(estimate.filter((chance, cell) => Number.isInteger(chance) && chance !== exact[cell])).toEqual([]);
  });
});

describe('an estimate', () => {
  it.each([
    ['the Russian fleet', RUSSIAN, 20],
    ['80x80', HUGE, 17],
  ])('is given for the opening of %s, the same every time', (_, rules, shipCells) => {
    const odds = unwrap(oddsOf({ rules, reports: [] }));
    expect(odds.exact).toBe(false);
    expect(odds).not.toHaveProperty('layouts');
    expect(odds.chances.every((chance) => chance > 0 && chance < 1)).toBe(true);
    expect(sum(odds.chances)).toBeCloseTo(shipCells, 6);
    expect(unwrap(oddsOf({ rules, reports: [] }))).toEqual(odds);
  });

  it('says 0 for water that the rules prove, and 1 for a cell that a named ship must be on', () => {
    const rules = { ...HUGE, touching: false, announce: 'hits', ships: shipsOf(5, 4, 4, 3, 3, 3, 2) };
    const { exact, chances } = unwrap(
      oddsOf(positionAfter(rules, 'C5h A20h A22h A24h A26h A28h A30h', 'C5 E5')),
    );
    const at = (cell) => chances[cellNamed(rules, cell)];
    expect([exact, at('B4'), at('C5'), at('D5')]).toEqual([false, 0, 1, 1]);
    expect(at('B5')).toBeCloseTo(2 / 3, 1);
  });

  it('still points beside a hit when the board is too full to find a layout', () => {
    const rules = {
      ...CLASSIC,
      width: 40,
      height: 40,
      ships: shipsOf(...range(80).map((ship) => 1 + (ship % 39))),
    };
    const { exact, chances } = unwrap(oddsOf({ rules, reports: [{ cell: 'A1', outcome: 'hit' }] }));
    expect(exact).toBe(false);
    expect(chances[cellNamed(rules, 'B1')]).toBeGreaterThan(chances[cellNamed(rules, 'AM40')]);
    expect(chances.slice(1).every((chance) => chance > 0 && chance < 1)).toBe(true);
  });
});
