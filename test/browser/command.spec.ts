import { expect, test } from '@playwright/test';
import { readFileSync } from 'node:fs';
// The built command, as a user runs it. These need the build and its threads, but no page.
import { hindsight } from '../support/command';
import { avf, LOSS } from '../support/replays';

const FLEET = 'C10h F3v I2v D1v A1h';
const FLEET_CELLS = 'C10 D10 E10 F10 G10 F3 F4 F5 F6 I2 I3 I4 D1 D2 D3 A1 B1'.split(' ');

const arena = (words, ...files) => hindsight(['arena', ...words.split(' '), ...files]);

test('the arena plays the same games on any number of threads', () => {
  const [one, three] = [1, 3].map(
    (threads) => arena(`--level captain --games 60 --seed 5 --trace --threads ${threads}`).stdout,
  );
  expect(three).toBe(one);
  const scores = one
    .trim()
    .split('\n')
    .map((line) => line.split(' ').length);
  expect(scores).toHaveLength(60);

  const { stdout, stderr } = arena('--level captain --games 60 --seed 5');
  expect(stdout).toContain(`mean ${(scores.reduce((a, b) => a + b) / 60).toFixed(2)} ± `);
  expect(stderr).toContain('60 of 60 games');
});

test('the arena takes luck out for the Admiral, and for another level when asked', () => {
  const withoutLuck = (words) =>
    JSON.parse(arena(`${words} --games 2 --threads 1 --json`).stdout).withoutLuck;
  const figures = { mean: expect.any(Number), standardError: expect.any(Number) };
  expect(withoutLuck('--level admiral')).toEqual(figures);
  expect(withoutLuck('--level cadet --without-luck')).toEqual(figures);
  expect(withoutLuck('--level cadet')).toBeNull();
});

test('in a series the Admiral remembers the fleets, and each series starts afresh on any thread', () => {
  const [one, two] = [1, 2].map(
    (threads) =>
      arena(`--level admiral --games 5 --series 3 --trace --threads ${threads} --fleets`, {
        'fleets.txt': FLEET,
      }).stdout,
  );
  expect(two).toBe(one);
  const scores = one
    .trim()
    .split('\n')
    .map((line) => line.split(' ').length);
  expect(scores[2]).toBe(17);
  expect(scores[3]).toBeGreaterThan(22);
});

test('a level hides the arena’s fleets, and the error comes from the series', () => {
  const words = '--level captain --hider admiral --series 4 --games 8';
  const scores = arena(`${words} --trace`)
    .stdout.trim()
    .split('\n')
    .map((line) => line.split(' ').length);
  const [first, second] = [scores.slice(0, 4), scores.slice(4)].map(
    (part) => part.reduce((a, b) => a + b) / 4,
  );
  expect(JSON.parse(arena(`${words} --json`).stdout)).toMatchObject({
    hider: 'admiral',
    series: 4,
    standardError: expect.closeTo(Math.abs(first - second) / 2),
  });
  expect(arena(`${words} --trace`).stdout).not.toBe(arena('--level captain --games 8 --trace').stdout);
});

test('odds go by a person’s earlier fleets, which have their largest ship first', () => {
  const ships = [2, 3].map((size) => ({ name: `ship ${size}`, size }));
  const position = { 'position.json': JSON.stringify({ width: 6, height: 6, ships, shots: [] }) };
  const oddsWith = (...args) => JSON.parse(hindsight(['odds', position, '--json', ...args]).stdout);
  const [random, known] = [
    oddsWith(),
    oddsWith('--against', 'person', '--past', { 'past.txt': 'A1h E6h\n'.repeat(3) }),
  ];
  expect(known).toMatchObject({ exact: true, layouts: random.layouts });
  expect([0, 1, 2, 34, 35].filter((cell) => known.odds[cell] > 0.8)).toHaveLength(5);
  expect(hindsight(['odds', position, '--past', { 'past.txt': 'A1h E6h' }]).stderr).toContain(
    'only with --against person',
  );
});

test('the arena plays the fleets of a file, a game each', () => {
  const { stdout } = arena('--level admiral --announce name --trace --fleets', {
    'fleets.txt': `${FLEET}\n${FLEET}\n`,
  });
  const games = stdout
    .trim()
    .split('\n')
    .map((line) => line.split(' '));
  expect(games).toHaveLength(2);
  expect(games[0]).not.toEqual(games[1]);
  for (const cells of games) {
    expect(cells).toEqual(expect.arrayContaining(FLEET_CELLS));
    expect(FLEET_CELLS).toContain(cells.at(-1));
  }
});

test('odds prints a line for each position', () => {
  const line = JSON.stringify({ width: 3, height: 1, ships: [{ name: 'tug', size: 2 }], shots: [] });
  const { stdout } = hindsight(['odds', { 'two.jsonl': `${line}\n${line}\n` }, '--json']);
  expect(stdout).toBe('{"exact":true,"layouts":"2","odds":[0.5,1,0.5]}\n'.repeat(2));
});

test('review prints a line for a replay, and for each game of a library', () => {
  const linesOf = (file) => hindsight(['review', file, '--json', '--no-par']).stdout.trim().split('\n');
  expect(linesOf({ 'no name': avf(LOSS) }).map((line) => JSON.parse(line).game.status)).toEqual(['lost']);
  const path = 'test/fixtures/records/v1-library.json';
  const kinds = JSON.parse(readFileSync(path, 'utf8')).games.map(({ kind }) => kind);
  expect(linesOf(path).map((line) => JSON.parse(line).kind)).toEqual(kinds);
});

for (const [cause, args] of [
  ['Allowed choices are cadet, captain, admiral', ['arena', '--level', 'commodore']],
  ['It must be a whole number from 1', ['arena', '--level', 'cadet', '--games', '0']],
  ['Line 1: The fleet has 5 ships', ['arena', '--level', 'cadet', '--fleets', { 'fleets.txt': 'A1h' }]],
  ['This is not a position', ['odds', { 'position.json': '{}' }]],
  ['This is not a Hindsight game', ['review', { 'game.json': '{}' }]],
  ['Minesweeper Clone (.mvf)', ['review', { 'game.mvf': 'x' }]],
  ['there is no such file', ['review', 'missing.json']],
]) {
  test(`${args[0]} exits 1 with "${cause}"`, () => {
    const { status, stdout, stderr } = hindsight(args);
    expect([status, stdout]).toEqual([1, '']);
    expect(stderr).toContain(cause);
    expect(stderr).not.toMatch(/^\s+at /m);
  });
}
