import { readFileSync } from 'node:fs';
import { shortName } from '@/cli/bots/entrants';
import { parsePosition } from '@/formats/position';
import { unwrap } from '@/lib/result';
import { CLASSIC } from '@/rules/battleship/presets';
import { layoutOf } from '../support/games';
import { fileCalled, messagesIn, run, scripted, start, tinyRules } from './running';

const FLEET = 'A1h A2h A3h A4h A5h';
const fleets = () => ['--fleets', fileCalled('fleets.txt', FLEET)];
const arena = (quirks, ...flags) => run('arena', '--bot', scripted(quirks), '--games', '1', ...flags);
const typesIn = (stderr) =>
  messagesIn(stderr)
    .map(({ type }) => type)
    .filter((type) => type !== 'fire');

describe('the bots of “Write a bot in five minutes”', () => {
  const page = readFileSync('docs/developers/bots.md', 'utf8');
  const codeIn = (language) => page.split(`\`\`\`${language}\n`)[1].split('```')[0];
  const python = (code = codeIn('python')) => `python3 ${fileCalled('bot.py', code)}`;
  const bots = () => ['--bot', python(), '--bot', `node ${fileCalled('bot.js', codeIn('js'))}`];
  const WIDE = { width: 28, height: 2, ships: [{ name: 'Лодка', size: 2 }], announce: 'name' };

  it.each(['classic', 'salvo', 'russian', 'wide'])('play legally under %s rules', async (name) => {
    const rules = name === 'wide' ? fileCalled('wide.json', JSON.stringify(WIDE)) : name;
    const { stdout } = await run('duel', ...bots(), '--rules', rules, '--games', '4', '--json');
    expect(JSON.parse(stdout).players).toMatchObject(Array(2).fill({ games: 4, forfeits: 0 }));
  });

  it('tell a beginner who leaves out the flush what is wrong', async () => {
    const unflushed = python(codeIn('python').replaceAll(', flush=True', '')).replace(' ', ' -E ');
    const { stderr } = await run('arena', '--bot', unflushed, '--games', '1', '--move-time', '1');
    expect(stderr).toMatch(/forfeits game 1\. It ran out of time, with no answer in 1 second\..*flush=True/);
  });
});

