import { Option, type Command } from 'commander';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { describeMean, progressBar, readWhole, say, valueFrom, wholeNumber } from '@/cli/terminal';
import type { Contest, Played } from '@/engine/battleship/arena';
import { decodeLoosely } from '@/formats/decodeText';
import { MAX_FLEET_LIST_BYTES, parseFleetList } from '@/formats/placementLine';
import { clamp, meanOf, range } from '@/lib/lists';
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
    say(mean.standardError === null ? 'arena.mean' : 'arena.meanWithError', {
      level: say(`level.${level}`),
      mean: describeMean(mean),
    }),
    say('arena.games', { games: scores.length, announce, seed, fewest, most }),
    ...(withoutLuck ? [say('arena.withoutLuck', { mean: describeMean(withoutLuck) })] : []),
  ].join('\n');
}

const MAX_BATCH = 25;
/** Small batches keep every thread busy to the end. */
const BATCHES_A_THREAD = 8;

/** Plays the games on so many threads, and reports them in their order. */
async function playOnThreads(
  contest: Contest,
  games: number,
  threads: number,
  report: (batch: Played[]) => void,
): Promise<void> {
  const batchSize = clamp(Math.floor(games / threads / BATCHES_A_THREAD), 1, MAX_BATCH);
  const finished = new Map<number, Played[]>();
  let dealt = 0;
  let reported = 0;

  async function keepBusy(worker: Worker): Promise<void> {
    while (dealt < games) {
      const first = dealt;
      dealt = Math.min(games, first + batchSize);
      worker.postMessage(range(dealt - first).map((offset) => first + offset));
      const [played] = await once(worker, 'message');
      finished.set(first, played);
      for (let batch = finished.get(reported); batch; batch = finished.get(reported)) {
        finished.delete(reported);
        reported += batch.length;
        report(batch);
      }
    }
  }

  const workers = range(Math.min(threads, games)).map(
    () => new Worker(new URL('./worker.ts', import.meta.url), { workerData: contest }),
  );
  try {
    await Promise.all(workers.map(keepBusy));
  } finally {
    await Promise.all(workers.map((worker) => worker.terminate()));
  }
}

async function arena(options: Options): Promise<void> {
  const { level, seed, announce, fleets: path, threads, trace } = options;
  const rules = { ...CLASSIC, announce };
  const fleets =
    path === undefined
      ? undefined
      : valueFrom(
          path,
          parseFleetList(rules, valueFrom(path, decodeLoosely(await readWhole(path, MAX_FLEET_LIST_BYTES)))),
        );
  const games = options.games ?? fleets?.length ?? DEFAULT_GAMES;
  // A trace on a terminal is its own sign of progress, and a bar would cut through it.
  const showProgress = trace && process.stdout.isTTY ? undefined : progressBar(games, 'game');
  // Luck averages zero only over random fleets, so taking it out of chosen ones would hide what they are worth.
  const measuresLuck = options.withoutLuck ?? (OPPONENTS[level].hunts === 'byOdds' && !fleets && !trace);
  const scores: number[] = [];
  const luckless: number[] = [];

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
    .option('--threads <number>', say('help.arena.threads'), wholeNumber(1, 1024), availableParallelism())
    .addOption(new Option('--without-luck', say('help.arena.withoutLuck')).conflicts(['fleets', 'trace']))
    .option('--trace', say('help.arena.trace'))
    .addOption(new Option('--json', say('help.arena.json')).conflicts('trace'))
    .action(arena);
}
