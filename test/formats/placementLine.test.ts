import fc from 'fast-check';
import { parsePlacementLine } from '@/formats/placementLine';
import { CLASSIC } from '@/rules/battleship/presets';

const named = (...names) => ({ ...CLASSIC, width: 30, ships: names.map((name) => ({ name, size: 2 })) });

test.each(['cruiser v B3', 'B3 cruiser v', 'v 3b Cruiser', 'CRUISER, b 3, down', ' vertical  cruiser B3 '])(
  '%j',
  (line) => {
    expect(parsePlacementLine(CLASSIC, line, 0).value).toEqual({ ship: 2, at: 'B3', direction: 'v' });
  },
);

test.each([
  [CLASSIC, 'h B3', { ship: 1, at: 'B3', direction: 'h' }],
  [CLASSIC, 'h h 3', { ship: 1, at: 'H3', direction: 'h' }],
  [CLASSIC, 'h 3 v', { ship: 1, at: 'H3', direction: 'v' }],
  [CLASSIC, 'sub h h5', { ship: 3, at: 'H5', direction: 'h' }],
  [CLASSIC, 'h 3', { ship: 1, at: 'H3' }],
  [named('Boat', 'Patrol Boat'), 'h patrol boat a1', { ship: 1, at: 'A1', direction: 'h' }],
  [named('boat 1', 'boat 2'), 'boat 1 v c 2', { ship: 0, at: 'C2', direction: 'v' }],
  [named('a', 'b'), 'a h b 2', { ship: 0, at: 'B2', direction: 'h' }],
])('a harder line %#', (rules, line, expected) => {
  expect(parsePlacementLine(rules, line, 1).value).toEqual(expected);
});

test.each([
  ['h B3', 'no-ship'],
  ['carrier h K3', 'off-board'],
  ['canoe h B3', 'unknown-ship'],
  ['c v B3', 'ambiguous-ship'],
  ['carrier', 'unreadable-placement'],
  ['', 'unreadable-placement'],
])('%j is refused as %s', (line, code) => {
  expect(parsePlacementLine(CLASSIC, line, null).error.code).toBe(code);
});

test('any line gives a placement on the board or a named error', () => {
  const word = fc.oneof(
    fc.constantFrom('carrier', 'h', 'v', 'B3', '3', 'b', 'constructor', '0', 'ZZ99'),
    fc.string({ unit: 'binary' }),
  );
  fc.assert(
    fc.property(fc.array(word, { maxLength: 5 }), (words) => {
      const read = parsePlacementLine(CLASSIC, words.join(' '), 0);
      expect(read.ok ? read.value.at : read.error.code).toMatch(
        /^([A-J]([1-9]|10)|off-board|unreadable-placement|unknown-ship|ambiguous-ship)$/,
      );
    }),
    { numRuns: 1000 },
  );
});
