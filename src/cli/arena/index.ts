import { Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { Bot } from '@/cli/bots/Bot';
import { botOption, closeAll, fullName, levelOption, moveTimeOption, shortName } from '@/cli/bots/entrants';
import { printForfeit } from '@/cli/bots/forfeits';
import { LibraryFile } from '@/cli/LibraryFile';
import { progressBar, readFleetText, say, valueFrom, wholeNumber } from '@/cli/terminal';
import { Arena, type Contest, type Played } from '@/engine/battleship/arena';
import { parseFleetList } from '@/formats/placementLine';
import { mixSeed } from '@/lib/random';
import { DEFAULT_TEAM_NAMES, nameBeside, OPPONENTS, type Level } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { ANNOUNCE_RULES, type Announce } from '@/rules/battleship/types';
import { Tally, type Run } from './Tally';
import { playOnThreads } from './threads';

const DEFAULT_GAMES = 1000;

interface Options {
  level?: Level;
  bot?: string;
  games?: number;
  seed: number;
  announce: Announce;
  fleets?: string;
  hider?: Level;
  hiderBot?: string;
  series?: number;
  moveTime: number;
  threads: number;
  withoutLuck?: boolean;
  mistakes?: boolean;
  save?: string;
  trace?: boolean;
  json?: boolean;
}

/** A bot is one process, which may learn from game to game, so its games are played one after another. */
async function playInTurn(contest: Contest, games: number, report: (played: Played) => void): Promise<void> {
  const arena = new Arena(contest);
  try {
    for (let game = 0; game < games; game++) report(await arena.play(game));
  } finally {
    await closeAll([contest.shooter, contest.hider]);
  }
}

function save(
  library: LibraryFile,
  { shooter, hider, rules, seed }: Run,
  game: number,
  played: Played,
): void {
  const name = shortName(shooter);
  const hiderName = (hider.level ?? hider.bot) ? shortName(hider) : DEFAULT_TEAM_NAMES[1];
  library.add({
    mode: 'solo',
    rules,
    seats: [
      { name, layout: null },
      { name: nameBeside(name, hiderName), layout: played.fleet },
    ],
    firstSeat: 0,
    seed: mixSeed(seed, game),
    moves: played.cells.map((cell) => ({ seat: 0, cells: [cell], time: 0 })),
    resigned: played.forfeit?.seat ?? null,
  });
}

async function arena(options: Options): Promise<void> {
  const { level, bot, hider, hiderBot, seed, announce, fleets: path, series, moveTime, trace } = options;
  if (!level && !bot) throw new Error(say('bot.noEntry'));
  const rules = { ...CLASSIC, announce };
  const fleets =
    path === undefined ? undefined : valueFrom(path, parseFleetList(rules, await readFleetText(path)));
  const games = options.games ?? fleets?.length ?? DEFAULT_GAMES;
  const library = options.save === undefined ? undefined : new LibraryFile(options.save);
  // A trace on a terminal is its own sign of progress, and a bar would cut through it.
  const showProgress = trace && process.stdout.isTTY ? undefined : progressBar(games, 'game');
  // Luck averages zero only over random fleets, so taking it out of chosen ones would hide what they are worth.
  const isRandom = !fleets && !hider && !hiderBot;
  const huntsByOdds = level !== undefined && OPPONENTS[level].hunts === 'byOdds';
  const measuresLuck = options.withoutLuck ?? (huntsByOdds && isRandom && !trace);
  const terms = { rules, seed, series, measuresLuck, findsMistakes: Boolean(options.mistakes) };
  const run: Run = { ...terms, shooter: { level, bot }, hider: { level: hider, bot: hiderBot } };
  const tally = new Tally(run);

  function report(played: Played): void {
    const { cells, forfeit } = played;
    tally.add(played);
    if (forfeit) printForfeit(fullName([run.shooter, run.hider][forfeit.seat]), tally.games, forfeit.fault);
    if (library) save(library, run, tally.games, played);
    if (trace) console.log(cells.join(' '));
    showProgress?.(tally.games);
  }

  const contest: Contest = {
    ...terms,
    fleets,
    shooter: level ?? new Bot(bot!, moveTime),
    hider: hiderBot ? new Bot(hiderBot, moveTime) : hider,
  };
  if (bot ?? hiderBot) await playInTurn(contest, games, report);
  else await playOnThreads(contest, { ...options, games }, report);
  library?.close();
  if (!trace) console.log(options.json ? tally.asJson() : tally.asText());
}

export function addArenaCommand(program: Command): void {
  program
    .command('arena')
    .description(say('help.arena'))
    .addOption(levelOption('--level', say('help.arena.level')))
    .addOption(botOption('--bot', say('help.arena.bot')).conflicts('level'))
    .option('--games <number>', say('help.arena.games', { games: DEFAULT_GAMES }), wholeNumber(1, 10_000_000))
    .option('--seed <number>', say('help.arena.seed'), wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--announce <rule>', say('help.arena.announce'))
        .choices(ANNOUNCE_RULES)
        .default(CLASSIC.announce),
    )
    .option('--fleets <file>', say('help.arena.fleets'))
    .addOption(levelOption('--hider', say('help.arena.hider')).conflicts('fleets'))
    .addOption(botOption('--hider-bot', say('help.arena.hiderBot')).conflicts(['fleets', 'hider']))
    .option('--series <number>', say('help.arena.series'), wholeNumber(1, 10_000))
    .addOption(moveTimeOption())
    .option('--threads <number>', say('help.arena.threads'), wholeNumber(1, 1024), availableParallelism())
    .addOption(
      new Option('--without-luck', say('help.arena.withoutLuck')).conflicts([
        'fleets',
        'hider',
        'hiderBot',
        'trace',
      ]),
    )
    .addOption(new Option('--mistakes', say('help.arena.mistakes')).conflicts('trace'))
    .option('--save <file>', say('help.save'))
    .option('--trace', say('help.arena.trace'))
    .addOption(new Option('--json', say('help.arena.json')).conflicts('trace'))
    .action(arena);
}
