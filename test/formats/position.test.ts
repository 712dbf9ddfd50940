import fc from 'fast-check';
import { oddsOf } from '@/engine/battleship/odds';
import { parseFleetList } from '@/formats/placementLine';
import { makePosition, parsePosition, parsePositions } from '@/formats/position';
import { unwrap } from '@/lib/result';
import { underRules } from '@/rules/battleship/marking';
import { CLASSIC } from '@/rules/battleship/presets';
import { anyRules, SAMPLE } from '../support/games';
import { positionIn } from '../support/positions';
import { messageOf } from '../support/words';

const SHIPS = [
  { name: 'cruiser', size: 3 },
  { name: 'destroyer', size: 2 },
];
const MISS = { at: 'B7', result: 'miss' };
const HIT = { at: 'A1', result: 'hit' };
const SUNK = { at: 'B1', result: 'sunk', ship: 'destroyer', cells: ['A1', 'B1'] };
const textOf = (changes = {}) =>
  JSON.stringify({
    width: 10,
    height: 10,
    touching: true,
    ships: SHIPS,
    shots: [MISS, HIT, SUNK],
    ...changes,
  });

const POSITION = {
  rules: { ...CLASSIC, ships: SHIPS },
  reports: [
    { cell: 'B7', outcome: 'miss' },
    { cell: 'A1', outcome: 'hit' },
    { cell: 'B1', outcome: 'sunk', ship: 1, wreck: { at: 'A1', direction: 'h' } },
  ],
};

describe('a position', () => {
  it.each([
    ['as documented', textOf()],
    [
      'with a BOM and Windows line ends',
      `\uFEFF${JSON.stringify(JSON.parse(textOf()), null, 2).replaceAll('\n', '\r\n')}`,
    ],
    ['with numbers and yes as text', textOf({ width: '10', touching: 'Yes' })],
    ['copied from a program', `// {mine}\nconst position = ${textOf().replace('"width"', 'width')};\n`],
    ['in Markdown fences', ['```json', textOf(), '```'].join('\n')],
    ['in a list with a trailing comma', `[${textOf()},] // [sic], as sent`],
    ['without touching', textOf({ touching: undefined })],
    ['with notes of its own', textOf({ note: 'Tuesday' })],
    ['wrapped in a named entry', `{"name": "first", "position": ${textOf()}}`],
    [
      'in any case and order',
      textOf({
        shots: [
          { at: 'b7', result: 'Miss', ship: null },
          HIT,
          { at: '1b', result: 'SUNK', ship: 'Destroyer', cells: ['b1', 'a1'] },
        ],
      }),
    ],
  ])('reads %s', (_, text) => {
    expect(parsePosition(text)).toEqual({ ok: true, value: POSITION });
  });

  it.each([
    ['outline', { shots: [MISS] }],
    ['name', { shots: [HIT, { ...SUNK, cells: undefined }] }],
    ['hits', { shots: [{ ...HIT, ship: 'cruiser' }] }],
    ['hits', { shots: [], announce: 'hits' }],
  ])('has announce %s for %j', (announce, changes) => {
    expect(unwrap(parsePosition(textOf(changes))).rules.announce).toBe(announce);
  });

  it.each([
    ['', 'The file holds no position.'],
    ['{"width": 10,', 'Line 1: This is not valid JSON'],
    [`[${textOf()}`, 'cut off'],
    [`[[], ${textOf()}]`, 'Position 1: This is not a position'],
    [`${textOf()} and so on`, 'Line 1: This is not valid JSON'],
    [`${textOf()}\n{ width: }`, 'Line 2: This is not valid JSON'],
    [`{ a: ${'['.repeat(100_000)}`, 'nested deeper than 32'],
    ['7', 'This is not a position'],
    [textOf({ width: 'ten' }), 'width is missing or is not of type number'],
    [textOf({ width: 101 }), 'larger than 100x100'],
    [textOf({ shots: undefined }), 'shots is missing'],
    [textOf({ ships: [{ name: 'raft', size: 0 }] }), 'The size of raft'],
    [textOf({ shots: [{ at: 'A1', result: 'splash' }] }), 'shots[0].result is not one of miss, hit, sunk'],
    [textOf({ shots: [MISS, { ...HIT, at: 'K1' }] }), 'Shot 2: K1 is off the board'],
    [textOf({ shots: [{ ...SUNK, ship: 'tug' }] }), 'Shot 1: The fleet has no ship called "tug".'],
    [textOf({ shots: [{ ...SUNK, ship: undefined }] }), 'Shot 1: A sinking must name its "ship".'],
    [textOf({ shots: [{ ...MISS, ship: 'cruiser' }] }), 'Shot 1: A miss cannot name'],
    [textOf({ shots: [{ ...SUNK, result: 'hit' }] }), 'Shot 1: Only a sinking gives "cells".'],
    [textOf({ shots: [{ ...SUNK, cells: ['J1', 'A2'] }] }), 'Shot 1: The destroyer is 2 cells in a line'],
    [`${textOf()}\n\n${textOf({ height: 0 })}`, 'Line 3: '],
    [`${textOf()}\n${textOf()}`, 'The file holds 2 positions'],
  ])('is refused with its cause (%#: %s)', (text, message) => {
    expect(messageOf(parsePosition(text).error)).toContain(message);
  });

  it('is refused for its size once 4 MB have gone by without an end', () => {
    expect(parsePosition('['.repeat(7e6) + ']'.repeat(7e6)).error.code).toBe('too-large');
  });

  it('names each unknown key once', () => {
    const text = textOf({ note: 1, ships: [{ ...SHIPS[0], count: 2 }], shots: [{ ...MISS, by: 'Ann' }] });
    const warn = jest.fn();
    expect(unwrap(parsePositions(`${text}\n${text}`, warn))).toHaveLength(2);
    expect(warn.mock.calls.flat().map(messageOf)).toEqual([
      'Skipped "note", which is no part of a position.',
      'Skipped "count", which is no part of a ship.',
      'Skipped "by", which is no part of a shot.',
    ]);
  });

  it('may be one of many, a line each or in a list', () => {
    const placesIn = (text) =>
      unwrap(parsePositions(text)).map(({ place }) => `${place.kind} ${place.number}`);
    expect(placesIn(`${textOf()}\r\n\r\n${textOf()}\r\n`)).toEqual(['line 1', 'line 3']);
    expect(placesIn(`[${textOf()}, ${textOf()}]`)).toEqual(['position 1', 'position 2']);
  });

  it('is read back as it was written', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.nat(40), (rules, seed, moves) => {
        const position = positionIn('random', { ...rules, salvo: false, shootAgain: false }, seed, moves);
        const text = makePosition(position);
        const read = unwrap(parsePosition(text));
        expect([read.rules, makePosition(read)]).toEqual([position.rules, text]);
        expect(oddsOf(read)).toEqual(oddsOf(position));
      }),
    );
  });

  it('gives odds or a named error, whatever the file holds', () => {
    const cell = fc.constantFrom('A1', 'B1', 'C1', 'A2', 'B2', 'C3', 'Z9', '');
    const shot = fc.record(
      {
        at: cell,
        result: fc.constantFrom('miss', 'hit', 'sunk'),
        ship: fc.constantFrom('cruiser', 'destroyer'),
        cells: fc.array(cell, { maxLength: 3 }),
      },
      { requiredKeys: ['at', 'result'] },
    );
    const texts = fc.oneof(
      fc.string(),
      fc.json(),
      fc
        .dictionary(fc.constantFrom('width', 'ships', 'shots', 'announce', 'position'), fc.jsonValue())
        .map(textOf),
      fc
        .record({
          width: fc.integer({ min: 1, max: 4 }),
          height: fc.constant(3),
          touching: fc.boolean(),
          shots: fc.array(shot, { maxLength: 3 }),
        })
        .map(textOf),
    );
    fc.assert(
      fc.property(texts, (text) => {
        const position = parsePosition(text);
        const odds = position.ok ? oddsOf(position.value) : position;
        if (odds.ok) expect(odds.value.chances.every((chance) => chance >= 0 && chance <= 1)).toBe(true);
        else expect(messageOf(odds.error)).toMatch(/\w/);
      }),
      { numRuns: 1500 },
    );
  });
});

