import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { pairsOf, playDuel, winInterval, type DuelGame } from '@/engine/battleship/duel';
import { hiderKindOf, STRANGER } from '@/formats/record/hiders';
import { sum } from '@/lib/lists';
import { mixSeed } from '@/lib/random';
import { numberRepeats } from '@/rules/battleship/fleetRules';
import { movesOf } from '@/rules/battleship/history';
import { enemyOf, SEATS, type Level } from '@/rules/battleship/players';
import { PRESET_NAMES, PRESETS } from '@/rules/battleship/presets';
import { winnerOf } from '@/rules/battleship/standing';
import type { PerSeat, Rules, Seat } from '@/rules/battleship/types';
import { isolated } from '@/words/usersText';
import {
  botOption,
  closeAll,
  contestantFor,
  fullName,
  levelOption,
  moveTimeOption,
  shortName,
  type Entry,
} from './bots/entrants';
import { printForfeit } from './bots/forfeits';
import { readRuleFile } from './check';
import { LibraryFile } from './LibraryFile';
import { printNote, progressBar, say, table, wholeNumber } from './terminal';

interface Options {
  games: number;
  series?: number;
  seed: number;
  rules: string;
  moveTime: number;
  save?: string;
  json?: boolean;
}

async function readRules(name: string): Promise<Rules> {
  const preset = PRESET_NAMES.find((each) => each === name.toLowerCase());
  if (preset) return PRESETS[preset];
  if (!existsSync(name))
    throw new Error(say('duel.noRules', { name, presets: say.list(PRESET_NAMES, 'or') }));
  const { rules, layout } = await readRuleFile(name);
  if (layout) printNote(say('command.warning', { warning: say('duel.layoutUnused') }));
  return rules;
}

/** Two of one name are numbered, as ships are. */
const namesOf = (entries: Entry[], nameOf: (entry: Entry) => string): string[] =>
  numberRepeats(entries.map((entry) => ({ name: nameOf(entry), size: 0 }))).map(({ name }) => name);

/** A record has room for one level, in its second seat. With it there, a review knows how that fleet was hidden. */
function save(library: LibraryFile, entries: Entry[], seed: number, { game, pair, number }: DuelGame): void {
  const names = namesOf(entries, shortName);
  const [first, second] = pair.map((place) => entries[place].level);
  const level = first ?? second;
  const moved = (seat: Seat): Seat => (first ? enemyOf(seat) : seat);
  const [one, other] = SEATS.map(moved).map((seat) => ({
    name: names[pair[seat]],
    layout: game.layouts[seat],
  }));
  library.add({
    mode: level ? 'versus' : 'hotseat',
    rules: game.rules,
    seats: [one, { ...other, level }],
    firstSeat: moved(game.firstSeat),
    seed: mixSeed(seed, ...pair, number),
    moves: movesOf(game).map((move) => ({ ...move, seat: moved(move.seat) })),
    resigned: game.resigned === null ? null : moved(game.resigned),
  });
}

/** What one pair's games came to. */
interface Meeting {
  pair: PerSeat<number>;
  /** Of each game, by series. */
  winners: Seat[][];
  forfeits: PerSeat<number>;
}

interface Standing {
  wins: number;
  games: number;
  forfeits: number;
  interval: [number, number];
}

function standingOf(place: number, meetings: Meeting[]): Standing {
  const own = meetings.filter(({ pair }) => pair.includes(place));
  const bySeries = own.flatMap(({ pair, winners }) =>
    winners.map((series) => series.map((winner) => Number(pair[winner] === place))),
  );
  return {
    wins: sum(bySeries.flat()),
    games: bySeries.flat().length,
    forfeits: sum(own.map(({ pair, forfeits }) => forfeits[pair.indexOf(place)])),
    interval: winInterval(bySeries),
  };
}

function asJson(entries: Entry[], meetings: Meeting[], { seed, series }: Options): string {
  const names = namesOf(entries, ({ level, bot }) => level ?? bot!);
  return JSON.stringify({
    players: names.map((name, place) => ({ name, ...standingOf(place, meetings) })),
    pairs: meetings.map((meeting) => ({
      players: meeting.pair,
      wins: meeting.pair.map((place) => standingOf(place, [meeting]).wins),
    })),
    seed,
    series,
  });
}

