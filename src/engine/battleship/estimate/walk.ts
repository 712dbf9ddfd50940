// Samples layouts by the Metropolis rule, and times how long a ship lies on each cell.
import type { Budget } from '@/engine/battleship/budget';
import { addUnder, weightOf, type Box } from '@/engine/battleship/evidence/box';
import type { Assignments, Constraints } from '@/engine/battleship/evidence/constraints';
import { cellCount } from '@/lib/coordinates';
import { pick, randomBelow, type Random } from '@/lib/random';
import { Reassignment } from './reassignment';
import type { TrialLayout } from './trialLayout';

const STEPS_A_MOVE = 45;
const STEPS_A_CELL_TRIED = 3;
const STEPS_A_CELL = 12;
const STEPS_A_REASSIGNMENT = 300;
/** A long ship has many assignments to weigh, and they are seldom in the processor's cache. */
const STEPS_A_LIFTED_CELL = 8;
const STEPS_AN_ASSIGNMENT = 15;

/** The share of the layouts that each thing was true for. */
export interface Visits {
  /** By cell: a ship that covers a hit is there. */
  assigned: Float64Array;
  /** By cell: a ship that covers no hit is there. */
  unhit: Float64Array;
  /** By group: how many of its ships cover no hit. */
  unhitShips: Float64Array;
}

export const noVisits = ({ evidence: { rules }, groups }: Constraints): Visits => ({
  assigned: new Float64Array(cellCount(rules)),
  unhit: new Float64Array(cellCount(rules)),
  unhitShips: new Float64Array(groups.length),
});

export class Walk {
  private clock = 0;
  private readonly visits: Visits;
  /** By ship: when it was last entered in `visits`. */
  private readonly since: Float64Array;
  private readonly reassignment: Reassignment;

  constructor(
    private readonly constraints: Constraints,
    private readonly assignments: Assignments,
    private readonly trial: TrialLayout,
    private readonly random: Random,
  ) {
    this.visits = noVisits(constraints);
    this.since = new Float64Array(trial.boxes.length);
    this.reassignment = new Reassignment(constraints, assignments, trial, random);
  }

  /** Walks on until the budget is spent, and reports on this stretch alone. */
  run(budget: Budget): Visits {
    const { visits, trial } = this;
    const totals = [visits.assigned, visits.unhit, visits.unhitShips];
    for (const total of [...totals, this.since]) total.fill(0);
    const hasHits = this.constraints.hits.length > 0;
    for (this.clock = 0; !budget.isSpent; this.clock++) {
      if (hasHits && this.clock % 2 === 0) this.reassign(budget);
      else this.moveOne(budget);
    }
    trial.boxes.forEach((_, ship) => this.record(ship));
    for (const total of totals) total.forEach((time, index) => (total[index] = time / this.clock));
    return visits;
  }

  /** Credits the ship's box with the time that it has lain there. */
  private record(ship: number): void {
    const box = this.trial.boxes[ship];
    const assignment = this.trial.assignments[ship];
    const { assigned, unhit, unhitShips } = this.visits;
    const time = this.clock - this.since[ship];
    this.since[ship] = this.clock;
    addUnder(this.constraints.evidence.rules, assignment ? assigned : unhit, box, time);
    if (!assignment) unhitShips[this.trial.groups[ship].id] += time;
  }

  /** Offers one ship another box that covers the same hits. */
  private moveOne(budget: Budget): void {
    const { trial, random } = this;
    const ship = randomBelow(random, trial.boxes.length);
    const { id, length } = trial.groups[ship];
    const assignment = trial.assignments[ship];
    const box = pick(random, assignment ? assignment.ship.boxes : this.assignments.clear[id]);
    budget.spend(STEPS_A_MOVE + length * STEPS_A_CELL_TRIED);
    if (!trial.fits(ship, box) || !this.favours(this.gainFrom(ship, box))) return;
    this.remove(ship, budget);
    trial.place(ship, box, assignment);
  }

  private reassign(budget: Budget): void {
    const { trial, reassignment } = this;
    reassignment.work = 0;
    const isAccepted = reassignment.propose();
    const { ships, boxes, assignments, size, work } = reassignment;
    let cells = 0;
    for (let member = 0; member < size; member++) cells += trial.groups[ships[member]].length;
    budget.spend(STEPS_A_REASSIGNMENT + cells * STEPS_A_LIFTED_CELL + work * STEPS_AN_ASSIGNMENT);
    if (!isAccepted) return;
    let gain = 1;
    for (let member = 0; member < size; member++) gain *= this.gainFrom(ships[member], boxes[member]);
    if (!this.favours(gain)) return;
    for (let member = 0; member < size; member++) this.remove(ships[member], budget);
    for (let member = 0; member < size; member++)
      trial.place(ships[member], boxes[member], assignments[member]);
  }

  /** How many times likelier the layout would be with the ship in this box. */
  private gainFrom(ship: number, box: Box): number {
    const { weights } = this.trial.groups[ship];
    return weightOf(weights, box) / weightOf(weights, this.trial.boxes[ship]);
  }

  private favours(gain: number): boolean {
    return gain >= 1 || this.random() < gain;
  }

  private remove(ship: number, budget: Budget): void {
    budget.spend(STEPS_A_MOVE + this.trial.groups[ship].length * STEPS_A_CELL);
    this.record(ship);
    this.trial.remove(ship);
  }
}
