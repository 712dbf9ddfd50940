import fc from 'fast-check';
import { BitReader, BitWriter } from '@/formats/link/bits';
import { makeLink, parseLink, seal } from '@/formats/link/link';
import { cellName } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { checksum } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { movesOf } from '@/rules/battleship/history';
import { CLASSIC } from '@/rules/battleship/presets';
import {
  anyRules,
  duel,
  fire,
  layoutOf,
  playOut,
  randomGame,
  SAMPLE_CELLS,
  shipsOf,
  soloGame,
} from '../../support/games';
import { recordOf, soloRecord } from '../../support/records';
import { messageOf } from '../../support/words';

const withoutTimes = ({ id, seed, moves, ...rest }) => ({
  ...rest,
  moves: moves.map(({ time, ...move }) => move),
});

const CODE = unwrap(makeLink(soloRecord(['E5', ...SAMPLE_CELLS]), 3));

it('computes the standard CRC-32', () => {
  expect(checksum('123456789')).toBe(0xcbf43926);
});

it('reads back numbers and text', () => {
  fc.assert(
    fc.property(fc.maxSafeNat(), fc.string({ unit: 'binary' }), (number, text) => {
      const out = new BitWriter();
      out.natural(number);
      out.text(text);
      const input = new BitReader(out.toString());
      expect([input.natural(), input.text(), input.isFinished]).toEqual([number, text, true]);
    }),
  );
});

it('carries any game, and the shot to open at', () => {
  fc.assert(
    fc.property(anyRules, fc.nat(), fc.boolean(), fc.option(fc.nat(50)), (rules, seed, solo, step) => {
      const record = recordOf(playOut(randomGame(rules, seed, solo), seed), { title: '<b>Ünï 🚢</b>' });
      const link = unwrap(parseLink(unwrap(makeLink(record, step))));
      expect(withoutTimes(link.checked.record)).toEqual(withoutTimes(record));
      expect(link.step).toBe(step);
    }),
    { numRuns: 60 },
  );
});

it('carries a resignation, a date and a challenge', () => {
  const extras = { resigned: 0, hinted: true, daily: '2027-01-05', challenge: { name: 'Ада', shots: 41 } };
  expect(unwrap(parseLink(unwrap(makeLink(soloRecord(['A1'], extras))))).checked.record).toMatchObject(
    extras,
  );
});

it('leaves room for an address within 400 characters, even at 100 shots a side', () => {
  const game = duel();
  const water = range(100)
    .map((cell) => cellName(CLASSIC, cell))
    .filter((cell) => !SAMPLE_CELLS.includes(cell));
  [...water, ...SAMPLE_CELLS]
    .flatMap((cell) => [cell, cell])
    .slice(0, 199)
    .forEach((cell) => fire(game, cell));
  expect(unwrap(makeLink(recordOf(game, { createdAt: 1.8e12 }), 199)).length).toBeLessThan(340);
});

it('declines a game that is too long, or whose fleet is unknown', () => {
  const rules = { ...CLASSIC, width: 100, height: 100, ships: shipsOf(1) };
  const long = soloGame(rules, layoutOf('CV100h'));
  range(4000).forEach((cell) => fire(long, cellName(rules, cell)));
  expect(makeLink(recordOf(long)).error.code).toBe('too-long');

  const online = { ...soloGame(), layouts: [null, null], shots: fire(soloGame(), 'A1') };
  expect(makeLink(recordOf(online, { moves: movesOf(online) })).error.code).toBe('incomplete');
});

it('refuses a link that is cut off anywhere, or has any one character changed', () => {
  for (const at of range(CODE.length)) {
    expect(parseLink(CODE.slice(0, at)).error.code).toBe('broken-link');
    for (const other of 'Az0_%é'.replace(CODE[at], '')) {
      expect(parseLink(CODE.slice(0, at) + other + CODE.slice(at + 1)).error.code).toBe('broken-link');
    }
  }
});

it('names a newer version and an oversized link', () => {
  expect(parseLink(`2AAAA${checksum('2AAAA').toString(36).padStart(7, '0')}`).error.code).toBe(
    'newer-version',
  );
  expect(parseLink('1'.repeat(3e6)).error.code).toBe('too-large');
});

it('gives a legal game or a named error for any bits under a true checksum', () => {
  const body = CODE.slice(1, -7);
  const noise = fc.stringMatching(/^[\w-]{0,6}$/);
  fc.assert(
    fc.property(fc.nat(body.length), fc.nat(6), noise, (at, cut, added) => {
      const link = parseLink(seal(body.slice(0, at) + added + body.slice(at + cut)));
      expect(link.ok ? link.value.checked.record.format : messageOf(link.error)).toMatch(/^hindsight$|\.$/);
    }),
    { numRuns: 3000 },
  );
});