function asText(names: string[], meetings: Meeting[], { games, seed, rules, series }: Options): string {
  const columns = (['player', 'wins', 'games', 'share', 'interval', 'forfeits'] as const).map((column) =>
    say(`duel.column.${column}`),
  );
  const row = (name: string, { wins, games, forfeits, interval: [least, most] }: Standing): string[] => [
    isolated(name),
    `${wins}`,
    `${games}`,
    say('duel.share', { share: wins / games }),
    say('duel.interval', { least, most }),
    `${forfeits}`,
  ];
  const ranked = names
    .map((name, place) => ({ name, standing: standingOf(place, meetings) }))
    .sort((a, b) => b.standing.wins - a.standing.wins);
  const pairRows = meetings.map((meeting) => {
    const [first, second] = meeting.pair;
    return row(
      say('duel.pair', { first: names[first], second: names[second] }),
      standingOf(first, [meeting]),
    );
  });
  return [
    table([columns, ...ranked.map(({ name, standing }) => row(name, standing))]),
    ...(meetings.length > 1
      ? ['', table([[say('duel.column.pair'), ...columns.slice(1)], ...pairRows])]
      : []),
    '',
    say('duel.games', { games, rules, seed }),
    ...(series ? [say('arena.series', { games: series })] : []),
  ].join('\n');
}

async function duel(entries: Entry[], options: Options): Promise<void> {
  if (entries.length < 2) throw new Error(say('duel.tooFew'));
  const { games, series, seed, moveTime } = options;
  const rules = await readRules(options.rules);
  const library = options.save === undefined ? undefined : new LibraryFile(options.save);
  const names = namesOf(entries, fullName);
  const entrants = entries.map((entry) => ({
    contestant: contestantFor(entry, { moveTime, learns: series !== undefined }),
    hides: hiderKindOf(entry.level ?? STRANGER),
  }));
  const showProgress = progressBar(games * pairsOf(entries.length).length, 'game');
  const meetings: Meeting[] = [];
  let done = 0;
  try {
    for await (const played of playDuel(entrants, { rules, seed, games, series })) {
      const { game, fault, pair, number } = played;
      if (number === 0) meetings.push({ pair, winners: [], forfeits: [0, 0] });
      const { winners, forfeits } = meetings.at(-1)!;
      (winners[Math.floor(number / (series ?? 1))] ??= []).push(winnerOf(game)!);
      done++;
      if (fault) {
        forfeits[game.resigned!]++;
        printForfeit(names[pair[game.resigned!]], done, fault);
      }
      if (library) save(library, entries, seed, played);
      showProgress(done);
    }
  } finally {
    await closeAll(entrants.map(({ contestant }) => contestant));
  }
  library?.close();
  console.log(options.json ? asJson(entries, meetings, options) : asText(names, meetings, options));
}

export function addDuelCommand(program: Command): void {
  // Commander keeps each flag's values apart, and their order among one another matters here.
  const entries: Entry[] = [];
  program
    .command('duel')
    .description(say('help.duel'))
    .addOption(levelOption('--level', say('help.duel.level')))
    .addOption(botOption('--bot', say('help.duel.bot')))
    .on('option:level', (level: Level) => entries.push({ level }))
    .on('option:bot', (bot: string) => entries.push({ bot }))
    .option('--games <number>', say('help.duel.games'), wholeNumber(1, 1_000_000), 100)
    .option('--series <number>', say('help.duel.series'), wholeNumber(1, 10_000))
    .option('--seed <number>', say('help.duel.seed'), wholeNumber(0, 2 ** 32 - 1), 1)
    .option(
      '--rules <rules>',
      say('help.duel.rules', { presets: say.list(PRESET_NAMES, 'commas') }),
      'classic',
    )
    .addOption(moveTimeOption())
    .option('--save <file>', say('help.save'))
    .option('--json', say('help.arena.json'))
    .action((options: Options) => duel(entries, options));
}
