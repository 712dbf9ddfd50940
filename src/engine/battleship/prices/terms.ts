// The measurements that prices are linear in. A cost is fitted on how a cell compares with the Admiral's
// choice. Taking it from `remaining` after each answer would need the odds again for every cell, and the
// errors of two fitted values would swamp their difference.
import { hiddenShips, latticeSizes } from '@/engine/battleship/admiral/patterns';
import type { VolleyPlan } from '@/engine/battleship/admiral/volley';
import { boxFrom, cellsOf, weightOf } from '@/engine/battleship/evidence/box';
import { ACROSS, DOWN, mapOf, spreadShips } from '@/engine/battleship/evidence/boxMap';
import { massOf, unhitGroups } from '@/engine/battleship/evidence/constraints';
import { isFired, sidesOf, sizesAfloat } from '@/engine/battleship/evidence/evidence';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import type { Cell } from '@/lib/coordinates';
import { clamp, sum } from '@/lib/lists';
import { totalLives } from '@/rules/battleship/fleetRules';
import { entropyOf, outlookOf, type Outlook } from './outlook';
import type { CostTerm, MissTerm } from './weights';

export type Values<Term extends string> = Partial<Record<Term, number>>;

/** A cell, with its score at the point in its volley where it was taken. */
export interface Scored {
  cell: Cell;
  score: number;
}

/** These bring a number of hidden ships, and a hunt's length, into 0 to 1. Each is a half at its value. */
const HALF_AT = { ships: 2, hunt: 15 };

/** How far a value falls short of the best, as a share of it. */
const shortfall = (value: number, best: number, least = 0): number =>
  best > 0 ? clamp(1 - value / best, least, 1) : 0;

/** The highest value within 0, 1, 2 and so on strides of the cell, going one way. */
function highestWithin(values: Float64Array, cell: Cell, stride: number, length: number): number[] {
  const highest = [values[cell]];
  for (let step = 1; step < length; step++)
    highest.push(Math.max(highest[step - 1], values[cell + step * stride] ?? 0));
  return highest;
}

/**
 * How far a cell falls short of the best cell in each box over it, on average. A poor cell in a lonely gap
 * must be fired at some time, but one beside a better cell does work that the other would do.
 */
function localShortfall(
  { constraints, assignments }: PositionAnalysis,
  worth: readonly number[],
  values: Float64Array,
  cell: Cell,
): number {
  const { rules } = constraints.evidence;
  const longest = Math.max(...constraints.groups.map(({ length }) => length));
  let all = 0;
  let perValue = 0;
  const unhit = unhitGroups(constraints, assignments);
  const masses = unhit.map(massOf);
  for (const direction of [ACROSS, DOWN]) {
    const stride = direction === ACROSS ? 1 : rules.width;
    const [before, after] = [-stride, stride].map((way) => highestWithin(values, cell, way, longest));
    unhit.forEach(({ boxes, weights }, group) => {
      const { length, starts } = mapOf(rules, boxes);
      for (let back = 0; back < length && back * stride <= cell; back++) {
        const first = cell - back * stride;
        if ((starts[first] & direction) === 0) continue;
        const best = Math.max(before[back], after[length - 1 - back]);
        const weight =
          weights && weightOf(weights, boxFrom(rules, first, length, direction === ACROSS ? 'h' : 'v'));
        const own = (worth[group] * (weight ?? 1)) / masses[group];
        all += own;
        if (best > 0) perValue += own / best;
      }
    });
  }
  return shortfall(values[cell] * perValue, all);
}

export class Terms {
  readonly outlook: Outlook;
  readonly hitsLeft: number;
  /** The cells that share a side with an open hit, and that its ship could reach. */
  readonly besideHit = new Set<Cell>();
  readonly inReachOfHit = new Set<Cell>();
  private readonly live: readonly Cell[];
  private readonly isOnPattern: Uint8Array;
  /** By cell: the mean shots of the hunt that a shot there saves by finding a ship. */
  private readonly saving: Float64Array;
  private readonly locals = new Map<Cell, { bySaving: number; byScore: number }>();
  private readonly scores: Float64Array;
  private readonly bestHunt?: Scored;

  constructor(
    readonly analysis: PositionAnalysis,
    plan: VolleyPlan,
  ) {
    const { constraints, assignments, chances } = analysis;
    const { rules, hits } = constraints.evidence;
    this.outlook = outlookOf(analysis);
    this.hitsLeft = totalLives(rules.ships) - hits.length;
    this.live = plan.live();
    this.isOnPattern = new Uint8Array(chances.length);
    for (const cell of plan.pattern()) this.isOnPattern[cell] = 1;
    this.saving = spreadShips(rules, unhitGroups(constraints, assignments, this.outlook.worth));
    for (const { ship, hits: covered } of [...assignments.startingAt.values()].flat()) {
      const reach = new Set(ship.boxes.flatMap((box) => cellsOf(rules, box)));
      for (const cell of reach) this.inReachOfHit.add(cell);
      for (const hit of covered)
        for (const cell of sidesOf(rules, hit)) if (reach.has(cell)) this.besideHit.add(cell);
    }
    const scores = (this.scores = plan.scores());
    for (const cell of this.live) {
      if (this.bestHunt && scores[cell] <= this.bestHunt.score) continue;
      if (!this.inReachOfHit.has(cell) && chances[cell] < 1) this.bestHunt = { cell, score: scores[cell] };
    }
  }

