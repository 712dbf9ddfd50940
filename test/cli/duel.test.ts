import { readFileSync } from 'node:fs';
import { winInterval } from '@/engine/battleship/duel';
import { checkRecord } from '@/formats/record/checkRecord';
import { range } from '@/lib/lists';
import { unwrap } from '@/lib/result';
import { winnerOf } from '@/rules/battleship/standing';
import { fileCalled, messagesIn, run, scripted, tinyRules } from './running';

async function duel(...flags) {
  const saved = fileCalled('duel.json');
  const { stdout, stderr } = await run('duel', ...tinyRules(), '--save', saved, '--json', ...flags);
  const games = JSON.parse(readFileSync(saved, 'utf8')).games.map((record) => unwrap(checkRecord(record)));
  return { ...JSON.parse(stdout), games, stderr };
}

const THREE = ['--level', 'captain', '--bot', scripted(), '--level', 'cadet', '--games', '6'];

test('every pair plays, taking turns to start, and the wins are those of the saved games', async () => {
  const { players, pairs, games, stderr } = await duel(...THREE);
  const winners = games.map(({ record, game }) => record.seats[winnerOf(game)].name);
  const winsOf = (name) => winners.filter((winner) => winner === name).length;
  expect(players).toMatchObject([
    { name: 'captain', wins: winsOf('Captain'), games: 12, forfeits: 0 },
    { name: scripted(), wins: winsOf('scriptedBot.js'), games: 12, forfeits: 0 },
    { name: 'cadet', wins: winsOf('Cadet'), games: 12, forfeits: 0 },
  ]);
  expect(pairs.map((pair) => pair.players.join())).toEqual(['0,1', '0,2', '1,2']);
  expect(games.slice(0, 8).map(({ record }) => record.seats[record.firstSeat].name)).toEqual([
    ...range(3).flatMap(() => ['Captain', 'scriptedBot.js']),
    ...['Captain', 'Cadet'],
  ]);
  expect(new Set(games.map(({ record }) => record.id)).size).toBe(18);
  expect(stderr).toContain('18 of 18 games');
});

test('the same seed gives the same games, and another gives others', async () => {
  const playOf = async (seed) =>
    (await duel(...THREE, '--seed', seed)).games.map(({ record, game }) => [
      record.id,
      game.layouts,
      game.shots.map(({ cell }) => cell),
    ]);
  const first = await playOf('5');
  expect(await playOf('5')).toEqual(first);
  expect((await playOf('6')).map(([, layouts]) => layouts)).not.toEqual(first.map(([, layouts]) => layouts));
});

test('a bot hears of each opponent and series, and afterwards of the other side’s fleet and shots', async () => {
  const flags = ['--level', 'cadet', '--level', 'captain', '--games', '3', '--series', '2'];
  const { games, stderr } = await duel('--bot', scripted('echo'), ...flags);
  const messages = messagesIn(stderr).filter(({ type }) => type === 'opponent' || type === 'over');
  expect(messages.map(({ type }) => type).join(' ')).toBe(
    'opponent over over opponent over opponent over over opponent over',
  );
  const { game } = games[0];
  const incoming = game.shots.filter(({ seat }) => seat === 1).map(({ cell }) => cell);
  expect(messages[1]).toEqual({ type: 'over', won: winnerOf(game) === 0, layout: game.layouts[1], incoming });
});

test('the Admiral learns where a bot hides, but only in a series', async () => {
  const lastMisses = async (...flags) => {
    const { games } = await duel('--bot', scripted(), '--level', 'admiral', '--games', '8', ...flags);
    const shots = games.slice(4).flatMap(({ game }) => game.shots);
    return shots.filter(({ seat, outcome }) => seat === 1 && outcome === 'miss').length;
  };
  const rules = fileCalled('six.json', '{"width": 6, "height": 6, "ships": [{"name": "a", "size": 3}]}');
  expect(await lastMisses('--rules', rules, '--series', '8')).toBe(0);
  expect(await lastMisses('--rules', rules)).toBeGreaterThan(0);
});

test('a forfeit is a loss, and is saved as a resignation', async () => {
  const { players, games } = await duel('--level', 'cadet', '--bot', scripted('exit=1 at=3'), '--games', '2');
  expect(players).toMatchObject([
    { wins: 2, forfeits: 0 },
    { wins: 0, forfeits: 2 },
  ]);
  expect(games.map(({ record }) => record.seats[record.resigned].name)).toEqual(
    Array(2).fill('scriptedBot.js'),
  );
  const { stdout } = await run('review', fileCalled('duel.json'), '--no-par');
  expect(stdout.match(/^.* forfeited\.$/gm)).toEqual(Array(2).fill('scriptedBot.js gave up or forfeited.'));
});

test('the table has each player’s share and its interval, best first', async () => {
  const { stdout } = await run('duel', '--bot', 'exit 1', '--level', 'cadet', '--games', '10');
  expect(stdout.split('\n')).toEqual([
    'Player  Wins  Games     Won     95% interval  Forfeits',
    'Cadet     10     10  100.0%  72.2% to 100.0%         0',
    'exit 1     0     10    0.0%    0.0% to 27.8%        10',
    '',
    '10 games a pair, rules classic, seed 1',
    '',
  ]);
});

describe('the interval', () => {
  const results = range(100).map((game) => Number(game < 40));

  it('is Wilson’s for games that stand alone', () => {
    expect(winInterval(results.map((won) => [won]))).toEqual([
      expect.closeTo(0.3094, 3),
      expect.closeTo(0.498, 3),
    ]);
  });

  it('is wider where whole series went one way', () => {
    const [least, most] = winInterval(
      range(10).map((series) => results.slice(10 * series, 10 * series + 10)),
    );
    expect(most - least).toBeGreaterThan(0.5);
  });
});
