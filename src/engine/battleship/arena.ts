// Solo games played by the computer and refereed by the rules, to measure a shooter or a fleet.
import { cellName, cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import { mixSeed, pick } from '@/lib/random';
import { unwrap } from '@/lib/result';
import { resolveFire } from '@/rules/battleship/fire';
import { emptyWaters, NO_SHIP } from '@/rules/battleship/gameIndex';
import { appendShots, reportOf, startGame } from '@/rules/battleship/history';
import { OPPONENTS, type Level } from '@/rules/battleship/players';
import { isOver, volleySize } from '@/rules/battleship/standing';
import {
  MAX_PAST_GAMES,
  type Layout,
  type PastGame,
  type Position,
  type Report,
  type Rules,
} from '@/rules/battleship/types';
import { VolleyPlan } from './admiral/volley';
import { analyseChecked, chancesByGroup } from './odds';
import { chooseTargets, placeFleet, randomFor } from './opponents';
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
  /** Played in turn. Without them, `hider` places each fleet. */
  fleets?: Layout[];
  /** Without one, each fleet is uniformly random. */
  hider?: Level;
  /** Whether the shooter takes the hider for a person. If not, it is told that fleets are random. */
  facesPerson?: boolean;
  /** It takes the odds before every shot, which only the Admiral needs anyway. */
  measuresLuck?: boolean;
}

export interface Played {
  fleet: Layout;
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

/** Plays numbered games. The result of a series depends on its numbers alone, so any thread may play it. */
export class Arena {
  private readonly openings = new Map<string, Target[]>();

  constructor(private readonly contest: Contest) {}

  fleetOf(game: number, past: readonly PastGame[] = []): Layout {
    const { rules, seed, fleets, hider = 'cadet' } = this.contest;
    return fleets?.[game % fleets.length] ?? unwrap(placeFleet(hider, rules, mixSeed(seed, game, 0), past));
  }

  seedOf(game: number): number {
    return mixSeed(this.contest.seed, game, 1);
  }

  /** Both sides remember the earlier games of a series. */
  playSeries(games: readonly number[]): Played[] {
    const played: Played[] = [];
    for (const game of games) {
      const past = played.slice(-MAX_PAST_GAMES).map(({ fleet, cells }) => ({ fleet, hunt: cells }));
      played.push(this.play(game, past));
    }
    return played;
  }

  play(game: number, past: readonly PastGame[] = []): Played {
    const { level, rules, facesPerson } = this.contest;
    const fleet = this.fleetOf(game, past);
    const hider = facesPerson ? ({ kind: 'person', past } as const) : undefined;
    const seed = this.seedOf(game);
    const { occupant } = emptyWaters(rules, fleet);
    let luck = 0;
    const reports = playSolo(rules, fleet, (position, count) => {
      const targets = this.aim({ ...position, hider }, count, seed);
      for (const { cell, lucks } of targets) {
        luck += lucks?.[occupant[cell] === NO_SHIP ? 0 : rules.ships[occupant[cell]].size] ?? 0;
      }
      return targets.map(({ cell }) => cellName(rules, cell));
    });
    if (!reports) throw new Error(`The ${level} gave up game ${game + 1}.`);
    return { fleet, cells: reports.map(({ cell }) => cell), luck };
  }

  private aim(position: Position, count: number, seed: number): Target[] {
    const { level, rules, measuresLuck } = this.contest;
    if (OPPONENTS[level].hunts === 'byOdds' && count === 1 && !position.hider)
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

/** For a random fleet, which is what luck is measured against. */
const planFor = ({ rules, reports }: Position): VolleyPlan =>
  new VolleyPlan(unwrap(analyseChecked({ rules, reports })));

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
