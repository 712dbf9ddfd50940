// Solo games, to measure a shooter or a fleet.
import { cellName, cellNamed, type Cell, type CellName } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import type { Fault } from '@/lib/problems/bots';
import { pick } from '@/lib/random';
import { ok, unwrap } from '@/lib/result';
import { NO_SHIP, type IndexedGame } from '@/rules/battleship/gameIndex';
import { OPPONENTS, type Level } from '@/rules/battleship/players';
import type { ReasonCode } from '@/rules/battleship/review';
import type { Layout, PastGame, Position, Report, Rules, Seat } from '@/rules/battleship/types';
import { movesToReview } from '@/rules/battleship/view';
import { VolleyPlan } from './admiral/volley';
import { LevelContestant, withShowing } from './levelContestant';
import { analyseChecked, chancesByGroup } from './odds';
import { chooseTargets, randomFor } from './opponents';
import { Terms } from './prices/terms';
import { huntBy, playGame, seedsOf, type Contestant } from './referee';
import { reviewSide } from './review/reviewMove';

export interface Contest {
  shooter: Level | Contestant;
  rules: Rules;
  seed: number;
  /** Played in turn. Without them, `hider` places each fleet. */
  fleets?: Layout[];
  /** Without one, each fleet is uniformly random. */
  hider?: Level | Contestant;
  /** The shooter takes the hider for a person, and both remember so many games. Without it, fleets are taken as random. */
  series?: number;
  /** It takes the odds before every shot, which only the Admiral needs anyway. */
  measuresLuck?: boolean;
  findsMistakes?: boolean;
}

export interface Played {
  /** `null` if the hider forfeited. */
  fleet: Layout | null;
  cells: CellName[];
  forfeit?: { seat: Seat; fault: Fault };
  /** The shots that chance saved, which average zero over random fleets. It is 0 where it is not measured. */
  luck: number;
  /** Where they were looked for. */
  mistakes: { reason: ReasonCode; cost: number }[];
}

/** A cell to fire at, and the shot's luck by the size of the ship that is there, from 0 for none. */
interface Target {
  cell: Cell;
  lucks?: number[];
}

/** About 50 MB. */
const MAX_OPENINGS = 100_000;

/** Plays numbered games, those of a series in order. Between levels, a series depends on its numbers alone, so any thread may play it. */
export class Arena {
  private readonly openings = new Map<string, Target[]>();
  /** The Admiral's shots in this game, whose luck it worked out as it aimed. */
  private aimed: Target[] = [];
  private past: readonly PastGame[] = [];
  private readonly shooter: Contestant;
  private readonly hider: Contestant;

  constructor(private readonly contest: Contest) {
    const { shooter, hider = 'cadet', series } = contest;
    const seated = (who: Level | Contestant): Contestant =>
      typeof who === 'string' ? new LevelContestant(who, series !== undefined, this.aim) : who;
    [this.shooter, this.hider] = [seated(shooter), seated(hider)];
  }

  async play(number: number): Promise<Played> {
    const { rules, seed, fleets, series, measuresLuck, findsMistakes } = this.contest;
    const kind = series ? 'person' : 'random';
    if (series ? number % series === 0 : number === 0) {
      for (const side of [this.shooter, this.hider]) side.meet(kind);
      this.past = [];
    }
    this.aimed = [];
    const hider = fleets ? hiding(fleets[number % fleets.length]) : this.hider;
    const seeds = seedsOf(seed, number);
    const terms = { rules, solo: true, firstSeat: 0 } as const;
    const { game, fault } = await playGame([this.shooter, hider], { ...terms, seeds: [seeds, seeds] });

    const reviews = findsMistakes ? unwrap(reviewSide(game, 0, { kind, past: this.past })).shots : [];
    if (series) this.past = withShowing(this.past, game, 1);
    return {
      fleet: game.layouts[1],
      cells: huntBy(game, 0),
      forfeit: fault && { seat: game.resigned!, fault },
      luck: measuresLuck ? this.luckIn(game) : 0,
      mistakes: reviews.flatMap(({ reason, cost }) => (reason ? { reason: reason.code, cost } : [])),
    };
  }

  private luckIn(game: IndexedGame): number {
    const { rules } = game;
    const { occupant } = game.waters[1];
    const targetsOf = ([before, move]: [Position, Report[]]): Target[] =>
      withLucks(
        planFor(before),
        move.map(({ cell }) => cellNamed(rules, cell)),
      );
    const targets =
      this.aimed.length === game.shots.length ? this.aimed : [...movesToReview(game, 0)].flatMap(targetsOf);
    const sizeAt = (cell: Cell): number =>
      occupant[cell] === NO_SHIP ? 0 : rules.ships[occupant[cell]].size;
    return sum(targets.map(({ cell, lucks }) => lucks![sizeAt(cell)]));
  }

  /** A level's usual shots, but the Admiral's come from the openings where they can. */
  private readonly aim: typeof chooseTargets = (level, position, count, seed) => {
    if (OPPONENTS[level].hunts !== 'byOdds' || count > 1 || position.hider)
      return chooseTargets(level, position, count, seed);
    const target = pick(randomFor(position, seed), this.shortlist(position));
    this.aimed.push(target);
    return [cellName(position.rules, target.cell)];
  };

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

/** A hider that has one fleet, and never fires. */
const hiding = (fleet: Layout): Contestant => ({
  meet() {},
  place: async () => ok(fleet),
  fire: async () => ok([]),
  finish() {},
});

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
