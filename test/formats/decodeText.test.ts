import fc from 'fast-check';
import { decodeText } from '@/formats/decodeText';
import { parseMinefield } from '@/formats/minefield';
import { makePosition, parsePosition } from '@/formats/position';
import { makeLibrary, makeRecord } from '@/formats/record/files';
import { readGames } from '@/formats/record/readGames';
import { isReplay } from '@/formats/replay/readReplay';
import { makeFleetJson, makeIni } from '@/formats/ruleFile/makeRuleFile';
import { parseRuleFile } from '@/formats/ruleFile/parseRuleFile';
import { ok, unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { soloRecord } from '../support/records';
import { messageOf } from '../support/words';

async function gamesIn(bytes) {
  const games = [];
  for await (const game of readGames(async (start, length) => ok(bytes.subarray(start, start + length))))
    games.push(game);
  return games;
}

it('reads any UTF-8 as it is, however short', () => {
  const letter = fc.oneof(fc.string({ maxLength: 8 }), fc.constantFrom(...'ñöЯ船🚢', ' the sea and the '));
  fc.assert(
    fc.property(fc.string({ unit: letter }), (text) => {
      expect(decodeText(Buffer.from(text))).toEqual(ok(text));
    }),
  );
});

it.each([
  ['utf16le', '\uFEFF'],
  ['latin1', ''],
])('opens a game that an editor saved again as %s', async (encoding, mark) => {
  const [game] = await gamesIn(
    Buffer.from(mark + makeRecord(soloRecord([], { title: 'Frégate' })), encoding),
  );
  expect(JSON.parse(unwrap(game)).title).toBe('Frégate');
});

// Among so many English words, one accent could be taken for two letters of ISO-8859-1.
describe.each(['The king of the sea and the fjörd', 'Señor', '船', 'Як'])('an export with %s', (name) => {
  const rules = { ...CLASSIC, ships: [{ name, size: 5 }] };

  it('opens exactly as a rule file', () => {
    const layout = [{ at: 'A1', direction: 'h' }];
    expect(parseRuleFile(Buffer.from(makeIni(rules)))).toEqual(ok({ rules, warnings: [] }));
    expect(parseRuleFile(Buffer.from(makeFleetJson(rules, layout)))).toEqual(
      ok({ rules, layout, warnings: [] }),
    );
  });

  it('opens exactly as a game', async () => {
    const [game] = await gamesIn(Buffer.from(makeRecord(soloRecord([], { title: name }))));
    expect(JSON.parse(unwrap(game)).title).toBe(name);
  });
});

describe('a file that cannot be read says how to save it', () => {
  const text = 'Boat: Frégate, 4\n';
  const utf32 = Buffer.from(Uint32Array.from(`\uFEFF${text}`, (letter) => letter.codePointAt(0)).buffer);

  it.each([
    ['UTF-16 with no mark', () => parseRuleFile(Buffer.from(text, 'utf16le'))],
    ['UTF-32', () => parseRuleFile(utf32)],
    ['a minefield with no mark', () => parseMinefield('a.mine', Buffer.from('2x1x1\nM1', 'utf16le'))],
    [
      'a game with no mark',
      async () => (await gamesIn(Buffer.from(makeRecord(soloRecord([])), 'utf16le')))[0],
    ],
  ])('%s', async (_, read) => {
    expect(messageOf((await read()).error)).toContain('save it as UTF-8');
  });
});

it.each(['Frégate légère', 'Bâtiment à voile', 'Müller', 'Año', 'Fjörður'])(
  'reads %s from Windows-1252',
  (name) => {
    const { rules } = unwrap(parseRuleFile(Buffer.from(`Board: 8x8\nBoat: ${name}, 3`, 'latin1')));
    expect(rules.ships[0].name).toBe(name);
  },
);

it("warns when a ship's name rests on a guess, and only then", () => {
  const warningsOf = (text) => unwrap(parseRuleFile(Buffer.from(text, 'latin1'))).warnings.map(messageOf);
  expect(warningsOf('Board: 6x6\nBoat: Frégate, 4')).toEqual([
    expect.stringContaining('save the file as UTF-8'),
  ]);
  expect(warningsOf('# Frégate\nBoard: 6x6\nBoat: Tug, 4')).toEqual([]);
});

describe.each(['\u2028', '\u2029'])('%j inside a name starts no line', (separator) => {
  it.each(['RawVF_Version: 6', `Board: 0*0${separator}`])('so a game called %j is no replay', (words) => {
    const record = soloRecord([], { title: `A${separator}${words}B` });
    expect(isReplay('game.json', Buffer.from(makeRecord(record)))).toBe(false);
    expect(isReplay('games.json', Buffer.from(makeLibrary([record])))).toBe(false);
  });

  it("so no part of a ship's name is taken for code", () => {
    const position = {
      rules: { ...CLASSIC, ships: [{ name: `A${separator}let x = 1`, size: 2 }] },
      reports: [],
    };
    expect(parsePosition(makePosition(position))).toEqual(ok(position));
  });
});
