// Counts every layout exactly: share out the hits, branch down to four ships, and count those in closed form.
// Plain enumeration would visit 30 billion layouts of the empty board.
import { Budget } from '@/engine/battleship/budget';
import { addUnder, weightOf } from '@/engine/battleship/evidence/box';
import {
  boxesIn,
  massOf,
  narrowed,
  shipsIn,
  type Assignments,
  type Constraints,
  type ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { gapOf } from '@/engine/battleship/evidence/evidence';
import { cellCount } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { afterPlacing, coverHits, fewestBoxesFirst, lacksRoom } from './branching';
import { closedFormFor, type ClosedForm } from './closedForm';
import { MAX_CLUSTER } from './clusters';

const STEPS_A_BRANCH = 300;
const STEPS_A_BOX = 6;
/** The closed form takes clashes away. Where less than this share is left, too few digits of it are right. */
const LEAST_LEFT = 1e-6;

/** The ways to swap twins among themselves. */
export function ordersOf(fleet: readonly ShipGroup[]): bigint {
  let orders = 1n;
  for (const { count } of fleet) for (let twin = 2; twin <= count; twin++) orders *= BigInt(twin);
  return orders;
}

const stepsToBranch = (fleet: readonly ShipGroup[]): number => STEPS_A_BRANCH + boxesIn(fleet) * STEPS_A_BOX;

export interface Tally {
  /** The weight of all the layouts. Without weights, that is their number. */
  total: number;
  /** By group and cell: the weight of the layouts in which one of its ships is there. */
  occupied: readonly Float64Array[];
}

/**
 * Counts the ways to keep ships apart. It tries each box of the ship with the fewest until the closed
 * form is cheaper. Fleets come with their fewest boxes first, and twins are not told apart.
 */
export class LayoutCounter implements Tally {
  /** Only where the ships have no weights. */
  layouts = 0n;
  total = 0;
  readonly occupied: Float64Array[];
  private readonly closedForm: ClosedForm;
  private readonly isWeighted: boolean;

  constructor(
    { evidence: { rules }, groups }: Constraints,
    private readonly budget: Budget,
  ) {
    this.occupied = groups.map(() => new Float64Array(cellCount(rules)));
    this.closedForm = closedFormFor(rules, gapOf(rules));
    this.isWeighted = groups.some(({ weights }) => weights);
  }

  /** About how many steps `add` would take, judged by one typical branch. It stops once past the limit. */
  forecast(fleet: ShipGroup[], limit: number): number {
    if (fleet.length === 0 || fleet.some(lacksRoom)) return 0;
    const closed = this.stepsIfClosed(fleet);
    if (closed !== null) return closed;
    const { boxes, count } = fleet[0];
    const steps = stepsToBranch(fleet);
    // Twins take their boxes in order, so the later branches have little left in them.
    const branches = Math.min(boxes.length - count + 1, (2 * boxes.length) / (count + 1));
    if (branches * steps > limit) return branches * steps;
    const typical = afterPlacing(fleet, Math.floor(boxes.length / (count + 1)), this.closedForm.gap);
    return branches * (steps + this.forecast(typical, limit / branches));
  }

  /** Adds the fleet's layouts to the totals, and returns their weight. `placed` is that of the ships already placed. */
  add(fleet: ShipGroup[], placed = 1): number {
    if (fleet.some(lacksRoom)) return 0;
    if (fleet.length === 0) return this.enter(1n, placed);
    const closed = this.stepsIfClosed(fleet);
    if (closed === null) return this.addByBranching(fleet, placed);
    if (!this.budget.spend(closed)) return 0;
    return shipsIn(fleet) === 1 ? this.addLoneShip(fleet[0], placed) : this.addInClosedForm(fleet, placed);
  }

  /** Turns this count of some of the whole's layouts into a count of the rest. */
  takenFrom(whole: LayoutCounter): this {
    this.layouts = whole.layouts - this.layouts;
    this.total = whole.total - this.total;
    this.occupied.forEach((own, group) => {
      for (let cell = 0; cell < own.length; cell++) own[cell] = whole.occupied[group][cell] - own[cell];
    });
    return this;
  }

  /** The cost of counting without branching, or `null` where branching is the better way. */
  private stepsIfClosed(fleet: readonly ShipGroup[]): number | null {
    const ships = shipsIn(fleet);
    if (ships > MAX_CLUSTER) return null;
    if (ships === 1) return stepsToBranch(fleet);
    const closed = this.closedForm.stepsFor(fleet);
    return closed < this.stepsIfBranched(fleet) ? closed : null;
  }

  private stepsIfBranched(fleet: readonly ShipGroup[]): number {
    const [first] = fleet;
    const rest = fleet.slice(1);
    if (first.count > 1) rest.unshift(narrowed(first, first.count - 1, first.boxes));
    const stepsForRest =
      shipsIn(rest) === 1
        ? stepsToBranch(rest)
        : Math.min(this.closedForm.stepsFor(rest), this.stepsIfBranched(rest));
    return first.boxes.length * (stepsToBranch(fleet) + stepsForRest);
  }

  private enter(layouts: bigint, weight: number): number {
    this.layouts += layouts;
    this.total += weight;
    return weight;
  }

  private addByBranching(fleet: readonly ShipGroup[], placed: number): number {
    const { id, boxes, weights } = fleet[0];
    const steps = stepsToBranch(fleet);
    const order = range(boxes.length);
    // Once the heavy layouts are in the total, rounding among the light ones does not matter.
    if (weights) order.sort((a, b) => weightOf(weights, boxes[b]) - weightOf(weights, boxes[a]));
    let total = 0;
    for (const index of order) {
      const weight = placed * weightOf(weights, boxes[index]);
      if (weight === 0 || !this.budget.spend(steps)) break;
      const added = this.add(afterPlacing(fleet, index, this.closedForm.gap), weight);
      addUnder(this.closedForm.size, this.occupied[id], boxes[index], added);
      total += added;
    }
    return total;
  }

  private addLoneShip(ship: ShipGroup, placed: number): number {
    const { id, boxes, weights } = ship;
    for (const box of boxes)
      addUnder(this.closedForm.size, this.occupied[id], box, placed * weightOf(weights, box));
    return this.enter(BigInt(boxes.length), placed * massOf(ship));
  }

  private addInClosedForm(fleet: readonly ShipGroup[], placed: number): number {
    const ways = this.closedForm.count(fleet);
    const orders = ordersOf(fleet);
    const layouts = this.isWeighted ? 0n : exactSum(ways[0], fleet[0].boxes.length) / orders;
    const weight = this.isWeighted
      ? (placed * weighWays(fleet[0], ways[0])) / Number(orders)
      : Number(layouts);
    if (this.isWeighted) {
      const withClashes = fleet.reduce((all, ships) => all * massOf(ships) ** ships.count, placed);
      if (this.total + weight < LEAST_LEFT * withClashes) return this.addByBranching(fleet, placed);
    }
    fleet.forEach((ships, group) => this.addBoxes(ships, ways[group], Number(orders) / ships.count / placed));
    return this.enter(layouts, weight);
  }

  private addBoxes({ id, boxes, weights }: ShipGroup, ways: Float64Array, repeats: number): void {
    const { size } = this.closedForm;
    const occupied = this.occupied[id];
    for (let box = 0; box < boxes.length; box++)
      addUnder(size, occupied, boxes[box], (ways[box] * weightOf(weights, boxes[box])) / repeats);
  }
}

const weighWays = ({ boxes, weights }: ShipGroup, ways: Float64Array): number =>
  boxes.reduce((total, box, index) => total + weightOf(weights, box) * ways[index], 0);

/** Four ships on a large board have more layouts than a double can count. */
function exactSum(values: Float64Array, count: number): bigint {
  let total = 0n;
  let part = 0;
  for (let index = 0; index < count; index++) {
    if (part + values[index] > Number.MAX_SAFE_INTEGER) {
      total += BigInt(part);
      part = 0;
    }
    part += values[index];
  }
  return total + BigInt(part);
}

/** Spares a hopeless count from using up its whole budget before it fails. */
function looksAffordable(constraints: Constraints, assignments: Assignments, steps: number): boolean {
  const budget = new Budget(steps);
  const counter = new LayoutCounter(constraints, budget);
  coverHits(constraints, assignments, budget, (fleet) =>
    budget.spend(counter.forecast(fewestBoxesFirst(fleet), steps)),
  );
  return !budget.isSpent;
}

/** Counts every layout that meets the constraints, or gives `null` if that takes more than so many steps. */
export function countLayouts(
  constraints: Constraints,
  assignments: Assignments,
  steps: number,
  meter: Budget,
): LayoutCounter | null {
  if (steps < Infinity && !looksAffordable(constraints, assignments, steps)) return null;
  const budget = new Budget(steps);
  const counter = new LayoutCounter(constraints, budget);
  coverHits(constraints, assignments, budget, (fleet) => counter.add(fewestBoxesFirst(fleet)));
  meter.spend(Math.min(budget.spent, budget.limit));
  return budget.isSpent ? null : counter;
}
