import fc from 'fast-check';
import {
  makeMbf,
  makeMineLayout,
  makeMinePosition,
  makePositionFile,
  parseMbf,
  parseMinefield,
  parseMineText,
  positionText,
  readPositionText,
} from '@/formats/minefield';
import { fieldPositionOf } from '@/rules/minesweeper/view';
import { fieldWith, play, randomSweep, smallFields } from '../support/minefields';
import { messageOf } from '../support/words';

describe('.mbf', () => {
  it('reads and writes a 3×2 board with a mine at C1', () => {
    const bytes = Uint8Array.of(3, 2, 0, 1, 2, 0);
    const { rules, layout } = parseMinefield('BOARD.ABF', bytes).value;
    expect([rules, layout]).toEqual([{ width: 3, height: 2, mines: 1 }, ['C1']]);
    expect(makeMbf(rules, layout)).toEqual(bytes);
  });

  it('counts mines past 255', () => {
    const { rules, layout } = randomSweep({ width: 30, height: 30, mines: 300 }, 1);
    expect([...makeMbf(rules, layout).slice(2, 4)]).toEqual([1, 44]);
    expect(parseMbf(makeMbf(rules, layout)).value.layout).toEqual(layout);
  });

  it.each([
    [[], 'too short: 0 bytes'],
    [[3, 2, 0, 2, 2, 0], 'too short for 2 mines: 6 bytes, not 8'],
    [[3, 2, 0, 1, 2, 0, 0], 'too long for 1 mine'],
    [[200, 2, 0, 1, 2, 0], 'width must be a whole number from 1 to 100'],
    [[3, 2, 0, 6], 'from 1 to 5 mines'],
    [[3, 2, 0, 1, 3, 0], 'Mine 1: D1 is off the board'],
    [[3, 2, 0, 2, 1, 1, 1, 1], 'Two mines lie on B2'],
  ])('refuses %j', (bytes, cause) => {
    expect(messageOf(parseMbf(Uint8Array.from(bytes)).error)).toContain(cause);
  });
});

describe('.mine', () => {
  it.each([
    ['4x1x3\nFM?H', ['A1', 'B1', 'C1']],
    ['3x1x1\nM1F', ['A1']],
    ['3x1x1\nFHH', ['A1']],
    ['3x1x1\nF10', ['A1']],
    ['\uFEFF3X1x1\r\nm1h \r\n\r\nSaved by a program\r\n', ['A1']],
    ['3x1x1\nH1H', null],
    ['4x1x1\nH1HF', null],
    ['4x1x1\nF1FF', null],
  ])('finds the layout of %j', (text, layout) => {
    expect(parseMinefield('a.mine', new TextEncoder().encode(text)).value.layout).toEqual(layout);
  });

  it('reads UTF-16, as Windows saves it', () => {
    expect(parseMinefield('a.mine', Buffer.from('\uFEFF2x1x1\nM1', 'utf16le')).value.layout).toEqual(['A1']);
  });

  it.each([
    ['', 'first line must be WIDTHxHEIGHTxMINES'],
    ['3x2x1\nHHH', 'too short: 1 row, not 2'],
    ['3x1x1\nHHH\nHHH', 'more than 1 row'],
    ['3x2x1\nHHH\nHH', 'Row 2 has 2 cells, not 3'],
    ['3x1x1\nH9H', 'B1 is not one of'],
    ['101x1x1\nH', 'from 1 to 100'],
    ['3x1x1\nMMH', 'shows 2 mines, and the first line says 1'],
    ['3x1x1\nM2H', 'B1 shows 2 but touches 1 mine'],
    ['4x1x2\nM0HH', 'B1 shows 0 but touches 1 mine'],
    ['H'.repeat(70_000), 'too large'],
  ])('refuses bad file %#', (text, cause) => {
    expect(messageOf(parseMinefield('a.mine', new TextEncoder().encode(text)).error)).toContain(cause);
  });

  it('writes a lost game with its mines, and a position without them', () => {
    const game = play(fieldWith(6, 1, 'A1', 'B1', 'C1'), 'flag C1', 'flag E1', 'open D1', 'open A1');
    expect(makeMineLayout(game)).toBe('6x1x3\n?MF1HH\n');
    expect(makeMinePosition(game)).toBe('6x1x3\nHHF1FH\n');
  });

  it.each([
    ['3x1x1\nH1H', 'count', 0],
    ['4x1x1\nF1FF', 'count', 3],
    ['4x1x1\nH1HF', 'numbers', 1],
    ['3x1x1\nH1F', 'flags', 1],
  ])('says why %j is only a position', (text, why, marked) => {
    expect(parseMineText(text).value.unplayable).toEqual({ why, marked });
  });

  it.each([
    [['flag C1']],
    [['open B1', 'flag C1']],
    [['open B1', 'flag A1']],
    [['flag A1', 'open B1', 'open C1']],
  ])('reopens the position and the board after %j, when the flags add up to the mines', (moves) => {
    const game = play(fieldWith(3, 1, 'A1'), ...moves);
    expect(parseMineText(makeMinePosition(game)).value.layout).toBeNull();
    expect(parseMineText(makeMineLayout(game)).value.layout).toEqual(['A1']);
  });

  it('reads back what it wrote', () => {
    fc.assert(
      fc.property(smallFields(), fc.nat(), (rules, seed) => {
        const game = randomSweep(rules, seed);
        expect(parseMineText(makeMineLayout(game)).value.layout).toEqual(game.layout);
        for (let step = 0; step <= game.moves.length; step++) {
          const { cells, layout } = parseMineText(makeMinePosition(game, step)).value;
          expect([cells, layout]).toEqual([[...fieldPositionOf(game, step).cells], null]);
        }
      }),
    );
  });
});

it('gives a value or a named error for any damage to either format', () => {
  const game = randomSweep({ width: 5, height: 4, mines: 4 }, 1);
  const files = [
    ['a.mbf', makeMbf(game.rules, game.layout)],
    ['a.mine', new TextEncoder().encode(makeMineLayout(game))],
  ];
  const edits = fc.array(fc.tuple(fc.nat(30), fc.nat(2), fc.uint8Array({ maxLength: 2 })), { maxLength: 3 });
  fc.assert(
    fc.property(fc.constantFrom(...files), edits, ([name, original], changes) => {
      const bytes = [...original];
      for (const [at, removed, added] of changes) bytes.splice(at, removed, ...added);
      const { ok, value, error } = parseMinefield(name, Uint8Array.from(bytes));
      if (ok) expect(value.cells).toHaveLength(value.rules.width * value.rules.height);
      else expect(messageOf(error)).toMatch(/^[A-Z].*\.$/);
    }),
    { numRuns: 2000 },
  );
});

it.each(['3x2x2-1HX-FHH', '3x1x1-1XH'])(
  'saves the edited position %s as a file that opens as the same',
  (text) => {
    const reopened = parseMineText(makePositionFile(readPositionText(text).value)).value;
    expect([positionText(reopened), reopened.layout]).toEqual([text, null]);
  },
);
