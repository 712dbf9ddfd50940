import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { oddsOf } from '@/engine/battleship/odds';
import { parsePosition } from '@/formats/position';
import { readReplay } from '@/formats/replay/readReplay';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { unwrap } from '@/lib/result';
import { clockStart, statusOf } from '@/rules/minesweeper/standing';
import { messageOf } from '../support/words';

const input = (name) => readFileSync(join(__dirname, '../fixtures/inputs', name), 'utf8');

/** Model-labelled. */
const cases = input('expected.jsonl')
  .trim()
  .split('\n')
  .map((line) => JSON.parse(line));

it.each(cases.filter(({ sizes }) => sizes))('reads the rules in $file', ({ file, width, height, sizes }) => {
  const { rules } = unwrap(parseRuleFile(input(file)));
  const read = rules.ships.map(({ size }) => size).sort((a, b) => b - a);
  expect([rules.width, rules.height, read]).toEqual([width, height, sizes]);
});

it.each(cases.filter(({ mentions }) => mentions))('quotes $mentions from $file', ({ file, mentions }) => {
  expect(
    unwrap(parseRuleFile(input(file)))
      .warnings.map(messageOf)
      .join(),
  ).toContain(`"${mentions}"`);
});

it.each(cases.filter(({ odds }) => odds))('reads the position in $file', ({ file, odds }) => {
  expect([...unwrap(oddsOf(unwrap(parsePosition(input(file))))).chances]).toEqual(odds);
});

it.each(cases.filter(({ game }) => game))('reads the replay in $file', ({ file, game: expected }) => {
  const { checked, warning } = unwrap(readReplay(file, Buffer.from(input(file)), Date.UTC(2024, 0)));
  const { game } = checked;
  expect([statusOf(game), game.moves.at(-1).time - clockStart(game), warning]).toEqual([
    expected.status,
    expected.milliseconds,
    undefined,
  ]);
});

it.each([
  ['Boat: Carrier, 5\nBoat: Destroyer 2', 'Line 3: took the number in "Destroyer 2" for the ship\'s size.'],
  ['Boat: U-9', 'Line 2: took the number in "U-9" for the ship\'s size.'],
  [
    'Boat: 4, Frigate\nBoat: 2 Patrol Boat',
    'Line 3: took the number in "2 Patrol Boat" for the ship\'s size.',
  ],
  ['Boat: Carrier 5\nBoat: Destroyer 2', ''],
])('quotes a number that may belong to a name, in %j', (ships, warning) => {
  expect(
    unwrap(parseRuleFile(`Board: 10x10\n${ships}`))
      .warnings.map(messageOf)
      .join(),
  ).toBe(warning);
});

it('quotes such a number in a refusal too', () => {
  expect(messageOf(parseRuleFile('Boat: PT 109').error)).toContain('Line 1: "PT 109": PT is longer');
});

it.each(['Mine Hunter', 'Mine Layer', 'Torpedo Boat', 'Bomb Ketch'])(
  'takes %s for a ship, in either format',
  (name) => {
    for (const text of [`{ "${name}": 3, "mine count": 4 }`, `${name}=3\nMine count=4`]) {
      expect(unwrap(parseRuleFile(text)).rules.ships).toEqual([{ name, size: 3 }]);
    }
  },
);
