// Solo games played by the computer and refereed by the rules, to measure a shooter or a fleet.
import { cellName, cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { createRandom, mixSeed, pick } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { resolveFire } from '@/rules/battleship/fire';
import { emptyWaters, NO_SHIP } from '@/rules/battleship/gameIndex';
import { appendShots, reportOf, startGame } from '@/rules/battleship/history';
import { OPPONENTS, type Level } from '@/rules/battleship/players';
import { randomLayout } from '@/rules/battleship/randomLayout';
import { isOver, volleySize } from '@/rules/battleship/standing';
import type { Layout, Position, Report, Rules } from '@/rules/battleship/types';
import { VolleyPlan } from './admiral/volley';
import { analyseChecked, chancesByGroup } from './odds';
import { chooseTargets, randomFor } from './opponents';
import { Terms } from './prices/terms';

/** Names `count` cells, or none to give up. */
type Shooter = (position: Position, count: number) => CellName[];

/**
 * Lets a shooter play a solo game, and returns all that it was told. The layout goes only to the rules,
 * which referee each move. `null` if the shooter gave up.
 */
export function playSolo(rules: Rules, layout: Layout, shooter: Shooter): Report[] | null {
  const game = startGame({ rules, solo: true, firstSeat: 0, layouts: [null, layout], deployed: true });
  const reports: Report[] = [];
  while (!isOver(game)) {
    const cells = shooter({ rules, reports }, volleySize(game, 0));
    if (cells.length === 0) return null;
    const shots = unwrap(resolveFire(game, { seat: 0, cells, time: 0 }));
    appendShots(game, shots);
    reports.push(...shots.map(reportOf));
  }
  return reports;
}

export interface Contest {
  level: Level;
  rules: Rules;
  seed: number;
  /** Played in turn. Without them, each game has a uniformly random fleet. */
  fleets?: Layout[];
  /** It takes the odds before every shot, which only the Admiral needs anyway. */
  measuresLuck?: boolean;
}

export interface Played {
  cells: CellName[];
  /** The shots that chance saved, which average zero over random fleets. It is 0 where it is not measured. */
  luck: number;
}

/** A cell to fire at, and the shot's luck by the size of the ship that is there, from 0 for none. */
interface Target {
  cell: Cell;
  lucks?: number[];
}

/** About 50 MB. */
const MAX_OPENINGS = 100_000;

/** Plays numbered games. A game's result depends on its number alone, so any thread may play it. */
export class Arena {
  private readonly openings = new Map<string, Target[]>();

  constructor(private readonly contest: Contest) {}

  fleetOf(game: number): Layout {
    const { rules, seed, fleets } = this.contest;
    return (
      fleets?.[game % fleets.length] ?? unwrap(randomLayout(rules, createRandom(mixSeed(seed, game, 0))))
    );
  }

  seedOf(game: number): number {
    return mixSeed(this.contest.seed, game, 1);
  }

  play(game: number): Played {
    const { level, rules } = this.contest;
    const fleet = this.fleetOf(game);
    const seed = this.seedOf(game);
    const { occupant } = emptyWaters(rules, fleet);
    let luck = 0;
    const reports = playSolo(rules, fleet, (position, count) => {
      const targets = this.aim(position, count, seed);
      for (const { cell, lucks } of targets) {
        luck += lucks?.[occupant[cell] === NO_SHIP ? 0 : rules.ships[occupant[cell]].size] ?? 0;
      }
      return targets.map(({ cell }) => cellName(rules, cell));
    });
    if (!reports) throw new Error(`The ${level} gave up game ${game + 1}.`);
    return { cells: reports.map(({ cell }) => cell), luck };
  }

  private aim(position: Position, count: number, seed: number): Target[] {
    const { level, rules, measuresLuck } = this.contest;
    if (OPPONENTS[level].hunts === 'byOdds' && count === 1)
      return [pick(randomFor(position, seed), this.shortlist(position))];
    const cells = chooseTargets(level, position, count, seed).map((name) => cellNamed(rules, name));
    return measuresLuck ? withLucks(planFor(position), cells) : cells.map((cell) => ({ cell }));
  }

  /** Until a ship sinks, positions are dear to count and recur often, and the order of shots is immaterial. */
  private shortlist(position: Position): Target[] {
    const key = position.reports
      .map(({ cell, outcome, ship }) => `${cell}${outcome[0]}${ship ?? ''}`)
      .sort()
      .join();
    const known = this.openings.get(key);
    if (known) return known;
    const plan = planFor(position);
    const cells = plan.shortlist();
    const targets = this.contest.measuresLuck ? withLucks(plan, cells) : cells.map((cell) => ({ cell }));
    const isOpening = position.reports.every(({ outcome }) => outcome !== 'sunk');
    if (isOpening && this.openings.size < MAX_OPENINGS) this.openings.set(key, targets);
    return targets;
  }
}

const planFor = (position: Position): VolleyPlan => new VolleyPlan(unwrap(analyseChecked(position)));

function withLucks(plan: VolleyPlan, cells: readonly Cell[]): Target[] {
  const { analysis } = plan;
  const terms = new Terms(analysis, plan);
  const sizes = range(1 + Math.max(...analysis.constraints.evidence.rules.ships.map(({ size }) => size)));
  return cells.map((cell) => {
    const byGroup = chancesByGroup(analysis, cell);
    return { cell, lucks: sizes.map((size) => luckFrom(luckTermsOf(terms, cell, size, byGroup))) };
  });
}

// A shot's luck in shots, as control variates: each term is "what happened, less its chance", times something
// known beforehand. So its mean is zero against random fleets whatever the shooter does, and adding it to a game's
// length leaves under half of the noise. The ledger's luck would not do: it carries the errors of the fitted costs.

/** By term, near what the fit finds. Any fixed weights would leave a mean as it is. */
export const LUCK_WEIGHTS = [-0.65, -0.2, 1.25, 0.45, 0.4];

/** For a shot that found a ship of this size, or of 0 for a miss. */
export function luckTermsOf(
  { analysis, outlook: { worth, hidden }, besideHit }: Terms,
  cell: Cell,
  sizeHit: number,
  byGroup: readonly number[] | undefined,
): number[] {
  const chance = analysis.chances[cell];
  if (chance === 0 || chance === 1) return LUCK_WEIGHTS.map(() => 0);
  const surprise = Number(sizeHit > 0) - chance;
  const { groups } = analysis.constraints;
  const worthOf = (size: number): number =>
    Math.max(
      0,
      ...groups.map(({ id, length }) => (length === size && hidden[id] ? worth[id] / hidden[id] : 0)),
    );
  const saved = byGroup
    ? worthOf(sizeHit) - sum(groups.map(({ id, length }) => byGroup[id] * worthOf(length)))
    : 0;
  const isBeside = besideHit.has(cell);
  return [
    isBeside ? 0 : surprise,
    isBeside ? surprise : 0,
    surprise * Math.log((1 - chance) / chance),
    isBeside ? 0 : saved / Math.max(0.5, 1 - chance),
    isBeside ? saved : 0,
  ];
}

export const luckFrom = (terms: readonly number[]): number =>
  sum(terms.map((value, term) => value * LUCK_WEIGHTS[term]));
