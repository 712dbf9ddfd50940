import fc from 'fast-check';
import { adviseOnMinefield } from '@/engine/minesweeper/advice';
import {
  makePositionFile,
  parseMinefield,
  parseMineText,
  positionText,
  readPositionText,
} from '@/formats/minefield';
import { makePosition, parsePosition } from '@/formats/position';
import { cellCount, cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { checkRules } from '@/rules/battleship/fleetRules';
import { underRules, waysToMark, withMarkAt } from '@/rules/battleship/marking';
import { CLASSIC } from '@/rules/battleship/presets';
import { ANNOUNCE_RULES, OUTCOMES } from '@/rules/battleship/types';
import { smallFields } from '../support/minefields';

describe('a position of Minesweeper', () => {
  it('reopens as it was saved, whatever was put in its cells', () => {
    const faces = fc.array(fc.constantFrom(...'HHHXXF0112345678'), { minLength: 1, maxLength: 16 });
    fc.assert(
      fc.property(smallFields(4), faces, ({ width, height, mines }, signs) => {
        const rows = range(height).map((row) =>
          range(width)
            .map((column) => signs[(row * width + column) % signs.length])
            .join(''),
        );
        const address = [`${width}x${height}x${mines}`, ...rows].join('-');
        const file = makePositionFile(unwrap(readPositionText(address)));
        const reopened = unwrap(parseMinefield('position.mine', Buffer.from(file)));
        expect([positionText(reopened), reopened.layout]).toEqual([address, null]);
      }),
      { numRuns: 500 },
    );
  });

  it.each([
    ['3x1x1\n??H', 'count'],
    ['3x1x1\n?2H', 'numbers'],
    ['4x1x2\n?0HH', 'count'],
    ['4x1x1\n?H1H', 'numbers'],
  ])('opens the impossible %j, which gets no odds', (text, why) => {
    const file = unwrap(parseMineText(text));
    expect(file.unplayable.why).toBe(why);
    expect(adviseOnMinefield(file, 0, file.shownMines).error.code).toBe('contradiction');
  });
});

it('reopens a position of Battleship as it was saved, after any marks and changes of rules', () => {
  const name = fc.constantFrom(
    'Sub',
    'sub',
    ' Sub ',
    '7',
    'a // b',
    '/* c',
    '```',
    '"}',
    "it's",
    '“q”',
    '\\',
    'é',
    'e\u0301',
    'a\u00a0b',
  );
  const side = fc.integer({ min: 1, max: 4 });
  const anyRules = fc
    .record({
      width: side,
      height: side,
      touching: fc.boolean(),
      announce: fc.constantFrom(...ANNOUNCE_RULES),
      ships: fc.array(fc.record({ name, size: fc.integer({ min: 1, max: 3 }) }), {
        minLength: 1,
        maxLength: 4,
      }),
    })
    .map((rules) => ({ ...CLASSIC, ...rules }))
    .filter((rules) => checkRules(rules).ok);
  const mark = fc.tuple(fc.nat(), fc.constantFrom(...OUTCOMES), fc.nat());
  const edits = fc.array(fc.oneof({ arbitrary: mark, weight: 12 }, anyRules), { maxLength: 30, size: 'max' });
  fc.assert(
    fc.property(anyRules, edits, (rules, changes) => {
      let position = { rules, reports: [] };
      for (const change of changes) {
        if (Array.isArray(change)) {
          const [place, outcome, choice] = change;
          const cell = cellName(position.rules, place % cellCount(position.rules));
          // One choice past the last takes the mark off.
          const ways = waysToMark(position, cell, outcome);
          const marked = withMarkAt(position, cell, ways[choice % (ways.length + 1)] ?? null);
          if (marked.ok) position = marked.value;
        } else position = underRules(position, change);
        expect(unwrap(parsePosition(makePosition(position)))).toEqual(position);
      }
    }),
    { numRuns: 150 },
  );
});
