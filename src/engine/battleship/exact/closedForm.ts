import { cellCount, type Size } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import { boxesIn, type Squadron } from '../evidence/puzzle';
import { Clusters, MAX_CLUSTER } from './clusters';
import { Rings } from './rings';

const STEPS_A_PART = 5;
const STEPS_A_BOX = 6;
const STEPS_A_RECTANGLE = 15;
/** Keeps the tables for rings under 30 MB. */
const MAX_SEGMENTS = 450_000;

/** Counts two to four ships at a cost that grows with their boxes, and not with their layouts. */
export class ClosedForm {
  private readonly clusters: Clusters;
  private readonly rings: Rings;
  private readonly ways: Float64Array[];

  constructor(
    readonly size: Size,
    readonly gap: number,
  ) {
    this.clusters = new Clusters(size, gap);
    this.rings = new Rings(size, gap);
    this.ways = range(MAX_CLUSTER).map(() => new Float64Array(2 * cellCount(size)));
  }

  /** The cost of `count`, given one entry a ship. */
  stepsFor(ships: readonly Squadron[]): number {
    const sets = 2 ** ships.length - 2;
    const parts = 4 * cellCount(this.size);
    const steps = sets * (parts * STEPS_A_PART + boxesIn(ships) * STEPS_A_BOX);
    if (ships.length < MAX_CLUSTER) return steps;
    const spans = this.rings.spansOf(ships.map(({ length }) => length));
    const longest = Math.max(...spans);
    if (this.rings.segmentsUpTo(longest) > MAX_SEGMENTS) return Infinity;
    return steps + this.rings.rectanglesFor(spans) * STEPS_A_RECTANGLE + boxesIn(ships) * longest ** 2;
  }

  /** For each ship and each of its boxes, the ways to place the others. The next call overwrites them. */
  count(ships: readonly Squadron[]): Float64Array[] {
    const boxes = ships.map((ship) => ship.boxes);
    this.clusters.count(boxes, this.ways);
    if (ships.length === MAX_CLUSTER) {
      const lengths = ships.map(({ length }) => length);
      this.rings.add(boxes, lengths, this.ways);
    }
    return this.ways;
  }
}

let latest: ClosedForm | undefined;

/** The scratch space costs more to allocate than a late position does to count, so the last one is kept. */
export function closedFormFor({ width, height }: Size, gap: number): ClosedForm {
  if (latest?.size.width !== width || latest.size.height !== height || latest.gap !== gap) {
    latest = new ClosedForm({ width, height }, gap);
  }
  return latest;
}
