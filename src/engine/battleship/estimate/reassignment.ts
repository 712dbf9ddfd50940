// The move that lets a walk change which ship covers which hit. It lifts the ship on some hit with a few
// others, and shares their hits out among them afresh, always taking the first hit still bare. The
// product of the choices open at each step (the Rosenbluth weight) decides whether the new sharing stands.
import { cellCount, type Cell } from '../../../lib/coordinates';
import { pick, randomBelow, type Random } from '../../../lib/random';
import { clash } from '../evidence/box';
import type { Assignment, Assignments, Constraints } from '../evidence/constraints';
import { gapOf } from '../evidence/evidence';
import type { TrialLayout } from './trialLayout';

const SHIPS_TO_LIFT = [1, 2, 2, 2, 2, 2, 2, 3];
const MOST_LIFTED = 3;
const NONE = -1;
const NO_ASSIGNMENTS: Assignment[] = [];

export class Reassignment {
  /** The proposal, by lifted ship. */
  size = 0;
  readonly ships = new Int32Array(MOST_LIFTED);
  readonly boxes = new Int32Array(MOST_LIFTED);
  readonly assignments: (Assignment | null)[] = Array(MOST_LIFTED).fill(null);
  /** Hits and assignments looked at, for the caller to charge. */
  work = 0;

  private readonly isBare: Uint8Array;
  /** By group: its assignments by their first hit. */
  private readonly options: Map<Cell, Assignment[]>[];
  private readonly gap: number;

  constructor(
    private readonly constraints: Constraints,
    private readonly all: Assignments,
    private readonly trial: TrialLayout,
    private readonly random: Random,
  ) {
    this.isBare = new Uint8Array(cellCount(constraints.evidence.rules));
    this.gap = gapOf(constraints.evidence.rules);
    this.options = constraints.groups.map(() => new Map());
    for (const [hit, assignments] of all.startingAt) {
      for (const assignment of assignments) {
        const own = this.options[assignment.ship.id];
        own.set(hit, [...(own.get(hit) ?? []), assignment]);
      }
    }
  }

  /** Draws a proposal, and says whether it is accepted. The trial layout is left as it was. */
  propose(): boolean {
    const { trial, ships } = this;
    this.pickShips();
    const oldWeight = this.shareOut(false);
    const isFavoured = this.shareOut(true) > oldWeight * this.random();
    for (let member = 0; member < this.size; member++) {
      this.mark(trial.assignments[ships[member]], 0);
      trial.isLifted[ships[member]] = 1;
    }
    const isAccepted = isFavoured && this.drawBoxes();
    for (let member = 0; member < this.size; member++) trial.isLifted[ships[member]] = 0;
    return isAccepted;
  }

  private pickShips(): void {
    const { trial, random, ships } = this;
    const size = Math.min(pick(random, SHIPS_TO_LIFT), trial.boxes.length);
    ships[0] = trial.covererOf(pick(random, this.constraints.hits));
    for (this.size = 1; this.size < size;) {
      const ship = randomBelow(random, trial.boxes.length);
      if (ship !== ships[0] && ship !== ships[this.size - 1]) ships[this.size++] = ship;
    }
  }

  /** Covers the lifted ships' hits, at random or as they are covered now, and returns the weight of doing so. */
  private shareOut(atRandom: boolean): number {
    const { trial, ships, assignments } = this;
    for (let member = 0; member < this.size; member++) {
      this.mark(trial.assignments[ships[member]], 1);
      assignments[member] = null;
    }
    let weight = 1;
    for (let hit = this.firstBareHit(); hit !== NONE; hit = this.firstBareHit()) {
      const total = this.weighOptions(hit, Infinity);
      if (total === 0) return 0;
      weight *= total;
      if (atRandom) this.weighOptions(hit, total * this.random());
      else this.assign(ships.indexOf(trial.covererOf(hit)), trial.assignments[trial.covererOf(hit)]);
    }
    return weight;
  }

  private firstBareHit(): Cell {
    let first = NONE;
    for (let member = 0; member < this.size; member++) {
      const assignment = this.trial.assignments[this.ships[member]];
      if (!assignment) continue;
      for (const hit of assignment.hits) if (this.isBare[hit] && (first === NONE || hit < first)) first = hit;
    }
    return first;
  }

  /** Adds up the ways for an idle member to cover the hit, and assigns the one at which the sum passes `drawn`. */
  private weighOptions(hit: Cell, drawn: number): number {
    let total = 0;
    for (let member = 0; member < this.size; member++) {
      if (this.assignments[member]) continue;
      const { id } = this.trial.groups[this.ships[member]];
      // A ship that is assigned gives up its choice of all the boxes that cover no hit.
      const appeal = 1 / Math.max(1, this.all.clear[id].length);
      for (const assignment of this.options[id].get(hit) ?? NO_ASSIGNMENTS) {
        if (!this.isAllBare(assignment)) continue;
        total += assignment.ship.boxes.length * appeal;
        if (total <= drawn) continue;
        this.assign(member, assignment);
        return total;
      }
    }
    return total;
  }

  private isAllBare({ hits }: Assignment): boolean {
    this.work++;
    for (const hit of hits) if (!this.isBare[hit]) return false;
    return true;
  }

  private assign(member: number, assignment: Assignment | null): void {
    this.assignments[member] = assignment;
    this.mark(assignment, 0);
  }

  private mark(assignment: Assignment | null, isBare: 0 | 1): void {
    if (!assignment) return;
    this.work += assignment.hits.length;
    for (const hit of assignment.hits) this.isBare[hit] = isBare;
  }

  /** Draws a box for each member, and says whether they all fit. */
  private drawBoxes(): boolean {
    const { trial, ships, boxes } = this;
    for (let member = 0; member < this.size; member++) {
      const options = this.assignments[member]?.ship.boxes ?? this.all.clear[trial.groups[ships[member]].id];
      if (options.length === 0) return false;
      boxes[member] = pick(this.random, options);
      if (!trial.fits(ships[member], boxes[member])) return false;
      for (let other = 0; other < member; other++)
        if (clash(boxes[member], boxes[other], this.gap)) return false;
    }
    return true;
  }
}
