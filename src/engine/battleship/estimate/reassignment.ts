// The move that lets a walk change which ship covers which hit. It lifts the ship on some hit with a few
// others, and shares their hits out among them afresh, always taking the first hit still bare. The
// product of the choices open at each step (the Rosenbluth weight) decides whether the new sharing stands.
import { clash } from '@/engine/battleship/evidence/box';
import type { Assignment, Assignments, Constraints } from '@/engine/battleship/evidence/constraints';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { cellCount, type Cell } from '@/lib/coordinates';
import { pick, randomBelow, type Random } from '@/lib/random';
import type { TrialLayout } from './trialLayout';

const SHIPS_TO_LIFT = [1, 2, 2, 2, 2, 2, 2, 3];
const MOST_LIFTED = 3;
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
  /** By the first of their hits, and then by group. */
  private readonly options: (Assignment[] | undefined)[][] = [];
  /** The hits of the lifted ships. */
  private readonly liftedHits: Int32Array;
  private liftedHitCount = 0;
  /** What `weighOptions` last found, with running totals. The entries are used again, to spare the collector. */
  private readonly ways: { member: number; assignment: Assignment; upTo: number }[] = [];
  private readonly gap: number;

  constructor(
    private readonly constraints: Constraints,
    private readonly all: Assignments,
    private readonly trial: TrialLayout,
    private readonly random: Random,
  ) {
    this.isBare = new Uint8Array(cellCount(constraints.evidence.rules));
    this.gap = gapOf(constraints.evidence.rules);
    this.liftedHits = new Int32Array(constraints.hits.length);
    this.options.length = this.isBare.length;
    for (const [hit, assignments] of all.startingAt) {
      this.options[hit] = [];
      for (const assignment of assignments) (this.options[hit][assignment.ship.id] ??= []).push(assignment);
    }
  }

  /** Draws a proposal, and says whether it is accepted. The trial layout is left as it was. */
  propose(): boolean {
    const { trial, ships } = this;
    this.pickShips();
    this.listHits();
    const oldWeight = this.shareOut(false);
    const isFavoured = this.shareOut(true) > oldWeight * this.random();
    this.markLiftedHits(0);
    if (!isFavoured) return false;
    for (let member = 0; member < this.size; member++) trial.isLifted[ships[member]] = 1;
    const isAccepted = this.drawBoxes();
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

  /** Lists the lifted ships' hits in the order of the board. */
  private listHits(): void {
    const { liftedHits } = this;
    let count = 0;
    for (let member = 0; member < this.size; member++) {
      const assignment = this.trial.assignments[this.ships[member]];
      for (let index = 0; assignment && index < assignment.hits.length; index++) {
        const hit = assignment.hits[index];
        let place = count++;
        for (; place > 0 && liftedHits[place - 1] > hit; place--) liftedHits[place] = liftedHits[place - 1];
        liftedHits[place] = hit;
      }
    }
    this.liftedHitCount = count;
  }

  private markLiftedHits(isBare: 0 | 1): void {
    this.work += this.liftedHitCount;
    for (let index = 0; index < this.liftedHitCount; index++) this.isBare[this.liftedHits[index]] = isBare;
  }

  /** Covers the lifted ships' hits, at random or as they are covered now, and returns the weight of doing so. */
  private shareOut(atRandom: boolean): number {
    const { trial, ships, assignments } = this;
    this.markLiftedHits(1);
    for (let member = 0; member < this.size; member++) assignments[member] = null;
    let weight = 1;
    for (let index = 0; index < this.liftedHitCount; index++) {
      const hit = this.liftedHits[index];
      if (!this.isBare[hit]) continue;
      const total = this.weighOptions(hit);
      if (total === 0) return 0;
      weight *= total;
      if (atRandom) this.assignDrawn(total * this.random());
      else {
        let member = 0;
        while (ships[member] !== trial.covererOf(hit)) member++;
        this.assign(member, trial.assignments[ships[member]]);
      }
    }
    return weight;
  }

  /** Lists the ways for an idle member to cover the hit, and returns their total weight. */
  private weighOptions(hit: Cell): number {
    const byGroup = this.options[hit];
    let total = 0;
    let count = 0;
    for (let member = 0; member < this.size; member++) {
      if (this.assignments[member] !== null) continue;
      const { id } = this.trial.groups[this.ships[member]];
      // A ship that is assigned gives up its choice of all the boxes that cover no hit.
      const appeal = 1 / Math.max(1, this.all.clear[id].length);
      const options = byGroup[id] ?? NO_ASSIGNMENTS;
      this.work += options.length;
      for (const assignment of options) {
        if (!this.isAllBare(assignment)) continue;
        total += assignment.ship.boxes.length * appeal;
        const way = (this.ways[count++] ??= { member, assignment, upTo: total });
        way.member = member;
        way.assignment = assignment;
        way.upTo = total;
      }
    }
    return total;
  }

  private assignDrawn(drawn: number): void {
    let way = 0;
    while (this.ways[way].upTo <= drawn) way++;
    this.assign(this.ways[way].member, this.ways[way].assignment);
  }

  /** The first of its hits is known to be. */
  private isAllBare({ hits }: Assignment): boolean {
    for (let index = 1; index < hits.length; index++) if (!this.isBare[hits[index]]) return false;
    return true;
  }

  private assign(member: number, assignment: Assignment | null): void {
    this.assignments[member] = assignment;
    if (!assignment) return;
    const { hits } = assignment;
    this.work += hits.length;
    for (let index = 0; index < hits.length; index++) this.isBare[hits[index]] = 0;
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