  /** For the misses still to come. */
  ofPosition(): Record<MissTerm, number> {
    const { constraints, assignments, chances } = this.analysis;
    const { hidden, hunt, huntVariance, entropy, worth } = this.outlook;
    const overHidden = (value: (id: number) => number): number =>
      sum(hidden.map((ships, id) => ships && ships * value(id)));
    const unhit = unhitGroups(constraints, assignments);
    const hiddenLog = overHidden((id) => entropyOf(unhit[id]));
    const [shortest] = hiddenShips(this.analysis);
    const lattice = shortest ? Math.min(...latticeSizes(constraints.evidence.rules, shortest)) : 0;
    const followUp = Math.max(
      0,
      ...[...this.besideHit].map((cell) => (isFired(constraints.evidence, cell) ? 0 : chances[cell])),
    );
    return {
      base: 1,
      hunt,
      huntSpread: Math.sqrt(huntVariance),
      lattice: shortest && hunt > 0 ? (lattice * worth[shortest.id]) / hunt : 0,
      hiddenShips: sum(hidden),
      hiddenCells: overHidden((id) => constraints.groups[id].length),
      hiddenDominoes: overHidden((id) => Number(constraints.groups[id].length === 2)),
      hiddenLog,
      damagedShips: sizesAfloat(constraints.evidence).length - sum(hidden),
      damagedLog: entropy - hiddenLog,
      followUpRisk: followUp && 1 - followUp,
    };
  }

  /** For the cost of one doubtful cell, taken in place of another. */
  ofShot(shot: Scored, rival: Scored): Values<CostTerm> {
    const { chances } = this.analysis;
    const short = shortfall(shot.score, rival.score);
    if (this.besideHit.has(shot.cell)) {
      const chanceGap = chances[rival.cell] - chances[shot.cell];
      return {
        beside: short,
        besideSquared: short ** 2,
        besideChance: chanceGap,
        besideMany: short * this.many(),
      };
    }
    if (!this.besideHit.has(rival.cell)) return this.ofHunt(shot, rival);
    const inReach = Number(this.inReachOfHit.has(shot.cell));
    return {
      ...this.ofHunt(shot, this.bestHunt ?? rival),
      away: 1,
      awayShort: short,
      awayMany: this.many(),
      awayInReach: inReach,
      awayInReachMany: inReach * this.many(),
    };
  }

  /** The share of a cell's score that the earlier shots of its volley have taken from it. */
  private overlapOf({ cell, score }: Scored): number {
    return shortfall(score, this.scores[cell]);
  }

  private many(): number {
    const ships = sum(this.outlook.hidden);
    return ships / (ships + HALF_AT.ships);
  }

  private localAt(cell: Cell): { bySaving: number; byScore: number } {
    const local = this.locals.get(cell) ?? {
      bySaving: localShortfall(this.analysis, this.outlook.worth, this.saving, cell),
      byScore: localShortfall(this.analysis, this.outlook.worth, this.scores, cell),
    };
    this.locals.set(cell, local);
    return local;
  }

  private ofHunt(shot: Scored, rival: Scored): Values<CostTerm> {
    const { chances } = this.analysis;
    const short = shortfall(shot.score, rival.score);
    const chanceShort = shortfall(chances[shot.cell], chances[rival.cell], -1);
    const long = this.outlook.hunt / (this.outlook.hunt + HALF_AT.hunt);
    const offPattern = Number(this.isOnPattern[rival.cell] > this.isOnPattern[shot.cell]);
    const [own, rivals] = [this.localAt(shot.cell), this.localAt(rival.cell)];
    const local = own.byScore - rivals.byScore;
    return {
      overlap: this.overlapOf(shot) - this.overlapOf(rival),
      local,
      localLong: local * long,
      localSaving: own.bySaving - rivals.bySaving,
      short,
      shortSquared: short ** 2,
      shortMany: short * this.many(),
      shortLong: short * long,
      chance: chanceShort,
      chanceCubed: chanceShort ** 3,
      chanceMany: chanceShort * this.many(),
      saving: clamp(this.saving[rival.cell] - this.saving[shot.cell], -1, 1),
      offPattern,
      offPatternMany: offPattern * this.many(),
    };
  }
}
