// These files stand for what people have stored and sent. Add to them; never change them.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseLink } from '@/formats/link/link';
import { compareRecords } from '@/formats/record/compareRecords';
import { makeLibrary, parseRecord, splitLibrary } from '@/formats/record/files';
import { summarise } from '@/formats/record/summarise';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { gameName } from '@/words/names';
import { SAMPLE } from '../../support/games';
import { say } from '../../support/words';

const fixture = (name) => readFileSync(join(__dirname, `../../fixtures/records/v1-${name}.json`), 'utf8');
const open = (name) => unwrap(parseRecord(fixture(name)));
const links = JSON.parse(fixture('links'));

it.each([
  ['solo', 'Blue Team, solo', 'won', 63],
  ['versus', 'Blue Team vs Captain', 'won', 45],
  ['hotseat', 'Salvo on the train', 'won', 47],
  ['online', 'Blue Team vs Red Team', 'playing', 20],
  ['placing', 'Blue Team vs Red Team', 'playing', 0],
  ['daily', 'Daily puzzle 2026-12-25', 'won', 51],
  ['challenge', 'Challenge from Красные', 'lost', 20],
])('opens a version 1 %s game', (file, name, status, score) => {
  const summary = summarise(open(file));
  expect(summary).toMatchObject({ status, score });
  expect(gameName(say, summary)).toBe(name);
});

it.each([
  ['versus', 12],
  ['hotseat', null],
  ['challenge', null],
])('opens a version 1 link to the %s game', (name, step) => {
  const link = unwrap(parseLink(links[name]));
  const { rules, seats } = open(name).record;
  expect(compareRecords(link.checked.record, open(name).record)).toBe('equals');
  expect(link).toMatchObject({ step, checked: { record: { rules, seats } } });
});

it('opens a version 1 link to a fleet', () => {
  expect(unwrap(parseLink(links.fleet)).checked.record).toMatchObject({
    rules: CLASSIC,
    seats: [{ layout: null }, { layout: SAMPLE }],
    moves: [],
    challenge: { name: 'Blue Team', shots: 63 },
  });
});

describe('a library file', () => {
  const games = [open('solo').record, open('challenge').record];

  it('opens at version 1, and as it is written today', () => {
    expect(unwrap(splitLibrary(fixture('library'))).map((game) => JSON.parse(game))).toEqual(games);
    expect(unwrap(splitLibrary(makeLibrary(games))).map((game) => JSON.parse(game))).toEqual(games);
  });

  it('may be a single game', () => {
    expect(unwrap(splitLibrary(fixture('solo'))).map((game) => parseRecord(game).ok)).toEqual([true]);
  });

  it.each([
    ['{"format":"hindsight-library","version":2}', 'newer-version'],
    ['{"format":"hindsight-library","version":1}', 'damaged-library'],
    [makeLibrary(games).slice(0, 900), 'not-json'],
  ])('is refused in case %#', (text, code) => {
    expect(splitLibrary(text).error.code).toBe(code);
  });
});
