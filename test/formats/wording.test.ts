import fc from 'fast-check';
import { headlineOf } from '@/features/battleship/board/shotText';
import { parsePlacementLine } from '@/formats/placementLine';
import { parsePosition } from '@/formats/position';
import { checkRecord } from '@/formats/record/checkRecord';
import { summarise } from '@/formats/record/summarise';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { fail, failAt } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { checkFieldRules } from '@/rules/minesweeper/layout';
import { gameName } from '@/words/names';
import { isolated, printable } from '@/words/usersText';
import { checked, soloRecord } from '../support/records';
import { messageOf, say } from '../support/words';

it('puts "an" before the numbers that are spoken with a vowel', () => {
  const sides = Array.from({ length: 100 }, (_, index) => index + 1);
  const refusalFor = (width) => messageOf(checkFieldRules({ width, height: 8, mines: 9999 }).error);
  expect(sides.filter((side) => refusalFor(side).startsWith('An '))).toEqual([
    8, 11, 18, 80, 81, 82, 83, 84, 85, 86, 87, 88, 89,
  ]);
});

it.each([
  [8, 8, 'An 8x8 minefield takes from 1 to 63 mines.'],
  [2, 1, 'A 2x1 minefield takes 1 mine.'],
])('says how many mines %ix%i takes', (width, height, message) => {
  expect(messageOf(checkFieldRules({ width, height, mines: 99 }).error)).toBe(message);
});

it('isolates any text once, in a way that a terminal is given unchanged', () => {
  const character = fc.constantFrom(...'aש \n\u001b\u202e\u2066\u2067\u2068\u2069');
  fc.assert(
    fc.property(fc.string({ unit: character }), (text) => {
      const once = isolated(text);
      expect([isolated(once), printable(`The ${once}.`)]).toEqual([once, `The ${once}.`]);
      expect(once.replace(/\u2068[aש \ufffd]*\u2069/g, '')).toMatch(/^[a \ufffd]*$/);
    }),
  );
});

describe.each([
  ['Tug\u202e', 'Tug\ufffd'],
  ['ספינה', '\u2068ספינה\u2069'],
])('the name %j', (name, shown) => {
  const rules = { ...CLASSIC, ships: [{ name, size: 2 }] };
  const seats = (layout) => [
    { name, layout: null },
    { name: 'Red Team', layout },
  ];
  const json = (value) => parseRuleFile(JSON.stringify(value));
  const wreck = { at: 'A1', result: 'sunk', ship: name, cells: ['A1'] };

  it.each([
    ['a sinking', () => headlineOf(say, rules, { cell: 'B7', outcome: 'sunk', ship: 0 })],
    [
      "a game's name",
      () =>
        gameName(
          say,
          summarise(checked(soloRecord([], { rules, seats: seats([{ at: 'A1', direction: 'h' }]) }))),
        ),
    ],
    [
      'a bad layout',
      () =>
        messageOf(checkRecord(soloRecord([], { rules, seats: seats([{ at: 'J1', direction: 'h' }]) })).error),
    ],
    ["a file's name", () => messageOf(failAt({ kind: 'file', name }, fail({ code: 'not-text' })).error)],
    ['a typed placement', () => messageOf(parsePlacementLine(rules, 'A1', null).error)],
    ['a ship too long', () => messageOf(parseRuleFile(`Boat: ${name}, 11`).error)],
    ['an unknown key', () => messageOf(json({ ships: [2], [name]: 1 }).value.warnings[0])],
    ['a bad size', () => messageOf(json({ ships: { [name]: 'big' } }).error)],
    ['a bad wreck', () => messageOf(parsePosition(JSON.stringify({ ...rules, shots: [wreck] })).error)],
  ])('is isolated in %s', (_, sentence) => {
    expect(sentence()).toContain(shown);
  });
});
