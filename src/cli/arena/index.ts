import { Option, type Command } from 'commander';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { describeMean, progressBar, readFleetText, say, valueFrom, wholeNumber } from '@/cli/terminal';
import type { Contest, Played } from '@/engine/battleship/arena';
import { parseFleetList } from '@/formats/placementLine';
import { clamp, meanOf, range, sum, type Mean } from '@/lib/lists';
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
  hider?: Level;
  series?: number;
  threads: number;
  withoutLuck?: boolean;
  trace?: boolean;
  json?: boolean;
}

/** The games of a series are alike, so the error comes from how the series differ. */
function meanOver(series: readonly number[][]): Mean {
  const { mean } = meanOf(series.flat());
  const gamesEach = meanOf(series.map(({ length }) => length)).mean;
  const { standardError } = meanOf(series.map((scores) => (sum(scores) - scores.length * mean) / gamesEach));
  return { mean, standardError };
}

/** Both are by series. `luckless` is each game's score with its luck taken out, where that was measured. */
function describeResult(
  { level, seed, announce, hider, series, json }: Options,
  bySeries: number[][],
  luckless: number[][],
): string {
  const scores = bySeries.flat();
  const mean = meanOver(bySeries);
  const withoutLuck = luckless.length > 0 ? meanOver(luckless) : null;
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
      hider,
      series,
    });
  return [
    say(mean.standardError === null ? 'arena.mean' : 'arena.meanWithError', {
      level: say(`level.${level}`),
      mean: describeMean(mean),
    }),
    say('arena.games', { games: scores.length, announce, seed, fewest, most }),
    ...(hider ? [say('arena.hider', { level: say(`level.${hider}`) })] : []),
    ...(series ? [say('arena.series', { games: series })] : []),
    ...(withoutLuck ? [say('arena.withoutLuck', { mean: describeMean(withoutLuck) })] : []),
  ].join('\n');
}

const MAX_BATCH = 25;
/** Small batches keep every thread busy to the end. */
const BATCHES_A_THREAD = 8;

/** Plays the games on so many threads, a series on each, and reports the series in their order. */
async function playOnThreads(
  contest: Contest,
  { games, series = 1, threads }: { games: number; series?: number; threads: number },
  report: (played: Played[]) => void,
): Promise<void> {
  const count = Math.ceil(games / series);
  const batchSize = clamp(Math.floor(count / threads / BATCHES_A_THREAD), 1, Math.ceil(MAX_BATCH / series));
  const gamesOf = (index: number): number[] =>
    range(Math.min(series, games - index * series)).map((offset) => index * series + offset);
  const finished = new Map<number, Played[][]>();
  let dealt = 0;
  let reported = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (dealt < count) {
      const first = dealt;
      dealt = Math.min(count, first + batchSize);
      worker.postMessage(range(dealt - first).map((offset) => gamesOf(first + offset)));
      const [played] = await once(worker, 'message');
      finished.set(first, played);
      for (let batch = finished.get(reported); batch; batch = finished.get(reported)) {
        finished.delete(reported);
        reported += batch.length;
        batch.forEach((one) => report(one));
      }
    }
  }

  const workers = range(Math.min(threads, count)).map(
    () => new Worker(new URL('./worker.ts', import.meta.url), { workerData: contest }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function arena(options: Options): Promise<void> {
  const { level, seed, announce, fleets: path, hider, series, trace } = options;
  const rules = { ...CLASSIC, announce };
  const fleets =
    path === undefined ? undefined : valueFrom(path, parseFleetList(rules, await readFleetText(path)));
  const games = options.games ?? fleets?.length ?? DEFAULT_GAMES;
  // A trace on a terminal is its own sign of progress, and a bar would cut through it.
  const showProgress = trace && process.stdout.isTTY ? undefined : progressBar(games, 'game');
  // Luck averages zero only over random fleets, so taking it out of chosen ones would hide what they are worth.
  const isRandom = !fleets && !hider;
  const measuresLuck = options.withoutLuck ?? (OPPONENTS[level].hunts === 'byOdds' && isRandom && !trace);
  const scores: number[][] = [];
  const luckless: number[][] = [];
  let done = 0;

  const contest = { level, rules, seed, fleets, hider, facesPerson: series !== undefined, measuresLuck };
  await playOnThreads(contest, { ...options, games }, (played) => {
    scores.push(played.map(({ cells }) => cells.length));
    if (measuresLuck) luckless.push(played.map(({ cells, luck }) => cells.length + luck));
    if (trace) console.log(played.map(({ cells }) => cells.join(' ')).join('\n'));
    showProgress?.((done += played.length));
  });
  if (!trace) console.log(describeResult(options, scores, luckless));
}

export function addArenaCommand(program: Command): void {
  program
    .command('arena')
    .description(say('help.arena'))
    .addOption(new Option('--level <level>', say('help.arena.level')).choices(LEVELS).makeOptionMandatory())
    .option('--games <number>', say('help.arena.games', { games: DEFAULT_GAMES }), wholeNumber(1, 10_000_000))
    .option('--seed <number>', say('help.arena.seed'), wholeNumber(0, 2 ** 32 - 1), 1)
    .addOption(
      new Option('--announce <rule>', say('help.arena.announce'))
        .choices(ANNOUNCE_RULES)
        .default(CLASSIC.announce),
    )
    .option('--fleets <file>', say('help.arena.fleets'))
    .addOption(new Option('--hider <level>', say('help.arena.hider')).choices(LEVELS).conflicts('fleets'))
    .option('--series <number>', say('help.arena.series'), wholeNumber(1, 10_000))
    .option('--threads <number>', say('help.arena.threads'), wholeNumber(1, 1024), availableParallelism())
    .addOption(
      new Option('--without-luck', say('help.arena.withoutLuck')).conflicts(['fleets', 'hider', 'trace']),
    )
    .option('--trace', say('help.arena.trace'))
    .addOption(new Option('--json', say('help.arena.json')).conflicts('trace'))
    .action(arena);
}
