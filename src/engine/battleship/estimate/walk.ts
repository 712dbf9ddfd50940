import { cellCount } from '../../../lib/coordinates';
import { pick, randomBelow, type Random } from '../../../lib/random';
import type { Budget } from '../budget';
import { addUnder } from '../evidence/box';
import type { Postings } from '../evidence/postings';
import type { Puzzle } from '../evidence/puzzle';
import type { Mooring } from './mooring';
import { Regrouping } from './regrouping';

const STEPS_A_MOVE = 50;
const STEPS_A_CELL = 12;
const STEPS_A_REGROUPING = 350;
const STEPS_A_POSTING = 15;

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
  private readonly regrouping: Regrouping;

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
    this.regrouping = new Regrouping(puzzle, postings, mooring, random);
  }

  /** Walks on until the budget is spent, and reports on this stretch alone. */
  run(budget: Budget): Visits {
    const { visits, mooring } = this;
    const totals = [visits.posted, visits.roaming, visits.roamers];
    for (const total of [...totals, this.since]) total.fill(0);
    const hasHits = this.puzzle.hits.length > 0;
    for (this.clock = 0; !budget.isSpent; this.clock++) {
      if (hasHits && this.clock % 2 === 0) this.regroup(budget);
      else this.moveOne(budget);
    }
    mooring.boxes.forEach((_, ship) => this.record(ship));
    for (const total of totals) total.forEach((time, index) => (total[index] = time / this.clock));
    return visits;
  }

  /** Credits the ship's box with the time that it has lain there. */
  private record(ship: number): void {
    const box = this.mooring.boxes[ship];
    const posting = this.mooring.postings[ship];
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
    this.castOff(ship, budget);
    mooring.moor(ship, box, posting);
  }

  private regroup(budget: Budget): void {
    const { mooring, regrouping } = this;
    regrouping.work = 0;
    const isAccepted = regrouping.propose();
    budget.spend(STEPS_A_REGROUPING + regrouping.work * STEPS_A_POSTING);
    if (!isAccepted) return;
    const { ships, boxes, postings, size } = regrouping;
    for (let member = 0; member < size; member++) this.castOff(ships[member], budget);
    for (let member = 0; member < size; member++)
      mooring.moor(ships[member], boxes[member], postings[member]);
  }

  private castOff(ship: number, budget: Budget): void {
    budget.spend(STEPS_A_MOVE + this.mooring.squadrons[ship].length * STEPS_A_CELL);
    this.record(ship);
    this.mooring.castOff(ship);
  }
}
