import { Option, type Command } from 'commander';
import { oddsOf } from '@/engine/battleship/odds';
import { pricedOddsOf } from '@/engine/battleship/prices/prices';
import type { Odds, PricedOdds } from '@/engine/battleship/types';
import { adviseOnMinefield, type MineAdvice } from '@/engine/minesweeper/advice';
import { decodeLoosely, decodeText } from '@/formats/decodeText';
import { hasMinefieldName, parseMinefield } from '@/formats/minefield';
import { parseFleetList } from '@/formats/placementLine';
import { MAX_POSITION_BYTES, parsePositions } from '@/formats/position';
import { cellName, cellNamed } from '@/lib/coordinates';
import { keeping } from '@/lib/lists';
import { failAt, ok, type Result } from '@/lib/result';
import { rulesKey } from '@/rules/battleship/fleetRules';
import { hasRoomForHabits } from '@/rules/battleship/habits';
import {
  HIDER_KINDS,
  MAX_PAST_GAMES,
  type Hider,
  type HiderKind,
  type Layout,
  type Outcome,
  type Position,
  type Rules,
} from '@/rules/battleship/types';
import { COVERED, type FieldPosition } from '@/rules/minesweeper/types';
import { percentText } from '@/words/figures';
import { inShots } from '@/words/review';
import { boardTable, hundredths, printWarning, readFleetText, readWhole, say, valueFrom } from './terminal';

const MARKS: Record<Outcome, string> = { miss: 'o', hit: 'X', sunk: 'X' };

type Answer = Odds & Partial<PricedOdds>;

const asJson = ({ exact, layouts, chances, remaining, costs, rough }: Answer): string =>
  JSON.stringify({ exact, layouts, odds: chances, remaining, costs, rough });

const costText = (cost: number | null): string => (cost === null ? '-' : hundredths(cost));

function seaText(
  { rules, reports }: Position,
  { layouts, chances, remaining, costs, rough }: Answer,
): string {
  const marks = new Map(reports.map(({ cell, outcome }) => [cellNamed(rules, cell), MARKS[outcome]]));
  const unfired = chances.map((chance, cell) => (marks.has(cell) ? 0 : chance));
  const highest = Math.max(...unfired);
  return [
    layouts === undefined
      ? say('odds.estimate')
      : say('odds.exact', {
          count: Number(layouts),
          layouts: new Intl.NumberFormat(say.locale).format(BigInt(layouts)),
        }),
    boardTable(rules, (cell) => marks.get(cell) ?? percentText(say, chances[cell])),
    highest > 0
      ? say('odds.likeliest', {
          cell: cellName(rules, unfired.indexOf(highest)),
          chance: percentText(say, highest),
        })
      : say('odds.allSunk'),
    ...(costs && remaining
      ? [
          say('odds.costs', { remaining: inShots(say, remaining) }),
          boardTable(rules, (cell) => marks.get(cell) ?? costText(costs[cell])),
          ...(rough ? [say('report.rough')] : []),
        ]
      : []),
  ].join('\n');
}

/** The answer for each position in the file, as it is worked out. A failure is the last. */
export function* battleshipOdds(
  text: string,
  json: boolean,
  costs = false,
  hiderFor?: (rules: Rules) => Hider,
): Generator<Result<string>> {
  const positions = parsePositions(text, (warning) => printWarning(warning));
  if (!positions.ok) return yield positions;
  for (const { place, position: written } of positions.value) {
    const position = { ...written, hider: hiderFor?.(written.rules) };
    const odds: Result<Answer> = costs ? pricedOddsOf(position) : oddsOf(position);
    if (!odds.ok) return yield place ? failAt(place, odds) : odds;
    const text = json ? asJson(odds.value) : seaText(position, odds.value);
    yield ok(json || !place ? text : `${say(`odds.${place.kind}`, { number: place.number })} ${text}\n`);
  }
}

