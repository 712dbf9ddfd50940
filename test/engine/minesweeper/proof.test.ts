import fc from 'fast-check';
import { explainCell } from '@/engine/minesweeper/proof';
import { parseMineText } from '@/formats/minefield';
import { cellName, cellNamed, columnOf, neighbours, rowOf } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { FIELD_LEVELS, MINE } from '@/rules/minesweeper/layout';
import { usesCount } from '@/rules/minesweeper/proof';
import { COVERED } from '@/rules/minesweeper/types';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { describeStep, nameStep } from '@/words/minefieldProof';
import { clearedTo, scattered } from '../../support/sweeping';
import { say } from '../../support/words';
import { mineOddsOf } from './mineOdds';

const settledBy = ({ safe, mines }) => [...safe, ...mines];

/**
 * Whether mines can be laid so that the step's numbers are right, and the cells in `fixed` are as given. It sees
 * no other number, and the count of mines only if the step uses that.
 */
function canLay({ rules, cells }, step, fixed, accepts: (laid) => boolean = () => true) {
  const covered = (cell) => cells[cell] === COVERED;
  const touched = step.numbers.map((clue) => neighbours(rules, clue).filter(covered));
  const free = [...new Set(touched.flat())].filter((cell) => !fixed.has(cell));
  const laid = new Map(fixed);
  function lay(next) {
    const mayFit = touched.every((around, place) => {
      const count = (value) => around.filter((cell) => laid.get(cell) === value).length;
      const need = cells[step.numbers[place]] - count(true);
      return need >= 0 && need <= count(undefined);
    });
    if (!mayFit) return false;
    if (next === free.length) {
      const left = rules.mines - [...laid.values()].filter(Boolean).length;
      const room = range(cells.length).filter(covered).length - laid.size;
      return (!usesCount(step) || (left >= 0 && left <= room)) && accepts(laid);
    }
    const fits = [false, true].some((isMine) => laid.set(free[next], isMine) && lay(next + 1));
    laid.delete(free[next]);
    return fits;
  }
  return lay(0);
}

function expectPatternOnBoard({ rules, cells }, { pattern, numbers }) {
  const row = [...numbers].sort((a, b) => a - b);
  const digits = row.map((cell) => cells[cell]);
  expect([digits.join('-'), digits.reverse().join('-')]).toContain(pattern);
  const moves = row
    .slice(1)
    .map((cell, place) => [columnOf, rowOf].map((of) => of(rules, cell) - of(rules, row[place])).join());
  expect([['0,1'], ['1,0']]).toContainEqual([...new Set(moves)]);
}

/** The figures that a step's sentence gives. */
function expectFiguresTrue(position, step, given) {
  const { rules, cells } = position;
  const knownMines = [...given.values()].filter(Boolean).length;
  if (step.rule === 'full') expect(knownMines).toBe(cells[step.numbers[0]]);
  if (step.shared) {
    const inShared = (laid) => step.shared.filter((cell) => laid.get(cell)).length;
    const [first, second] = step.numbers.map((clue) => ({ ...step, numbers: [clue] }));
    expect(canLay(position, first, given, (laid) => inShared(laid) < step.inShared)).toBe(false);
    expect(canLay(position, second, given, (laid) => inShared(laid) > step.inShared)).toBe(false);
  }
  if ('left' in step) {
    expect(step.left).toBe(rules.mines - knownMines);
    const taken = (laid) => [...laid.values()].filter(Boolean).length - knownMines;
    expect(canLay(position, { numbers: step.numbers }, given, (laid) => taken(laid) !== step.taken)).toBe(
      false,
    );
  }
}

/** Checks the proof of each certain cell, or of some, and gives all their steps. */
function checkProofs(position, { shownMines = [], most = Infinity } = {}) {
  const { odds } = unwrap(mineOddsOf(position));
  const certain = range(odds.length).filter(
    (cell) => position.cells[cell] === COVERED && Number.isInteger(odds[cell]) && !shownMines.includes(cell),
  );
  const stride = Math.max(1, Math.ceil(certain.length / most));
  return certain
    .filter((_, place) => place % stride === 0)
    .flatMap((target) => {
      const steps = unwrap(explainCell(position, target, shownMines));
      const facts = new Map(shownMines.map((mine) => [mine, true]));
      for (const step of steps) {
        expect(step.known.filter((cell) => !facts.has(cell))).toEqual([]);
        const given = new Map(step.known.map((cell) => [cell, facts.get(cell)]));
        expect(canLay(position, step, given)).toBe(true);
        expect(settledBy(step)).not.toEqual([]);
        for (const cell of settledBy(step)) {
          facts.set(cell, step.mines.includes(cell));
          expect(canLay(position, step, new Map(given).set(cell, !facts.get(cell)))).toBe(false);
        }
        if (step.pattern) expectPatternOnBoard(position, step);
        expectFiguresTrue(position, step, given);
        const sentence = describeStep(say, step, position);
        if (step.rule !== 'found')
          for (const cell of settledBy(step)) expect(sentence).toContain(cellName(position.rules, cell));
      }
      expect(settledBy(steps.at(-1))).toContain(target);
      expect(facts.get(target)).toBe(odds[target] === 1);
      expect(steps.length).toBeLessThanOrEqual(8);
      return steps;
    });
}

