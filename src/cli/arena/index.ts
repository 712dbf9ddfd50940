import { Option, type Command } from 'commander';
import { availableParallelism } from 'node:os';
import { readText, valueFrom, wholeNumber } from '@/cli/input';
import { progressBar } from '@/cli/output';
import { MAX_FLEET_LIST_BYTES, parseFleetList } from '@/formats/placementLine';
import { describeMean, meanOf } from '@/lib/lists';
import { capitalised, counted } from '@/lib/words';
import { LEVELS, OPPONENTS, type Level } from '@/rules/battleship/players';
import { CLASSIC } from '@/rules/battleship/presets';
import { ANNOUNCE_RULES, type Announce } from '@/rules/battleship/types';

const DEFAULT_GAMES = 1000;

interface Options {
  level: Level;
  games?: number;
  seed: number;
  announce: Announce;
  fleets?: string;
  threads: number;
  withoutLuck?: boolean;
  trace?: boolean;
  json?: boolean;
}

/** `luckless` is each game's score with its luck taken out, where that was measured. */
function describeResult(
  { level, seed, announce, json }: Options,
  scores: number[],
  luckless: number[],
): string {
  const mean = meanOf(scores);
  const withoutLuck = luckless.length > 0 ? meanOf(luckless) : null;
  const fewest = scores.reduce((a, b) => Math.min(a, b));
  const most = scores.reduce((a, b) => Math.max(a, b));
  if (json)
    return JSON.stringify({
      level,
      announce,
      seed,
      games: scores.length,
      ...mean,
      fewest,
      most,
      withoutLuck,
    });
  return [
    `${capitalised(level)}: mean ${describeMean(mean)} shots${mean.standardError === null ? '' : ' (standard error)'}`,
    `${counted(scores.length, 'game')}, announce ${announce}, seed ${seed}; fewest ${fewest}, most ${most}`,
    ...(withoutLuck ? [`With luck taken out: ${describeMean(withoutLuck)} shots`] : []),
  ].join('\n');
}

async function arena(options: Options): Promise<void> {
  const { level, seed, announce, fleets: path, threads, trace } = options;
  const rules = { ...CLASSIC, announce };
  const fleets =
    path === undefined
      ? undefined
      : valueFrom(path, parseFleetList(rules, await readText(path, MAX_FLEET_LIST_BYTES)));
  const games = options.games ?? fleets?.length ?? DEFAULT_GAMES;
  // A trace on a terminal is its own sign of progress, and a bar would cut through it.
  const showProgress = trace && process.stdout.isTTY ? undefined : progressBar(games, 'game');
  // Luck averages zero only over random fleets, so taking it out of chosen ones would hide what they are worth.
  const measuresLuck = options.withoutLuck ?? (OPPONENTS[level].hunts === 'byOdds' && !fleets && !trace);
  const scores: number[] = [];
  const luckless: number[] = [];

  const { playOnThreads } = await import('./playOnThreads');
  await playOnThreads({ level, rules, seed, fleets, measuresLuck }, games, threads, (batch) => {
    scores.push(...batch.map(({ cells }) => cells.length));
    if (measuresLuck) luckless.push(...batch.map(({ cells, luck }) => cells.length + luck));
    if (trace) console.log(batch.map(({ cells }) => cells.join(' ')).join('\n'));
    showProgress?.(scores.length);
  });
  if (!trace) console.log(describeResult(options, scores, luckless));
}

export function addArenaCommand(program: Command): void {
  program
    .command('arena')
    .description('measure a level of the computer against standard fleets')
    .addOption(new Option('--level <level>', 'who fires').choices(LEVELS).makeOptionMandatory())
    .option(
      '--games <number>',
      `how many games (default: ${DEFAULT_GAMES}, or one for each fleet in the file)`,
      wholeNumber(1, 10_000_000),
    )
    .option('--seed <number>', "fixes the fleets and the computer's choices", wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--announce <rule>', 'how much a shot is told')
        .choices(ANNOUNCE_RULES)
        .default(CLASSIC.announce),
    )
    .option('--fleets <file>', 'a fleet a line, largest ship first: C10h F3v I2v D1v A1h')
    .option('--threads <number>', 'how many cores to use', wholeNumber(1, 1024), availableParallelism())
    .addOption(
      new Option(
        '--without-luck',
        'also give the mean with luck taken out, as the Admiral always does; other levels then take as long as it',
      ).conflicts(['fleets', 'trace']),
    )
    .option('--trace', 'print only the cells fired, a line a game')
    .addOption(new Option('--json', 'print the result as JSON').conflicts('trace'))
    .action(arena);
}