describe('a bot in the arena', () => {
  it('is told its own shots and nothing more, until the game is over', async () => {
    const { stdout, stderr } = await arena('echo', ...fleets(), '--announce', 'name', '--json');
    expect(JSON.parse(stdout)).toMatchObject({ bot: scripted('echo'), mean: 42, forfeits: 0 });
    const [first, ...turns] = messagesIn(stderr);
    expect([first, turns.pop()]).toEqual([
      { type: 'opponent' },
      { type: 'over', won: true, layout: layoutOf(FLEET), incoming: null },
    ]);
    const { width, height, ships } = CLASSIC;
    const hits = ['A1', 'B1', 'C1', 'D1'].map((at) => ({ at, result: 'hit' }));
    const shots = [...hits, { at: 'E1', result: 'sunk', ship: 'carrier' }, { at: 'F1', result: 'miss' }];
    const position = { width, height, ships, touching: true, announce: 'name', shots };
    expect(turns[6]).toEqual({ type: 'fire', count: 1, position });
    expect(unwrap(parsePosition(JSON.stringify(turns[41].position))).reports).toHaveLength(41);
  });

  it('hides fleets, hears how they were hunted, and meets a new opponent for each series', async () => {
    const flags = ['--level', 'cadet', '--games', '3', '--series', '2', '--trace'];
    const { stdout, stderr } = await run('arena', '--hider-bot', scripted('echo'), ...flags);
    expect(typesIn(stderr).join(' ')).toBe('opponent place over place over opponent place over');
    const [, place, over] = messagesIn(stderr);
    const incoming = stdout.split('\n')[0].split(' ');
    expect([place.rules, over]).toEqual([CLASSIC, { type: 'over', won: false, layout: null, incoming }]);
    expect(incoming).toEqual(expect.arrayContaining(['E1', 'D3', 'B9']));
  });

  it('faces the fleets that a level does, and both save them', async () => {
    const fleetsOf = async (name, ...who) => {
      await run('arena', ...who, '--games', '3', '--seed', '9', '--save', fileCalled(name));
      return JSON.parse(readFileSync(fileCalled(name), 'utf8')).games.map(({ seats }) => seats[1].layout);
    };
    const ofBot = await fleetsOf('bot.json', '--bot', scripted());
    expect(ofBot).toHaveLength(3);
    expect(await fleetsOf('level.json', '--level', 'cadet', '--threads', '1')).toEqual(ofBot);
  });

  it('may write as Windows does, and in lower case', async () => {
    expect(JSON.parse((await arena('windows', ...fleets(), '--json')).stdout).mean).toBe(42);
  });

  it('is told the mistakes that a review of its saved game finds, costliest first', async () => {
    const saved = fileCalled('mistakes.json');
    const { mistakes } = JSON.parse(
      (await arena('', ...fleets(), '--mistakes', '--json', '--save', saved)).stdout,
    );
    const { shots } = JSON.parse((await run('review', saved, '--json', '--no-par')).stdout).sides[0];
    const kinds = [...new Set(shots.map(({ reason }) => reason))].filter(Boolean).map((reason) => {
      const costs = shots.filter((shot) => shot.reason === reason).map(({ cost }) => cost);
      return { reason, count: costs.length, cost: costs.reduce((a, b) => a + b) };
    });
    expect(kinds.length).toBeGreaterThan(1);
    expect(mistakes).toEqual(kinds.sort((a, b) => b.cost - a.cost));
  });
});

describe('a forfeit', () => {
  it.each([
    ['exit=3', 'It crashed, with exit code 3.'],
    ['exit=0', 'It exited before it answered.'],
    ['flood', 'It flooded its output', 'x'.repeat(240)],
    ['twice', 'It wrote when no answer was due.', 'I fired'],
    ['say=B7', 'Its answer is not JSON.', 'B7'],
    [`'say=\x1b[2J'`, 'Its answer is not JSON.', '\ufffd[2J'],
    [`'say={"cell":"B7"}'`, 'cells is missing or is not of type array.', '{"cell":"B7"}'],
    [`'say={"cells":["K1"]}'`, 'K1 is off the board (A1 to J10).', '{"cells":["K1"]}'],
    [`'say={"cells":["A1"]}' at=2`, 'You already fired at A1.', '{"cells":["A1"]}'],
    [`'say={"cells":[]}'`, 'This turn needs 1 target, not 0.', '{"cells":[]}'],
  ])('for %j names the cause and quotes the line', async (quirks, cause, line = undefined) => {
    const { status, stdout, stderr } = await arena(quirks);
    expect(status).toBe(0);
    expect(stderr).toContain(cause);
    expect(stderr.match(/It wrote: (.*?)…?$/m)?.[1]).toBe(line);
    expect(stdout).toContain('mean 100.00 shots');
    expect(stdout).toContain('forfeited 1 game, which counts as 100 shots.');
  });

  it('for a signal names it', async () => {
    const { stderr } = await run('arena', '--bot', 'kill -KILL $$', '--games', '1');
    expect(stderr).toContain('It crashed, with SIGKILL.');
  });

  it('for a line with no end says so', async () => {
    const { stderr } = await run('arena', '--bot', 'printf B7; sleep 60', '--games', '1', '--move-time', '1');
    expect(stderr).toContain('An answer must end with a newline.\n  It wrote: B7');
  });

  it('by a hider scores the fewest shots, and is not saved', async () => {
    const layout = JSON.stringify({ layout: layoutOf('A1h A1v A3h A4h A5h') });
    const flags = ['--level', 'cadet', '--games', '3', '--json', '--save', fileCalled('hider.json')];
    const { stdout, stderr } = await run('arena', '--hider-bot', scripted(`'say=${layout}' at=2`), ...flags);
    expect(JSON.parse(stdout)).toMatchObject({ games: 3, fewest: 17, hiderForfeits: 1 });
    expect(stderr).toMatch(/forfeits game 2\. Its answer is illegal\..*battleship.*carrier/);
    expect(stderr).toMatch(/Saved 2 games.*\n1 game is left out/);
  });

  it('costs one game, and the next has a fresh process', async () => {
    const { stdout, stderr } = await arena('echo exit=1 at=50', ...fleets(), '--games', '3', '--trace');
    expect(stdout.split('\n', 3).map((line) => line.split(' ').length)).toEqual([42, 7, 42]);
    expect(typesIn(stderr).join(' ')).toBe('opponent over opponent over');
  });
});