describe('a list of fleets', () => {
  it('reads a fleet a line', () => {
    const text = '\uFEFF# two fleets\r\nC10h F3v I2v D1v A1h\r\n\r\n c10H,\tf3V i2v d1v a1h # again\r\n';
    expect(unwrap(parseFleetList(CLASSIC, text))).toEqual([SAMPLE, SAMPLE]);
  });

  it.each([
    ['\n', 'The file holds no fleets.'],
    ['C10h F3v I2v D1v A1', 'Line 1: "A1" is not a cell and a direction, like C10h.'],
    ['\nC10h F3v', 'Line 2: The fleet has 5 ships, but the layout has 2.'],
    ['C10v F3v I2v D1v A1h', 'Line 1: The carrier is off the board.'],
    ['C10h F3v I2v D1v C1h', 'Line 1: The destroyer overlaps the submarine.'],
  ])('refuses %j', (text, message) => {
    expect(messageOf(parseFleetList(CLASSIC, text).error)).toBe(message);
  });

  it('gives fleets or a named error, whatever the file holds', () => {
    const word = fc.oneof(fc.string(), fc.stringMatching(/^[A-Ka-z]{1,2}[0-9]{1,2}[hv]$/));
    fc.assert(
      fc.property(fc.array(word, { minLength: 4, maxLength: 6 }), (words) => {
        const fleets = parseFleetList(CLASSIC, words.join(' '));
        expect(fleets.ok ? fleets.value[0].length : fleets.error.code).toBeTruthy();
      }),
    );
  });
});

describe('weights', () => {
  const weights = Array.from({ length: 100 }, (_, cell) => 1 + cell / 4);

  it('are read, as numbers or as text, and written again', () => {
    const position = unwrap(parsePosition(textOf({ weights: weights.map(String) })));
    expect(position.weights).toEqual(weights);
    expect(unwrap(parsePosition(makePosition(position)))).toEqual(position);
  });

  it('outlast a change of rules that keeps the board', () => {
    const position = unwrap(parsePosition(textOf({ weights })));
    expect(underRules(position, { ...position.rules, touching: false }).weights).toEqual(weights);
    expect(underRules(position, { ...position.rules, width: 9 }).weights).toBeUndefined();
  });

  it.each([
    [weights.slice(1), 'It has 99.'],
    [weights.with(12, 0), 'the one for C2 is not'],
    [weights.with(0, 1e9), 'at most 1,000,000 times'],
    [weights.with(3, 'heavy'), 'weights'],
  ])('are refused with the cause: %#', (given, cause) => {
    expect(messageOf(parsePosition(textOf({ weights: given })).error)).toContain(cause);
  });
});