test.each([
  [
    '4x1x1\n1H1H',
    'D1',
    [
      'Only just enough room: The 1 at A1 touches only one cell that could hide a mine, so B1 is a mine.',
      'A number with all its mines: The 1 at C1 already touches its mine, so D1 is safe.',
    ],
  ],
  [
    '3x2x2\nHHH\n121',
    'B1',
    [
      'The 1-2-1 pattern: The 2 needs two mines, but each 1 can touch only one, so the mines are at A1 and C1, and B1 is safe.',
    ],
  ],
  [
    '2x4x2\nH1\nH2\nH2\nH1',
    'A1',
    [
      'The 1-2-2-1 pattern: Each 2 needs two mines, but the 1 next to it can touch only one, so the mines are at A2 and A3, and A1 is safe.',
    ],
  ],
  [
    '5x2x3\nHHHHH\n11HHH',
    'C1',
    [
      'The 1-1 pattern: The 1 at A2 must have a mine in the striped cells, which is all that the 1 at B2 still needs, so C1 is safe.',
    ],
  ],
  [
    '4x2x3\nHHHH\n123H',
    'C1',
    [
      'The 1-2 pattern: The 1 at A2 allows only one mine in the striped cells, and the 2 at B2 needs more, so C1 is a mine.',
    ],
  ],
  [
    '4x1x1\nH1HH',
    'D1',
    [
      'Count the mines left: Only one mine is left to find, and it must be next to the outlined number, so D1 is safe.',
    ],
  ],
  [
    '5x1x3\nH1HHH',
    'E1',
    [
      'Count the mines left: Of the 3 mines left, only 1 can be next to an outlined number, and that leaves 2 mines for the 2 other cells, so E1 is a mine.',
    ],
  ],
  [
    '3x2x1\n?1H\nHHH',
    'C1',
    ['A number with all its mines: The 1 at B1 already touches its mine, so C1 is safe.'],
  ],
  ['4x1x1\nH1HH', 'A1', []],
])('explains, in %j, the cell %s', (text, name, sentences) => {
  const position = unwrap(parseMineText(text));
  const { rules, shownMines } = position;
  const steps = unwrap(explainCell(position, cellNamed(rules, name), shownMines));
  expect(steps.map((step) => `${nameStep(say, step)}: ${describeStep(say, step, position)}`)).toEqual(
    sentences,
  );
  checkProofs(position, { shownMines });
});

test('each step follows from the cells that it names and from earlier steps, and its pattern is on the board', () => {
  const seen = new Set();
  const positions = fc
    .tuple(fc.integer({ min: 4, max: 7 }), fc.integer({ min: 3, max: 6 }), fc.nat(), fc.nat(4), fc.boolean())
    .map(([width, height, seed, level, isPlayed]) => {
      const rules = { width, height, mines: Math.ceil(width * height * 0.22) };
      if (isPlayed) return { position: fieldPositionOf(clearedTo(rules, 0.3 + level * 0.15, seed)) };
      const position = scattered(rules, 0.4 + level * 0.1, seed);
      const shownMines = range(seed % 5).filter((cell) => position.numbers[cell] === MINE);
      return { position, shownMines };
    });
  fc.assert(
    fc.property(positions, ({ position, shownMines }) => {
      for (const { rule, pattern } of checkProofs(position, { shownMines })) seen.add(rule).add(pattern);
    }),
    { numRuns: 200 },
  );
  expect([...seen]).toEqual(
    expect.arrayContaining([
      ...[
        'full',
        'fill',
        'pairSafe',
        'pairMine',
        'countSafe',
        'countMine',
        'found',
        'together',
        'togetherWithCount',
      ],
      ...['1-1', '1-2'],
    ]),
  );
});

test.each([
  ['Expert', FIELD_LEVELS.expert],
  ['the largest board', { width: 100, height: 100, mines: 2000 }],
])('the steps hold on %s too', (_, rules) => {
  expect(checkProofs(fieldPositionOf(clearedTo(rules, 0.3, 1)), { most: 12 }).length).toBeGreaterThan(10);
});
