// How a fleet stands up to the Admiral, found by playing the games: par, and the review of a player's own
// fleet. Adding up the odds under its ships would miss how the hunt moves on.
import { beliefOf, logTotalOf, logWeightOf, type Belief } from '@/engine/battleship/belief/belief';
import { Budget } from '@/engine/battleship/budget';
import { boxesOf, type Box } from '@/engine/battleship/evidence/box';
import { chooseTargets } from '@/engine/battleship/opponents';
import { againstOf } from '@/engine/battleship/prices/prices';
import { fitFor, MEANS } from '@/engine/battleship/prices/weights';
import { playSolo } from '@/engine/battleship/referee';
import { cellCount, cellName } from '@/lib/coordinates';
import { meanOf, normalBelow, range, sum } from '@/lib/lists';
import { shipCells } from '@/rules/battleship/placement';
import type { FleetReview } from '@/rules/battleship/review';
import type { Hider, Layout, Report, Rules } from '@/rules/battleship/types';

/** No game starts once `stepsToStart` are spent, and one still going at `stepsToFinish` is given up. */
const PAR = { games: 8, stepsToStart: 1.2e9, stepsToFinish: 6e9 };
const FLEET_REVIEW = { games: 32, stepsToStart: 6e9, stepsToFinish: 10e9 };
/** One game on a larger board would always overrun. */
const MAX_CELLS = 2500;
const FEWEST_GAMES_TO_RANK = 8;
/** Earlier fleets must make this one so many times likelier. Chance does that less than once in as many fleets. */
const FORESEEN = 20;

/** With seeds from 1, for as long as they can be afforded. */
function admiralGames(
  rules: Rules,
  layout: Layout,
  hider: Hider | undefined,
  limits: typeof PAR,
): Report[][] {
  if (cellCount(rules) > MAX_CELLS) return [];
  const meter = new Budget(limits.stepsToFinish);
  const games: Report[][] = [];
  for (let seed = 1; seed <= limits.games && meter.spent <= limits.stepsToStart; seed++) {
    const reports = playSolo(rules, layout, (position, count) =>
      meter.isSpent ? [] : chooseTargets('admiral', { ...position, hider }, count, seed, meter),
    );
    if (reports) games.push(reports);
  }
  return games;
}

/** The Admiral's mean shots against this fleet, knowing this much of its hider, or `null` where not even one game can be afforded. */
export function parOf(rules: Rules, layout: Layout, hider?: Hider): number | null {
  const games = admiralGames(rules, layout, hider, PAR);
  return games.length > 0 ? meanOf(games.map(({ length }) => length)).mean : null;
}

function weakestShip(rules: Rules, layout: Layout, games: Report[][]): FleetReview['weakest'] {
  const [first, second] = rules.ships
    .map((ship, index) => {
      const cells = new Set(shipCells(rules, index, layout[index]).map((cell) => cellName(rules, cell)));
      const times = games.map((reports) => 1 + reports.findIndex(({ cell }) => cells.has(cell)));
      return { ship, times, foundAt: meanOf(times).mean };
    })
    .sort((a, b) => a.foundAt - b.foundAt);
  const lead = second && meanOf(range(games.length).map((game) => second.times[game] - first.times[game]));
  const isClear = !lead || lead.mean > 2 * (lead.standardError ?? Infinity);
  return { ship: first.ship, foundAt: first.foundAt, isClear };
}

function rankOf(rules: Rules, shots: number, error: number): FleetReview['rank'] {
  const { column, rough } = fitFor(rules);
  const spread = MEANS.fleetSpread[column];
  if (rough || spread === 0) return null;
  const shareBelow = (score: number): number => normalBelow((score - MEANS.admiralShots[column]) / spread);
  return { share: shareBelow(shots), least: shareBelow(shots - error), most: shareBelow(shots + error) };
}

/** The fleet's chance under a belief. */
function chanceUnder(belief: Belief, boxes: readonly Box[]): number {
  const parts = belief.map((way) => way.share * Math.exp(logWeightOf(way, boxes) - logTotalOf(way)));
  return sum(parts) / sum(belief.map(({ share }) => share));
}

/** It goes by the belief. The lengths of a few games against one fleet would call many a fresh one predictable. */
function foresight(rules: Rules, layout: Layout, hider: Hider): FleetReview['foreseen'] {
  const [knowing, fresh] = [hider.past, []].map((past) => beliefOf(rules, { ...hider, past }));
  if (hider.kind !== 'person' || !knowing || !fresh) return null;
  const boxes = boxesOf(rules, layout);
  const atRandom = fresh.filter(({ places, spacing }) => !places.name && !spacing);
  const usual = Math.max(chanceUnder(fresh, boxes), chanceUnder(atRandom, boxes));
  if (!(chanceUnder(knowing, boxes) > FORESEEN * usual)) return null;
  const used = new Set(hider.past.flatMap(({ fleet }) => boxesOf(rules, fleet)));
  return { repeats: boxes.filter((box) => used.has(box)).length };
}

/** The Admiral knows the hider's earlier fleets. It takes a few seconds. `null` where not even one game can be afforded. */
export function reviewFleet(rules: Rules, layout: Layout, hider?: Hider): FleetReview | null {
  const games = admiralGames(rules, layout, hider, FLEET_REVIEW);
  if (games.length === 0) return null;
  const { mean, standardError } = meanOf(games.map(({ length }) => length));
  return {
    games: games.length,
    shots: mean,
    standardError,
    fleetsSeen: againstOf(rules, hider).fleetsSeen,
    foreseen: hider ? foresight(rules, layout, hider) : null,
    rank: games.length < FEWEST_GAMES_TO_RANK ? null : rankOf(rules, mean, standardError ?? 0),
    weakest: weakestShip(rules, layout, games),
  };
}
