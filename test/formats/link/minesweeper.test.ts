import fc from 'fast-check';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { makeLink, parseLink } from '@/formats/link/link';
import { parseRecord } from '@/formats/record/files';
import { summarise } from '@/formats/record/summarise';
import { viewOf } from '@/rules/minesweeper/view';
import { fieldWith, mineRecordOf, play, randomSweep, smallFields } from '../../support/minefields';

const VERSION_1_LINK = '1jBAQdwSxR6QgIDKgAAcIqXkAKeEQBTwiEKeEwhTwoUKeEBhTwg12x1mlb';

it('opens a version 1 record, and the same game from a version 1 link', () => {
  const file = parseRecord(
    readFileSync(join(__dirname, '../../fixtures/records/v1-minesweeper.json'), 'utf8'),
  ).value;
  const { checked, step } = parseLink(VERSION_1_LINK).value;
  expect(summarise(file)).toMatchObject({ status: 'won', moveCount: 7, score: 7500 });
  expect([checked.game, step]).toEqual([file.game, 3]);
});

it('keeps every move and its time, even where the clock was put back', () => {
  fc.assert(
    fc.property(smallFields(), fc.nat(), fc.option(fc.nat()), (rules, seed, startedAt) => {
      const record = mineRecordOf(randomSweep(rules, seed), { startedAt, createdAt: 5000 });
      expect(parseLink(makeLink(record).value).value.checked.record).toEqual({
        ...record,
        id: expect.any(String),
      });
    }),
  );
});

it('keeps the wasted clicks, wherever in a character the moves end', () => {
  fc.assert(
    fc.property(smallFields(4), fc.nat(), fc.integer({ min: 1, max: 2000 }), (rules, seed, wastedClicks) => {
      const record = mineRecordOf(randomSweep(rules, seed), { wastedClicks });
      expect(parseLink(makeLink(record).value).value.checked.record.wastedClicks).toBe(wastedClicks);
    }),
    { numRuns: 30 },
  );
});

it('makes no link without the mines', () => {
  const record = mineRecordOf(viewOf(play(fieldWith(3, 3, 'A1'), 'open B2')), { dealer: 'server' });
  expect(makeLink(record).error.code).toBe('incomplete');
});
