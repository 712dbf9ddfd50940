import fc from 'fast-check';
import {
  LIBRARY_OPENING,
  makeLibrary,
  makeRecord,
  MAX_RECORD_BYTES,
  parseRecord,
} from '@/formats/record/files';
import { readGames } from '@/formats/record/readGames';
import { range } from '@/lib/lists';
import { ok, unwrap } from '@/lib/result';
import { MAX_MOVES } from '@/rules/minesweeper/move';
import { idOf, soloRecord } from '../../support/records';
import { messageOf } from '../../support/words';

async function gamesIn(text, pieceBytes?) {
  const bytes = Buffer.from(text);
  const games = [];
  const read = async (start, length) => ok(bytes.subarray(start, start + length));
  for await (const game of readGames(read, pieceBytes)) games.push(game);
  return games;
}

const GAMES = range(3).map((number) => soloRecord(['A1'], { id: idOf(number) }));

it('gives back every game of an export, wherever the pieces are cut', () =>
  fc.assert(
    fc.asyncProperty(
      fc.array(fc.record({ title: fc.string({ unit: 'binary' }), moves: fc.jsonValue({ maxDepth: 2 }) })),
      fc.integer({ min: LIBRARY_OPENING.length + 1, max: 300 }),
      async (games, pieceBytes) => {
        const read = await gamesIn(makeLibrary(games), pieceBytes);
        expect(read.map(unwrap).map((game) => game.trim())).toEqual(
          games.map((game) => JSON.stringify(game)),
        );
      },
    ),
  ));

it('reads an export of over 256 MB, and never more than a piece at once', async () => {
  const line = `\n${JSON.stringify(GAMES[0])},`.padEnd(1_000_000);
  const bytes = Buffer.alloc(LIBRARY_OPENING.length + 260 * line.length + 2);
  bytes.write(LIBRARY_OPENING);
  bytes.fill(line, LIBRARY_OPENING.length).write('\n]}', bytes.length - 3);
  const read = jest.fn(async (start, length) => ok(bytes.subarray(start, start + length)));
  let count = 0;
  for await (const game of readGames(read)) count += Number(parseRecord(unwrap(game)).ok);
  expect(count).toBe(260);
  expect(Math.max(...read.mock.calls.map(([, length]) => length))).toBe(16_000_000);
});

it('gives the whole games of a large export that is cut off, and then says so', async () => {
  const games = await gamesIn(makeLibrary(GAMES).slice(0, -20), 100);
  expect(games.map((game) => (game.ok ? parseRecord(game.value).ok : game.error.code))).toEqual([
    true,
    true,
    false,
    'cut-off',
  ]);
});

it('reads a library in another layout whole, up to a limit', async () => {
  const indented = JSON.stringify(JSON.parse(makeLibrary(GAMES)), null, 2);
  expect((await gamesIn(indented, 100)).map((game) => JSON.parse(unwrap(game)))).toEqual(GAMES);
  const { value } = await readGames(async (_, length) => ok(new Uint8Array(length)), 100).next();
  expect(messageOf(value.error)).toContain('larger than 256 MB');
});

it('leaves room for the file of the longest game', () => {
  const cells = range(10_000).map((cell) => `CV${cell}`);
  const move = { action: 'question', cell: 'CV100', time: 2e14, report: { opened: {}, exploded: [] } };
  const opened = Object.fromEntries(cells.map((cell) => [cell, 0]));
  const moves = [{ ...move, report: { opened, exploded: [] } }, ...Array(MAX_MOVES - 1).fill(move)];
  expect(makeRecord({ ...GAMES[0], layout: cells, moves }).length).toBeLessThan(MAX_RECORD_BYTES);
});
