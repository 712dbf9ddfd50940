import fc from 'fast-check';
import { makeFleetJson, makeIni } from '@/formats/ruleFile/makeRuleFile';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { createRandom } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { checkRules, numberRepeats } from '@/rules/battleship/fleetRules';
import { CLASSIC } from '@/rules/battleship/presets';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { anyRules, SAMPLE } from '../../support/games';
import { messageOf } from '../../support/words';

const PIECES = [
  ...'"\'\\,;:=#|()[]{}-.x \t\n\r\0\u2028\u00a0，7',
  ...['//', '/*', '*/', '__proto__', 'Boat', 'Board', 'size', 'count', 'Ships', '10', ', 3', '🚢', 'é'],
];

const pieces = (maxLength) =>
  fc.array(fc.constantFrom(...PIECES), { maxLength }).map((list) => list.join(''));

const hostileRules = fc
  .tuple(
    anyRules,
    fc.array(
      pieces(5).filter((name) => name.trim()),
      { minLength: 4, maxLength: 4 },
    ),
  )
  .map(([rules, names]) => ({
    ...rules,
    ships: numberRepeats(rules.ships.map(({ size }, ship) => ({ name: names[ship], size }))),
  }));

it('writes the usual game in the usual form', () => {
  expect(makeIni(CLASSIC)).toMatch(/^Board: 10x10\nBoat: carrier, 5\n(Boat: \w+, \d\n){4}$/);
});

it('reads back the rules and fleets that it writes, whatever the ships are called', () => {
  fc.assert(
    fc.property(hostileRules, (rules) => {
      const layout = unwrap(randomLayout(rules, createRandom(1))).map((placement, ship) =>
        rules.ships[ship].size === 1 ? { ...placement, direction: 'h' } : placement,
      );
      expect(unwrap(parseRuleFile(makeIni(rules)))).toEqual({ rules, warnings: [] });
      expect(unwrap(parseRuleFile(makeFleetJson(rules, layout)))).toEqual({ rules, layout, warnings: [] });
    }),
    { numRuns: 400 },
  );
});

it('gives legal rules or a named error for any input', () => {
  const spliced = fc
    .tuple(
      fc.constantFrom(makeIni(CLASSIC), makeFleetJson(CLASSIC, SAMPLE)),
      fc.nat(700),
      fc.nat(6),
      pieces(4),
    )
    .map(
      ([text, at, cut, added]) =>
        text.slice(0, at % text.length) + added + text.slice((at % text.length) + cut),
    );
  fc.assert(
    fc.property(fc.oneof(spliced, pieces(30), fc.uint8Array()), (input) => {
      const file = parseRuleFile(input);
      if (file.ok) expect(checkRules(file.value.rules).ok).toBe(true);
      else expect(messageOf(file.error)).toMatch(/\.$/);
    }),
    { numRuns: 2000 },
  );
});