function recommendation({ rules }: FieldPosition, { cell, odds }: MineAdvice): string {
  if (cell === null) return say('odds.onlyMines');
  const risk = odds[cellNamed(rules, cell)];
  return risk === 0
    ? say('odds.safe', { cell })
    : say('odds.guess', { cell, chance: percentText(say, risk) });
}

const fieldText = (position: FieldPosition, advice: MineAdvice): string =>
  [
    say(advice.exact ? 'odds.minesExact' : 'odds.minesEstimate'),
    boardTable(position.rules, (cell) =>
      position.cells[cell] === COVERED ? percentText(say, advice.odds[cell]) : `[${position.cells[cell]}]`,
    ),
    recommendation(position, advice),
  ].join('\n');

/** The odds from what a player can see: the numbers, and any mines on show. Flags count as covered. */
export function minesweeperOdds(path: string, bytes: Uint8Array, json: boolean): Result<string> {
  const file = parseMinefield(path, bytes);
  if (!file.ok) return file;
  const advice = adviseOnMinefield(file.value, 0, file.value.shownMines);
  if (!advice.ok) return advice;
  const { exact, odds } = advice.value;
  return ok(json ? JSON.stringify({ exact, odds }) : fieldText(file.value, advice.value));
}

/** By its name or, for text from a pipe, by its first line. */
function isMinefield(path: string, bytes: Uint8Array): boolean {
  const start = decodeLoosely(bytes.subarray(0, 1024));
  return hasMinefieldName(path) || (start.ok && /^\s*\d+x\d+x/i.test(start.value));
}

interface Options {
  json?: boolean;
  costs?: boolean;
  against: HiderKind;
  past?: string;
}

const warn = (warning: string): void => console.error(say('command.warning', { warning }));

/** A line has its largest ship first, whatever order the position has them in. */
function parsePastFleets(rules: Rules, text: string): Result<Layout[]> {
  const ships = [...rules.ships].sort((a, b) => b.size - a.size);
  const fleets = parseFleetList({ ...rules, ships }, text);
  if (!fleets.ok) return fleets;
  const latest = fleets.value.slice(-MAX_PAST_GAMES);
  return ok(latest.map((fleet) => rules.ships.map((ship) => fleet[ships.indexOf(ship)])));
}

/** The earlier fleets are read under each position's own rules. Nothing is known of how they were hunted. */
async function readHider({ against: kind, past: path }: Options): Promise<(rules: Rules) => Hider> {
  const text = path === undefined ? '' : await readFleetText(path);
  if (path !== undefined && kind !== 'person') warn(say('odds.pastUnused'));
  const kept = keeping<Hider>(1);
  return (rules) =>
    kept(rulesKey(rules), () => {
      if (kind !== 'random' && !hasRoomForHabits(rules)) warn(say('odds.tooLargeForHabits'));
      const fleets = path === undefined ? [] : valueFrom(path, parsePastFleets(rules, text));
      return { kind, past: fleets.map((fleet) => ({ fleet, hunt: [] })) };
    });
}

async function odds(path: string, options: Options): Promise<void> {
  const { json = false, costs = false } = options;
  const bytes = await readWhole(path, MAX_POSITION_BYTES);
  const answers = isMinefield(path, bytes)
    ? [minesweeperOdds(path, bytes, json)]
    : battleshipOdds(valueFrom(path, decodeText(bytes)), json, costs, await readHider(options));
  for (const answer of answers) process.stdout.write(`${valueFrom(path, answer)}\n`);
}

export function addOddsCommand(program: Command): void {
  program
    .command('odds')
    .description(say('help.odds'))
    .argument('<file>', say('help.odds.file'))
    .option('--json', say('help.odds.json'))
    .option('--costs', say('help.odds.costs'))
    .addOption(
      new Option('--against <hider>', say('help.odds.against')).choices(HIDER_KINDS).default('random'),
    )
    .option('--past <file>', say('help.odds.past'))
    .action(odds);
}
