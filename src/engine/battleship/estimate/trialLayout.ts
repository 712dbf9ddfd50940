// One layout that can be changed in place, and a local search for a first one that fits the evidence.
// Backtracking stalls on a crowded board.
import type { Budget } from '@/engine/battleship/budget';
import { bottomOf, clash, leftOf, rightOf, topOf, type Box } from '@/engine/battleship/evidence/box';
import type {
  Assignment,
  Assignments,
  Constraints,
  ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { cellCount, type Cell } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { pick, type Random } from '@/lib/random';
import { NO_SHIP } from '@/rules/battleship/gameIndex';

/**
 * One guess at the whole layout, changed in place. Where ships may not touch, each takes an extra row and
 * column, so that under either rule a ship fits where nothing is taken.
 */
export class TrialLayout {
  /** By ship. A ship that is removed keeps its last box and assignment. */
  readonly groups: ShipGroup[];
  readonly boxes: Int32Array;
  readonly assignments: (Assignment | null)[];
  readonly isPlaced: Uint8Array;
  /** Ships that `fits` takes no notice of. */
  readonly isLifted: Uint8Array;
  /** By cell: the ship that covers the hit there. */
  private readonly coverers: Int8Array;
  private readonly owners: Int8Array;
  private readonly columns: number;
  private readonly gap: number;

  constructor({ evidence: { rules }, groups }: Constraints) {
    this.groups = groups.flatMap((group) => Array<ShipGroup>(group.count).fill(group));
    this.boxes = new Int32Array(this.groups.length);
    this.assignments = this.groups.map(() => null);
    this.isPlaced = new Uint8Array(this.groups.length);
    this.isLifted = new Uint8Array(this.groups.length);
    this.coverers = new Int8Array(cellCount(rules)).fill(NO_SHIP);
    this.gap = gapOf(rules);
    this.columns = rules.width + this.gap;
    this.owners = new Int8Array(this.columns * (rules.height + this.gap)).fill(NO_SHIP);
  }

  covererOf(hit: Cell): number {
    return this.coverers[hit];
  }

  /** Whether the box is free of every ship but this one. */
  fits(ship: number, box: Box): boolean {
    const { owners, columns, gap } = this;
    for (let row = topOf(box); row <= bottomOf(box) + gap; row++) {
      const last = row * columns + rightOf(box) + gap;
      for (let place = row * columns + leftOf(box); place <= last; place++) {
        const owner = owners[place];
        if (owner !== NO_SHIP && owner !== ship && !this.isLifted[owner]) return false;
      }
    }
    return true;
  }

  place(ship: number, box: Box, assignment: Assignment | null): void {
    this.boxes[ship] = box;
    this.assignments[ship] = assignment;
    this.isPlaced[ship] = 1;
    this.paint(ship, ship);
  }

  remove(ship: number): void {
    if (this.isPlaced[ship]) this.paint(ship, NO_SHIP);
    this.isPlaced[ship] = 0;
  }

  private paint(ship: number, owner: number): void {
    const { owners, columns, gap } = this;
    const box = this.boxes[ship];
    for (let row = topOf(box); row <= bottomOf(box) + gap; row++) {
      const last = row * columns + rightOf(box) + gap;
      for (let place = row * columns + leftOf(box); place <= last; place++) owners[place] = owner;
    }
    const assignment = this.assignments[ship];
    if (assignment) for (const hit of assignment.hits) this.coverers[hit] = owner;
  }
}

const OPTIONS_TRIED = 60;
const STEPS_AN_OPTION = 100;
const STEPS_A_SHIP = 10;
const STEPS_AN_ENTRY = 100;

interface Option {
  ship: number;
  box: Box;
  assignment: Assignment | null;
}

/**
 * Looks for any one layout that meets the constraints. It covers a bare hit or places a waiting ship where
 * that displaces the fewest others, and those wait in turn. `null` does not prove that there is none.
 */
export function findLayout(
  constraints: Constraints,
  { startingAt, clear }: Assignments,
  random: Random,
  budget: Budget,
): TrialLayout | null {
  const trial = new TrialLayout(constraints);
  const gap = gapOf(constraints.evidence.rules);
  const ships = range(trial.groups.length);
  const shipsOf = constraints.groups.map((group) => ships.filter((ship) => trial.groups[ship] === group));
  const assignmentsOver = new Map(constraints.hits.map((hit): [number, Assignment[]] => [hit, []]));
  const assignmentsOfGroup = constraints.groups.map((): Assignment[] => []);
  for (const assignment of [...startingAt.values()].flat()) {
    if (!budget.spend(assignment.hits.length * STEPS_AN_ENTRY)) return null;
    assignmentsOfGroup[assignment.ship.id].push(assignment);
    for (const hit of assignment.hits) assignmentsOver.get(hit)?.push(assignment);
  }
  /** A ship that is often displaced grows dearer to displace, which breaks cycles. */
  const prices = ships.map(() => 1);

  const priceOf = (ship: number): number => (trial.isPlaced[ship] ? prices[ship] : 0);
  const displacedBy = ({ ship, box }: Option): number[] =>
    trial.fits(ship, box)
      ? []
      : ships.filter(
          (other) => other !== ship && trial.isPlaced[other] && clash(box, trial.boxes[other], gap),
        );

  function assignedOption(assignment: Assignment): Option {
    const twins = shipsOf[assignment.ship.id];
    const ship = twins.find((twin) => !trial.isPlaced[twin]) ?? pick(random, twins);
    return { ship, box: pick(random, assignment.ship.boxes), assignment };
  }

  function optionFor(ship: number): Option {
    const { id, boxes } = trial.groups[ship];
    return random() * boxes.length < clear[id].length
      ? { ship, box: pick(random, clear[id]), assignment: null }
      : assignedOption(pick(random, assignmentsOfGroup[id]));
  }

  function costOf(option: Option): number {
    const gain = option.assignment?.hits.filter((hit) => trial.covererOf(hit) === NO_SHIP).length ?? 0;
    return displacedBy(option).reduce((cost, ship) => cost + priceOf(ship), priceOf(option.ship)) - gain / 2;
  }

  function takeBest(draw: () => Option): void {
    const options = range(OPTIONS_TRIED).map(draw);
    const costs = options.map(costOf);
    const best = options[costs.indexOf(Math.min(...costs))];
    for (const ship of [...displacedBy(best), best.ship]) {
      prices[ship] += trial.isPlaced[ship];
      trial.remove(ship);
    }
    trial.place(best.ship, best.box, best.assignment);
  }

  while (
    budget.spend(
      OPTIONS_TRIED * (STEPS_AN_OPTION + ships.length * STEPS_A_SHIP) +
        constraints.hits.length * STEPS_A_SHIP,
    )
  ) {
    const bare = constraints.hits.filter((hit) => trial.covererOf(hit) === NO_SHIP);
    const waiting = ships.filter((ship) => !trial.isPlaced[ship]);
    if (bare.length > 0) {
      const assignments = assignmentsOver.get(pick(random, bare)) ?? [];
      takeBest(() => assignedOption(pick(random, assignments)));
    } else if (waiting.length > 0) {
      const longest = waiting.reduce((a, b) => (trial.groups[b].length > trial.groups[a].length ? b : a));
      takeBest(() => optionFor(longest));
    } else return trial;
  }
  return null;
}
