import { cellCount, type Cell } from '../../../lib/coordinates';
import { pick, randomBelow, type Random } from '../../../lib/random';
import { NO_SHIP } from '../../../rules/battleship/gameIndex';
import type { Budget } from '../budget';
import { addUnder, type Box } from '../evidence/box';
import type { Posting, Postings } from '../evidence/postings';
import type { Puzzle } from '../evidence/puzzle';
import type { Mooring } from './mooring';

const STEPS_A_MOVE = 40;
const STEPS_A_CELL = 6;
const STEPS_A_POSTING = 12;
/** How many ships a regrouping lifts. */
const GROUP_SIZES = [1, 2, 2, 2, 2, 2, 2, 3];
const MOVES_BETWEEN_REGROUPINGS = 2;

/** The share of the walk that each thing was true for. */
export interface Visits {
  /** By cell: a ship that covers a hit is there. */
  posted: Float64Array;
  /** By cell: a ship that covers no hit is there. */
  roaming: Float64Array;
  /** By squadron: how many of its ships cover no hit. */
  roamers: Float64Array;
}

/** A Metropolis walk from layout to layout, which in the long run spends as long at each. */
export class Walk {
  private clock = 0;
  private readonly visits: Visits;
  /** By ship: when it was last entered in `visits`. */
  private readonly since: Float64Array;
  /** By squadron: how strongly a regrouping favours one of its boxes over a hit. */
  private readonly appeal: number[];

  constructor(
    private readonly puzzle: Puzzle,
    private readonly postings: Postings,
    private readonly mooring: Mooring,
    private readonly random: Random,
  ) {
    const cells = cellCount(puzzle.chart.rules);
    const roamers = new Float64Array(puzzle.squadrons.length);
    this.visits = { posted: new Float64Array(cells), roaming: new Float64Array(cells), roamers };
    this.since = new Float64Array(mooring.boxes.length);
    this.appeal = postings.clear.map((boxes) => 1 / Math.max(1, boxes.length));
  }

  /** Walks on until the budget is spent, and reports on this stretch alone. */
  run(budget: Budget): Visits {
    const { visits, mooring } = this;
    const totals = [visits.posted, visits.roaming, visits.roamers];
    for (const total of [...totals, this.since]) total.fill(0);
    const hasHits = this.puzzle.hits.length > 0;
    for (this.clock = 0; !budget.isSpent; this.clock++) {
      if (hasHits && this.clock % (MOVES_BETWEEN_REGROUPINGS + 1) === 0) this.regroup(budget);
      else this.moveOne(budget);
    }
    mooring.boxes.forEach((box, ship) => this.record(ship, box, mooring.postings[ship]));
    for (const total of totals) total.forEach((time, index) => (total[index] = time / this.clock));
    return visits;
  }

  private record(ship: number, box: Box, posting: Posting | null): void {
    const { posted, roaming, roamers } = this.visits;
    const time = this.clock - this.since[ship];
    this.since[ship] = this.clock;
    addUnder(this.puzzle.chart.rules, posting ? posted : roaming, box, time);
    if (!posting) roamers[this.mooring.squadrons[ship].id] += time;
  }

  /** Offers one ship another box that covers the same hits. */
  private moveOne(budget: Budget): void {
    const { mooring, random } = this;
    const ship = randomBelow(random, mooring.boxes.length);
    const { id, length } = mooring.squadrons[ship];
    const posting = mooring.postings[ship];
    const box = pick(random, posting ? posting.ship.boxes : this.postings.clear[id]);
    budget.spend(STEPS_A_MOVE + length);
    if (!mooring.fits(ship, box)) return;
    budget.spend(length * STEPS_A_CELL);
    this.record(ship, mooring.boxes[ship], posting);
    mooring.castOff(ship);
    mooring.moor(ship, box, posting);
  }

  /** Lifts the ship on some hit with a few others, and shares their hits out among them afresh. */
  private regroup(budget: Budget): void {
    const { mooring, random } = this;
    const group = this.pickGroup();
    const boxes = group.map((ship) => mooring.boxes[ship]);
    const postings = group.map((ship) => mooring.postings[ship]);
    const hits: Cell[] = [];
    for (const posting of postings) if (posting) hits.push(...posting.hits);
    if (group.length > 1) hits.sort((a, b) => a - b);

    // Mooring the group again as it was gives the weight that the new arrangement must beat.
    for (const ship of group) mooring.castOff(ship);
    let oldWeight = 1;
    for (const hit of hits) {
      if (mooring.covererOf(hit) !== NO_SHIP) continue;
      oldWeight *= this.weighOptions(hit, group, budget);
      const index = postings.findIndex((posting) => posting?.hits[0] === hit);
      mooring.moor(group[index], boxes[index], postings[index]);
    }
    for (const ship of group) mooring.castOff(ship);

    if (this.arrange(group, hits, budget) > oldWeight * random()) {
      group.forEach((ship, index) => this.record(ship, boxes[index], postings[index]));
      return;
    }
    for (const ship of group) mooring.castOff(ship);
    group.forEach((ship, index) => mooring.moor(ship, boxes[index], postings[index]));
  }

  private pickGroup(): number[] {
    const { mooring, random } = this;
    const size = Math.min(pick(random, GROUP_SIZES), mooring.boxes.length);
    const group = [mooring.covererOf(pick(random, this.puzzle.hits))];
    while (group.length < size) {
      const ship = randomBelow(random, mooring.boxes.length);
      if (!group.includes(ship)) group.push(ship);
    }
    return group;
  }

  /** Moors the group at random so that it covers the hits. Returns the Rosenbluth weight, or 0 on a clash. */
  private arrange(group: number[], hits: Cell[], budget: Budget): number {
    const { mooring, random } = this;
    let weight = 1;
    for (const hit of hits) {
      if (mooring.covererOf(hit) !== NO_SHIP) continue;
      const total = this.weighOptions(hit, group, budget);
      if (total === 0) return 0;
      weight *= total;
      this.weighOptions(hit, group, budget, total * random());
      if (mooring.covererOf(hit) === NO_SHIP) return 0;
    }
    for (const ship of group) {
      if (mooring.isMoored[ship]) continue;
      const boxes = this.postings.clear[mooring.squadrons[ship].id];
      if (boxes.length === 0 || !this.tryMooring(ship, pick(random, boxes), null)) return 0;
    }
    return weight;
  }

  /** Adds up the ways for a lifted ship to cover the hit. It tries the one at which the sum passes `drawn`. */
  private weighOptions(hit: Cell, group: number[], budget: Budget, drawn = Infinity): number {
    const { mooring } = this;
    const postings = this.postings.startingAt.get(hit) ?? [];
    budget.spend(3 * STEPS_A_MOVE + postings.length * STEPS_A_POSTING);
    let total = 0;
    for (const posting of postings) {
      const { id, boxes } = posting.ship;
      for (const ship of group) {
        if (mooring.isMoored[ship] || mooring.squadrons[ship].id !== id || !this.isBare(posting)) continue;
        total += boxes.length * this.appeal[id];
        if (total <= drawn) continue;
        this.tryMooring(ship, pick(this.random, boxes), posting);
        return total;
      }
    }
    return total;
  }

  private isBare({ hits }: Posting): boolean {
    for (const hit of hits) if (this.mooring.covererOf(hit) !== NO_SHIP) return false;
    return true;
  }

  private tryMooring(ship: number, box: Box, posting: Posting | null): boolean {
    const fits = this.mooring.fits(ship, box);
    if (fits) this.mooring.moor(ship, box, posting);
    return fits;
  }
}
