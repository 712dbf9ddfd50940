import fc from 'fast-check';
import { parseMineText } from '@/formats/minefield';
import { range, sum } from '@/lib/lists';
import { FIELD_LEVELS, MINE } from '@/rules/minesweeper/layout';
import { COVERED } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { readCases, smallFields } from '../../support/minefields';
import { clearedTo, layoutsFitting, scattered } from '../../support/sweeping';
import { messageOf } from '../../support/words';
import { mineOddsOf } from './mineOdds';

const oddsIn = (text) => mineOddsOf(parseMineText(text).value);
const worstError = (odds, expected) =>
  Math.max(...expected.map((chance, cell) => Math.abs(chance - odds[cell])));
const certainties = (odds) => [...odds].map((chance) => (chance === 0 || chance === 1 ? chance : null));
const falseCertainties = (odds, numbers) =>
  range(odds.length).filter((cell) => odds[cell] === Number(numbers[cell] !== MINE));

it.each(readCases('minesweeper-odds.jsonl'))('matches known position %#', ({ mine, odds }) => {
  const { value } = oddsIn(mine);
  expect(value.exact).toBe(true);
  expect(worstError(value.odds, odds)).toBeLessThan(1e-7);
});

it('agrees with brute force, also on whether a position is possible', () => {
  fc.assert(
    fc.property(smallFields(5), fc.nat(), fc.integer({ min: -1, max: 1 }), (rules, seed, error) => {
      const position = scattered(rules, 0.6, seed);
      const clue = position.cells.findLastIndex((number) => number > 0);
      if (clue >= 0) position.cells[clue] += error;
      const layouts = layoutsFitting(position);
      const result = mineOddsOf(position);
      expect(result.ok).toBe(layouts.length > 0);
      if (!result.ok) return;
      const expected = [...position.cells].map(
        (_, cell) => layouts.filter((layout) => layout[cell] === MINE).length / layouts.length,
      );
      expect(worstError(result.value.odds, expected)).toBeLessThan(1e-12);
      expect(certainties(result.value.odds)).toEqual(certainties(expected));
      expect(Math.exp(result.value.logLayouts)).toBeCloseTo(layouts.length, 6);
    }),
    { numRuns: 300 },
  );
});

it('ignores flags', () => {
  expect([...oddsIn('4x1x1\nF1HF').value.odds]).toEqual([0.5, 0, 0.5, 0]);
});

it.each([
  ['3x1x1\nH3H', 'numbers around B1'],
  ['5x1x1\n1HHH1', 'exactly 1 mine'],
  ['3x1x2\nH1H', 'exactly 2 mines'],
])('names the contradiction in %j', (text, cause) => {
  expect(messageOf(oddsIn(text).error)).toContain(cause);
});

describe('on 100×100', () => {
  const field = (mines) => ({ width: 100, height: 100, mines });

  it.each([1, 5000, 9999])('spreads %i mines evenly over a covered board', (mines) => {
    const { odds } = mineOddsOf({ rules: field(mines), cells: new Array(10_000).fill(COVERED) }).value;
    expect(odds[1234]).toBeCloseTo(mines / 10_000, 12);
  });

  it.each([
    [
      'a played game',
      () => ((game) => ({ ...fieldPositionOf(game), numbers: game.numbers }))(clearedTo(field(2000), 0.5, 1)),
    ],
    ['hundreds of regions', () => scattered(field(2000), 0.12, 1)],
    ['a dense field', () => scattered(field(8000), 0.3, 1)],
  ])('does not overflow with %s', (_, make) => {
    const position = make();
    const { exact, odds } = mineOddsOf(position).value;
    expect(exact).toBe(true);
    expect(sum([...odds])).toBeCloseTo(position.rules.mines, 6);
    expect(falseCertainties(odds, position.numbers)).toEqual([]);
  });

  it('does not underflow when the total forces every region to its fewest mines', () => {
    // 825 pairs of 1s, each of which could share one mine or have two.
    const cells = range(10_000).map((cell) => {
      const [column, row] = [cell % 100, Math.floor(cell / 100)];
      return row % 3 === 1 && row < 99 && column % 4 > 0 && column % 4 < 3 ? 1 : COVERED;
    });
    const { odds, logLayouts } = mineOddsOf({ rules: field(825), cells }).value;
    expect([odds[0], odds[1]]).toEqual([0, expect.closeTo(0.25, 9)]);
    expect(logLayouts).toBeCloseTo(825 * Math.log(4), 6);
  });
});

describe('past the budget', () => {
  it('estimates, and claims no certainty that is not one', () => {
    for (const seed of range(5)) {
      const position = scattered(FIELD_LEVELS.expert, 0.3, seed);
      const [exact, estimate] = [mineOddsOf(position).value, mineOddsOf(position, 0).value];
      const proved = range(480).filter((cell) => certainties([estimate.odds[cell]])[0] !== null);
      expect([exact.exact, estimate.exact]).toEqual([true, false]);
      expect(proved.map((cell) => estimate.odds[cell])).toEqual(proved.map((cell) => exact.odds[cell]));
      expect(
        sum(range(480).map((cell) => Math.abs(exact.odds[cell] - estimate.odds[cell]))) / 480,
      ).toBeLessThan(0.03);
    }
  });

  it('answers for a lattice of clues that is too tangled to count', () => {
    const { rules, numbers } = scattered({ width: 40, height: 40, mines: 500 }, 0, 1);
    const cells = numbers.map((number, cell) =>
      number !== MINE && cell % 2 && Math.floor(cell / 40) % 2 ? number : COVERED,
    );
    const { exact, odds } = mineOddsOf({ rules, cells }, 100_000).value;
    expect(exact).toBe(false);
    expect(Math.abs(sum([...odds]) - 500)).toBeLessThan(10);
    expect(falseCertainties(odds, numbers)).toEqual([]);
  });
});
