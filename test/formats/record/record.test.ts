import fc from 'fast-check';
import { checkRecord } from '@/formats/record/checkRecord';
import { compareRecords } from '@/formats/record/compareRecords';
import { makeRecord, MAX_RECORD_BYTES, parseRecord } from '@/formats/record/files';
import { summarise } from '@/formats/record/summarise';
import { unwrap } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { gameName } from '@/words/names';
import { anyRules, duel, fire, layoutOf, playOut, randomGame, SAMPLE, soloGame } from '../../support/games';
import { checked, recordOf, soloRecord } from '../../support/records';
import { messageOf, say } from '../../support/words';

const hidden = (layout) => [
  { name: 'Blue Team', layout: null },
  { name: 'Red Team', layout },
];

describe('checkRecord', () => {
  it('gives back the record and the shots of any game', () => {
    fc.assert(
      fc.property(anyRules, fc.nat(), fc.boolean(), (rules, seed, solo) => {
        const game = playOut(randomGame(rules, seed, solo), seed);
        const read = unwrap(parseRecord(makeRecord(recordOf(game))));
        expect(read.record).toEqual(recordOf(game));
        expect(read.game.shots).toEqual(game.shots);
      }),
      { numRuns: 40 },
    );
  });

  it('takes the reported outcomes where only a server knows the fleet', () => {
    const game = soloGame();
    ['A1', 'B1'].forEach((cell) => fire(game, cell));
    const moves = movesOf({ shots: game.shots, layouts: [null, null] });
    expect(checked(recordOf(game, { seats: hidden(null), moves })).game.shots).toEqual(game.shots);
  });

  it.each([
    [{ format: 'chess' }, 'not a Hindsight game'],
    [{ version: 2, moves: 'packed' }, 'newer version'],
    [{ id: 'seven' }, 'damaged: id is not valid'],
    [{ moves: [{ seat: 2, cells: ['A1'], time: 0 }] }, 'moves[0].seat is not one of 0, 1'],
    [{ moves: [0, 1].map((time) => ({ seat: 0, cells: ['A1'], time })) }, 'Move 2: You already fired at A1'],
    [{ seats: hidden(layoutOf('A1h A1v I2v D3v J9v')) }, 'Seat 2: The battleship overlaps the carrier'],
    [{ seats: hidden(null) }, 'Move 1: Its outcomes are missing'],
    [{ mode: 'hotseat' }, 'Seat 1: The fleet is missing'],
    [{ resigned: 0 }, 'won is also resigned'],
    [{ daily: '2026-02-30' }, 'daily is not valid'],
  ])('refuses %j', (changes, cause) => {
    expect(messageOf(checkRecord(soloRecord(undefined, changes)).error)).toContain(cause);
  });

  it('refuses text that is cut off or too large', () => {
    expect(parseRecord(makeRecord(soloRecord()).slice(0, -9)).error.code).toBe('not-json');
    expect(parseRecord(' '.repeat(MAX_RECORD_BYTES + 1)).error.code).toBe('too-large');
  });

  it('gives a game or a named error, whatever one field is changed to', () => {
    const paths = (value) =>
      typeof value === 'object' && value
        ? Object.keys(value).flatMap((key) => [[key], ...paths(value[key]).map((rest) => [key, ...rest])])
        : [];
    const game = soloGame();
    ['A1', 'B1', 'E5'].forEach((cell) => fire(game, cell));
    const reported = movesOf({ shots: game.shots, layouts: [null, null] });
    const anyValue = fc.oneof(
      fc.jsonValue(),
      fc.integer({ min: -1, max: 120 }),
      fc.constantFrom('ZZ99', 'J10'),
    );
    for (const record of [recordOf(game), recordOf(game, { seats: hidden(null), moves: reported })]) {
      fc.assert(
        fc.property(fc.constantFrom(...paths(record)), anyValue, (path, value) => {
          const copy = JSON.parse(JSON.stringify(record));
          path.slice(0, -1).reduce((parent, key) => parent[key], copy)[path.at(-1)] = value;
          const result = checkRecord(copy);
          expect(result.ok ? gameName(say, summarise(result.value)) : messageOf(result.error)).toMatch(/./);
        }),
        { numRuns: 600 },
      );
    }
  });
});

describe('compareRecords', () => {
  const two = soloRecord(['A1', 'B2']);
  const placing = { ...two, moves: [], seats: [two.seats[0], { name: 'Red', layout: null, draft: SAMPLE }] };

  it.each([
    ['a new title', { ...two, title: 'Mine' }, 'equals', 'equals'],
    ['one more move', soloRecord(['A1', 'B2', 'C3']), 'extends', 'precedes'],
    ['a resignation', { ...two, resigned: 0 }, 'extends', 'precedes'],
    ['an earlier resignation', soloRecord(['A1'], { resigned: 0 }), 'diverges', 'diverges'],
    ['another move', soloRecord(['A1', 'C3', 'B2']), 'diverges', 'diverges'],
    ['another fleet', { ...two, seats: hidden(layoutOf('A1h A2h A3h A4h A5h')) }, 'diverges', 'diverges'],
    ['other rules', { ...two, rules: { ...two.rules, announce: 'name' } }, 'diverges', 'diverges'],
    ['a fleet still being placed', placing, 'precedes', 'extends'],
  ])('with %s', (_, record, forwards, backwards) => {
    expect([compareRecords(record, two), compareRecords(two, record)]).toEqual([forwards, backwards]);
  });
});

describe('summarise', () => {
  it('tells the result of a solo game', () => {
    expect(summarise(checked(soloRecord()))).toMatchObject({
      title: null,
      teams: [{ name: 'Blue Team' }, expect.anything()],
      rules: { preset: 'classic' },
      status: 'won',
      score: 17,
      cleared: true,
      playedAt: 16000,
    });
    expect(summarise(checked(soloRecord(['A1'], { resigned: 0 })))).toMatchObject({
      status: 'lost',
      cleared: false,
    });
  });

  it('is the same for two fleets that gave the same answers', () => {
    const [first, second] = [SAMPLE, layoutOf('A1h A4h A6h A8h A10h')].map((layout) => {
      const game = duel(undefined, [layout, layout]);
      ['A1', 'J10', 'J9'].forEach((cell) => fire(game, cell));
      return summarise(checked(recordOf(game)));
    });
    expect(first).toEqual(second);
    expect(first.thumbnail.marks).toBe(`x${'.'.repeat(88)}o${'.'.repeat(10)}`);
  });
});
