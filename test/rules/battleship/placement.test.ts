import fc from 'fast-check';
import { range } from '@/lib/lists';
import { createRandom } from '@/lib/random';
import { checkRules, numberRepeats } from '@/rules/battleship/fleetRules';
import { checkLayout } from '@/rules/battleship/placement';
import { parseTeamName } from '@/rules/battleship/players';
import { CLASSIC, RUSSIAN } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { anyRules, layoutOf, SAMPLE, shipsOf } from '../../support/games';
import { messageOf } from '../../support/words';

const board = (width, height, sizes, touching = true) => ({
  ...CLASSIC,
  width,
  height,
  ships: shipsOf(...sizes),
  touching,
});

test.each([
  ['G10h F3v I2v D1v A1h', 'The carrier is off the board.'],
  ['C10h F3v I2v H3h A1h', 'The submarine overlaps the cruiser.'],
  ['C10h F3v', 'The fleet has 5 ships, but the layout has 2.'],
])('%s is refused', (line, message) => {
  expect(messageOf(checkLayout(CLASSIC, layoutOf(line)).error)).toBe(message);
});

test('A1–B1 and C2–D2 touch at a corner', () => {
  expect(checkLayout(board(10, 10, [2, 2], false), layoutOf('A1h C2h')).error.code).toBe('touching');
  expect(checkLayout(board(10, 10, [2, 2], true), layoutOf('A1h C2h')).ok).toBe(true);
});

describe('a random layout', () => {
  test('is legal under any rules', () => {
    fc.assert(
      fc.property(fc.oneof(anyRules, fc.constant(RUSSIAN)), fc.nat(), (rules, seed) => {
        expect(checkLayout(rules, randomLayout(rules, createRandom(seed)).value).ok).toBe(true);
      }),
    );
  });

  test('is uniform over whole layouts', () => {
    // A 2 and a 2 on 5×1 lie in six ways. Placing them one by one would give 1/4 to two of those.
    const random = createRandom(1);
    const counts = {};
    range(6000).forEach(() => {
      const key = randomLayout(board(5, 1, [2, 2]), random)
        .value.map(({ at }) => at)
        .join();
      counts[key] = (counts[key] ?? 0) + 1;
    });
    expect(Object.keys(counts)).toHaveLength(6);
    Object.values(counts).forEach((count) => expect(Math.abs(count - 1000)).toBeLessThan(100));
  });

  test('keeps the ships already placed', () => {
    const layout = randomLayout(CLASSIC, createRandom(3), [SAMPLE[0], null, SAMPLE[2], null, null]).value;
    expect([layout[0], layout[2]]).toEqual([SAMPLE[0], SAMPLE[2]]);
    expect(checkLayout(CLASSIC, layout).ok).toBe(true);
  });

  test.each([
    ['a full board', board(10, 10, Array(20).fill(5))],
    ['the largest fleet', board(100, 100, Array(100).fill(100))],
    ['a lattice of boats', board(19, 19, Array(100).fill(1), false)],
    ['the classic fleet kept apart on 7×7', board(7, 7, [5, 4, 3, 3, 2], false)],
  ])('is found for %s', (_, rules) => {
    expect(checkLayout(rules, randomLayout(rules, createRandom(5)).value).ok).toBe(true);
  });

  test.each([
    ['too many cells', board(4, 4, [4, 4, 4, 4, 1]), 'fleet-does-not-fit'],
    ['enough cells in the wrong shape', board(6, 6, Array(9).fill(4)), 'fleet-does-not-fit'],
    ['a search past its budget', board(18, 18, Array(81).fill(4)), 'no-layout-found'],
  ])('is refused for %s', (_, rules, code) => {
    expect(randomLayout(rules, createRandom(5)).error.code).toBe(code);
  });
});

test.each([
  [board(0, 5, [1]), 'bad-board'],
  [board(101, 5, [1]), 'board-too-large'],
  [board(5, 5, []), 'no-ships'],
  [board(50, 50, Array(101).fill(1)), 'too-many-ships'],
  [board(5, 5, [2.5]), 'bad-ship-size'],
  [board(5, 3, [6]), 'ship-too-long'],
  [{ ...RUSSIAN, salvo: true }, 'bad-options'],
])('bad rules %# are refused', (rules, code) => {
  expect(checkRules(rules).error.code).toBe(code);
});

test('repeated ship names are numbered without clashing', () => {
  const ships = ['boat', 'Boat', 'boat 1', 'raft'].map((name) => ({ name, size: 1 }));
  expect(numberRepeats(ships).map(({ name }) => name)).toEqual(['boat 2', 'Boat 3', 'boat 1', 'raft']);
});

test('a team name has 1 to 30 characters as a reader counts them', () => {
  expect(parseTeamName('  Ночные\nсовы ').value).toBe('Ночные совы');
  expect(parseTeamName('👩‍👩‍👧'.repeat(30)).ok).toBe(true);
  expect([' ', 'x'.repeat(31)].map((name) => parseTeamName(name).ok)).toEqual([false, false]);
});