// Each of these bots, or its child, would hold `ended` up for longer than a test may take.
describe('no process is left', () => {
  it.each([
    ['a run', 'child linger'],
    ['a crash', 'child exit=1'],
    ['a hang', 'child linger hang'],
  ])('after %s', async (_, quirks) => {
    expect((await arena(quirks, '--move-time', '1')).status).toBe(0);
  });

  it.each([
    ['SIGINT', 130],
    ['SIGTERM', 143],
  ])('after %s, and the games so far are saved', async (signal, code) => {
    const flags = ['--games', '9', '--move-time', '60', '--save', fileCalled('cut.json')];
    const { child, says, ended } = start(
      'arena',
      '--bot',
      scripted('child hang at=90'),
      ...fleets(),
      ...flags,
    );
    await says('hanging');
    child.kill(signal);
    expect((await ended).status).toBe(code);
    expect(JSON.parse(readFileSync(fileCalled('cut.json'), 'utf8')).games).toHaveLength(2);
  });

  it('after Ctrl+C while two levels play', async () => {
    const players = ['--level', 'cadet', '--level', 'cadet', '--games', '1000000', ...tinyRules()];
    const saved = fileCalled('levels.json', '');
    const { child, ended } = start('duel', ...players, '--save', saved);
    while (readFileSync(saved).length === 0) await new Promise((resolve) => setTimeout(resolve, 20));
    child.kill('SIGINT');
    expect((await ended).status).toBe(130);
  });
});

it.each([
  ['The bot did not start', ['arena', '--bot', 'no-such-bot-here']],
  ['Say who plays', ['arena']],
  ['It must be a command', ['arena', '--bot', ' ']],
  ['cannot be used with', ['arena', '--bot', 'a', '--level', 'cadet']],
  ['number of seconds', ['arena', '--bot', 'a', '--move-time', '0']],
  ['there is no such folder', ['arena', '--level', 'cadet', '--save', 'no/such/games.json']],
  ['at least two players', ['duel', '--level', 'cadet']],
  ['classic, salvo or russian', ['duel', '--level', 'cadet', '--level', 'cadet', '--rules', 'rusian']],
])('bad input exits 1 with “%s”', async (cause, args) => {
  const { status, stdout, stderr } = await run(...args);
  expect([status, stdout, stderr]).toEqual([1, '', expect.stringContaining(cause)]);
  expect(stderr).not.toMatch(/^\s+at /m);
});

it('a run that cannot start leaves the file of an earlier one alone', async () => {
  const saved = fileCalled('earlier.json', 'earlier');
  await run('arena', '--bot', 'no-such-bot-here', '--save', saved);
  expect(readFileSync(saved, 'utf8')).toBe('earlier');
});

it.each([
  ['python3.12 -u /home/ada/owl.py --key 12', 'owl.py'],
  ['KEY=a.bc ./target/release/owl fast', 'owl'],
  ['node "C:\\My bots\\wise owl.js"', 'wise owl.js'],
  ['A=1', 'Bot'],
])('others know %s as %s', (bot, name) => expect(shortName({ bot })).toBe(name));
