import fc from 'fast-check';
import { newMatchSchema } from '@/formats/api/matches';
import { checkJsonSize } from '@/formats/json';
import { parsePosition } from '@/formats/position';
import { checkRecord } from '@/formats/record/checkRecord';
import { parseRecord, splitLibrary } from '@/formats/record/files';
import { unwrap } from '@/lib/result';
import { MAX_MOVES } from '@/rules/minesweeper/move';
import { soloRecord } from '../support/records';
import { messageOf } from '../support/words';

/** A list of one damaged item, which counts how many of its places are read. */
function watchedList(length, item = {}) {
  const seen = { reads: 0 };
  const list = new Proxy(new Array(length).fill(item), {
    get(target, key) {
      if (/^\d+$/.test(String(key))) seen.reads++;
      return target[key];
    },
  });
  return [list, seen];
}

const record = soloRecord([]);
const withSeat = (fields) => ({ seats: [record.seats[0], { ...record.seats[1], ...fields }] });

describe('a damaged record', () => {
  it.each([
    ['rules.ships', (ships) => ({ rules: { ...record.rules, ships } })],
    ['seats[1].layout', (layout) => withSeat({ layout })],
    ['seats[1].draft', (draft) => withSeat({ draft })],
    ['moves', (moves) => ({ moves })],
    ['moves[0].cells', (cells) => ({ moves: [{ seat: 0, cells, time: 0 }] })],
  ])('is refused for the length of %s, before any item is read', (path, changes) => {
    const [list, seen] = watchedList(30_000);
    expect(messageOf(checkRecord({ ...record, ...changes(list) }).error)).toContain(
      `${path} is over the limit`,
    );
    expect(seen.reads).toBe(0);
  });

  it.each([
    {},
    { seat: 0, cells: [], time: 0 },
    { seat: 0, cells: ['nowhere'], time: 0 },
    { seat: 0, cells: ['A1'], time: -1 },
    { seat: 0, cells: ['A1'], time: 0.5 },
    { seat: 0, cells: ['A1'], time: 1e300 },
  ])('is read no further than a first move of %j', (move) => {
    const [moves, seen] = watchedList(20_000, move);
    expect(messageOf(checkRecord({ ...record, moves }).error)).toContain('moves[0]');
    expect(seen.reads).toBe(1);
  });

  it('is refused for the length of a name', () => {
    const message = messageOf(checkRecord({ ...record, ...withSeat({ name: 'x'.repeat(1001) }) }).error);
    expect(message).toContain('seats[1].name is over the limit of 1,000');
  });

  it.each(
    [
      ['nested deeper than 32', '['.repeat(7e6) + ']'.repeat(7e6)],
      ['more than 700,000 values', `[${'{},'.repeat(1.5e6)}{}]`],
      ['more than 10,000 keys', `{${'"a":0,'.repeat(10_000)}"a":0}`],
    ].map(([cause, text]) => ({ cause, text })),
  )('is refused unparsed for $cause', ({ cause, text }) => {
    const parse = jest.spyOn(JSON, 'parse');
    const { error } = parseRecord(text);
    const parsings = parse.mock.calls.length;
    parse.mockRestore();
    expect([messageOf(error), parsings]).toEqual([expect.stringContaining(cause), 0]);
  });
});

it('leaves room for the longest game, with a report on every move', () => {
  const cells = Array.from({ length: 10_000 }, (_, cell) => `A${cell}`);
  const move = { action: 'open', cell: 'A1', time: 0, report: { opened: {}, exploded: [] } };
  const opened = Object.fromEntries(cells.map((cell) => [cell, 0]));
  const moves = [{ ...move, report: { opened, exploded: [] } }, ...new Array(MAX_MOVES - 1).fill(move)];
  expect(checkJsonSize(JSON.stringify({ ...record, layout: cells, moves })).ok).toBe(true);
});

it('takes no bracket in a string for nesting', () => {
  const title = `\\"'${'['.repeat(100)}//`;
  expect(unwrap(parseRecord(JSON.stringify({ ...record, title }))).record.title).toBe(title);
});

it('cuts a library into the games that a parser finds', () => {
  const value = fc.jsonValue({ maxDepth: 3 });
  fc.assert(
    fc.property(fc.array(value), value, fc.nat(2), (games, note, indent) => {
      const library = { note: { games: [note] }, games, format: 'hindsight-library', version: 1 };
      const text = JSON.stringify(library, null, indent);
      expect(unwrap(splitLibrary(text)).map((game) => JSON.parse(game))).toEqual(JSON.parse(text).games);
    }),
  );
});

it('bounds the lists of a position and of chosen rules', () => {
  const position = { width: 3, height: 3, ships: [], shots: new Array(10_001).fill({}) };
  expect(messageOf(parsePosition(JSON.stringify(position)).error)).toContain(
    'shots is over the limit of 10,000',
  );
  const [ships, seen] = watchedList(30_000);
  expect([newMatchSchema.safeParse({ rules: { ships } }).success, seen.reads]).toEqual([false, 0]);
});
