import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import sample from '@/formats/sample-layout.json';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { layoutOf, SAMPLE } from '../../support/games';
import { messageOf } from '../../support/words';

const withTug = (tug, positions, rest = '') => `{
  shipTypes: {
    raft: { size: 1 },
    tug: ${tug},
  },
  layout: [
    { ship: 'raft', positions: [[0, 0]] },
    { ship: 'tug', positions: ${positions} },
  ],${rest}
}`;

describe('a JSON rule file', () => {
  it('reads the sample', () => {
    expect(unwrap(parseRuleFile(JSON.stringify(sample)))).toEqual({
      rules: CLASSIC,
      layout: SAMPLE,
      warnings: [],
    });
  });

  it.each([
    '[[4, 3], [4, 2]]',
    '["E3", "e4"]',
    '[["4", "2"], ["4", "3"]]',
    '[{ x: 4, y: 2 }, { x: 4, y: 3 }]',
  ])('reads positions %s', (positions) => {
    expect(unwrap(parseRuleFile(withTug('{ size: 2 }', positions))).layout).toEqual(layoutOf('A1h E3v'));
  });

  it.each(['width: 12, height: 8', 'boardSize: [12, 8]', 'size: "12x8"', 'board: { cols: 12, rows: 8 }'])(
    'reads a board given as %s',
    (board) => {
      const { rules } = unwrap(parseRuleFile(`// mine\nconst data = { ${board}, shipTypes: { tug: 2 } };`));
      expect(rules).toMatchObject({ width: 12, height: 8, ships: [{ name: 'tug', size: 2 }] });
    },
  );

  it("finds a layout's ship despite spaces, case and full-width letters", () => {
    const text = '{ shipTypes: { tug: 1 }, layout: [{ ship: " Ｔｕｇ ", positions: ["B2"] }] }';
    expect(unwrap(parseRuleFile(text)).layout).toEqual(layoutOf('B2h'));
  });

  it('numbers the ships of a type', () => {
    const { ships } = unwrap(parseRuleFile('{ shipTypes: { tug: { size: 2, count: 2 } } }')).rules;
    expect(ships.map(({ name }) => name)).toEqual(['tug 1', 'tug 2']);
  });

  it('warns of unknown and repeated keys', () => {
    expect(
      unwrap(parseRuleFile('{ mines: 4, shipTypes: {\ntug: 2,\n"tug": 3 } }')).warnings.map(messageOf),
    ).toEqual(['Line 2: skipped "tug", which line 3 repeats.', expect.stringContaining('Skipped "mines"')]);
  });

  it.each([
    ['{ ships: [{ name: "tug", size: 2, length: 3 }] }', 'Skipped "length" of tug'],
    ['{ shipTypes: { tug: { size: 2, colour: "red" } } }', 'Skipped "colour" of tug'],
    ['{ shipTypes: { tug: { size: 2,\nsize: 3 } } }', 'Line 1: skipped "size", which line 2 repeats.'],
    ['{ shipTypes: { "\\u003a": { size: 2,\nsize: 3 } } }', 'Line 1: skipped "size", which line 2 repeats.'],
    ['{ shipTypes: { tug: 2 }, ships: [3] }', 'Skipped "ships"'],
    ['{ ships: [2], width: 5, size: 6 }', '"size" replaces an earlier setting.'],
    ['{ tug: 2, mines: 3 }', 'Skipped "mines"'],
    ['{ tug: 2, mines: 3 }', 'Took "tug" for a ship.'],
    ['{ harbour: { ships: [2] }, author: "me" }', 'Skipped "author"'],
    [withTug('{ size: 2 }', '["E3", "E4"], sunk: true'), 'Skipped "sunk" of tug'],
    [withTug('{ size: 1 }', '[{ x: 4, y: 2, hit: true }]'), 'Skipped "hit" of tug'],
  ])('says what it skipped or guessed in file %#', (text, warning) => {
    expect(unwrap(parseRuleFile(text)).warnings.map(messageOf).join('\n')).toContain(warning);
  });

  it.each([
    ['{ easy: { ships: [2] },\nhard: { ships: [3] } }', 'Line 2: "easy" and "hard" both have ships.'],
    ['{ harbour: {\nShips: [2,\n11] } }', 'Line 3: ship is longer than the board'],
    [withTug('{ size: 2, count: 3 }', '[[4, 2], [4, 3]]'), 'Line 4: tug: count is 3, the layout places 1.'],
    [withTug('{ size: 1, count: 100 }', '[]'), 'Line 4: There are 101 ships'],
    ['{ ships: [2],\n width: 101 }', 'Line 2: The board is larger than 100x100'],
    ['{ ships: [2],\n salvo: true,\n shootAgain: true }', 'Line 3: Choose salvo or another shot after a hit'],
    [withTug('{ size: 1.5 }', '[]'), 'Line 4: The size of tug is not a positive whole number: "1.5".'],
    [withTug('{ size: 11 }', '[]'), 'Line 4: tug is longer than the board'],
    [withTug('{ size: 3 }', '[[4, 2], [4, 3]]'), 'Line 8: tug: size is 3, but the layout gives 2 positions.'],
    [withTug('{ size: 2 }', '[[4, 2], [5, 3]]'), 'Line 8: tug: its positions are not one straight'],
    [withTug('{ size: 2 }', '[[4, 2], [4, 2]]'), 'Line 8: tug: its positions are not one straight'],
    [withTug('{ size: 2 }', '[[9, 2], [10, 2]]'), 'Line 8: tug: [10, 2] is off the 10x10 board.'],
    [withTug('{ size: 2 }', '[[0, 0], [1, 0]]'), 'Line 8: The tug overlaps the raft.'],
    [withTug('{ size: 2 }', '[[1, 1], [2, 1]]', 'touching: false'), 'Line 8: The tug touches the raft.'],
    [withTug('{ size: 2 }', '[[1, 1] [2, 1]]'), 'Line 8: This is not valid JSON'],
    ['{ shipTypes: { tug: 1 }, layout: [{ ship: "junk" }] }', '"junk" is not among the shipTypes'],
    ['{ shipTypes: { tug: 1 }, layout: [{ ship: null }] }', 'Entry 1 of the layout names no "ship".'],
    ['{ "format": "hindsight" }', 'saved games'],
    ['{}', 'There are no ships'],
    [`{ a: ${'['.repeat(100_000)}`, 'nested deeper than 32'],
  ])('names the fault in file %#', (text, cause) => {
    expect(messageOf(parseRuleFile(text).error)).toContain(cause);
  });
});
