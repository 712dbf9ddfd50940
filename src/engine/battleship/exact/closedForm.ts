// Counts up to four ships by formula: clusters of clashes, plus rings. Listing their layouts would take
// millions of steps.
import { boxesIn, shipsIn, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import { cellCount, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { Clusters, MAX_CLUSTER } from './clusters';
import { PartGrid, type GridBoxes } from './partGrid';
import { Rings, secondLongest } from './rings';

const STEPS_A_CALL = 1500;
const STEPS_A_PART = 6;
const STEPS_A_BOX = 6;
const STEPS_A_RECTANGLE = 60;

export class ClosedForm {
  private readonly grid: PartGrid;
  private readonly clusters: Clusters;
  private readonly rings: Rings;
  private readonly gridBoxLists: GridBoxes[];
  private readonly ways: Float64Array[];

  constructor(
    readonly size: Size,
    readonly gap: number,
  ) {
    const mostBoxes = 2 * cellCount(size);
    this.grid = new PartGrid(size, gap);
    this.clusters = new Clusters(this.grid, mostBoxes);
    this.rings = new Rings(this.grid);
    this.gridBoxLists = range(MAX_CLUSTER).map(() => ({
      corners: new Int32Array(mostBoxes),
      weights: new Float64Array(mostBoxes),
      acrossCount: 0,
      count: 0,
      long: 0,
    }));
    this.ways = range(MAX_CLUSTER).map(() => new Float64Array(mostBoxes));
  }

  stepsFor(fleet: readonly ShipGroup[]): number {
    const ships = shipsIn(fleet);
    const steps =
      STEPS_A_CALL + (2 ** ships - 2) * (this.grid.area * STEPS_A_PART + boxesIn(fleet) * STEPS_A_BOX);
    if (ships < MAX_CLUSTER) return steps;
    const second = secondLongest(fleet);
    return steps + (second - 1 + this.gap) ** 2 * cellCount(this.size) * STEPS_A_RECTANGLE;
  }

  /**
   * For each group and each of its boxes, the ways to place the other ships, with twins told apart.
   * The next call overwrites them.
   */
  count(fleet: readonly ShipGroup[]): Float64Array[] {
    const { gridBoxLists, ways } = this;
    fleet.forEach((ships, group) => this.grid.locate(ships, gridBoxLists[group]));
    this.clusters.count(fleet, gridBoxLists, ways);
    if (shipsIn(fleet) === MAX_CLUSTER) this.rings.add(fleet, gridBoxLists, ways);
    return ways;
  }
}

/** By gap. */
const latest: ClosedForm[] = [];

/** The scratch space costs more to allocate than a late position does to count, so the last one is kept. */
export function closedFormFor({ width, height }: Size, gap: number): ClosedForm {
  const size = latest[gap]?.size;
  if (size?.width !== width || size.height !== height) latest[gap] = new ClosedForm({ width, height }, gap);
  return latest[gap];
}
