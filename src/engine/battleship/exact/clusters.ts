import { cellCount, type Size } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import type { Box } from '../evidence/box';
import { gather, PartGrid, spread, type Corners, type Field } from './partGrid';

export const MAX_CLUSTER = 4;

/** Some of the four ships, one bit each. */
type ShipSet = number;

const SETS = range(1 << MAX_CLUSTER);
const MEMBERS = SETS.map((set) => range(MAX_CLUSTER).filter((ship) => set & (1 << ship)));
/** Each set's members, as sets of one. */
const SINGLES = MEMBERS.map((ships) => ships.map((ship) => 1 << ship));
const SMALLEST_FIRST = SETS.slice(1).sort((a, b) => MEMBERS[a].length - MEMBERS[b].length);

/**
 * Counts the ways to keep up to four ships apart without listing them, by inclusion and exclusion over
 * clusters: sets of ships linked by clashes. docs/odds.md derives the formulas, and uses these names.
 * It misses only four ships that clash in a ring, which `Rings` adds.
 */
export class Clusters {
  private readonly grid: PartGrid;
  private readonly corners: Corners[];
  /** By set: the signed count of its clusters. */
  private readonly total = new Float64Array(SETS.length);
  /** By set and part: the signed count of its clusters, once for each ship that lies on the part. */
  private readonly density: Field[];
  /** By ship, set of others and box: the signed count of the set's clusters that the box rules out. */
  private readonly blocked: Float64Array[][];
  private readonly kernel: Field;
  private readonly table: Field;
  private readonly weights: Float64Array;

  constructor(size: Size, gap: number) {
    const mostBoxes = 2 * cellCount(size);
    this.grid = new PartGrid(size, gap);
    const field = (): Field => new Float64Array(this.grid.area);
    this.corners = range(MAX_CLUSTER).map(() => ({ count: 0, indexes: new Int32Array(4 * mostBoxes) }));
    this.density = SETS.map(field);
    this.blocked = range(MAX_CLUSTER).map((ship) =>
      SETS.map((set) => new Float64Array(set & (1 << ship) ? 0 : mostBoxes)),
    );
    this.kernel = field();
    this.table = field();
    this.weights = new Float64Array(mostBoxes);
  }

  /** Fills `ways[ship][box]` with the number of ways to place the other ships around that box. */
  count(ships: readonly (readonly Box[])[], ways: Float64Array[]): void {
    const fleet = (1 << ships.length) - 1;
    ships.forEach((boxes, ship) => this.grid.locate(boxes, this.corners[ship]));
    for (const set of SMALLEST_FIRST) {
      if (set >= fleet) continue;
      this.findDensity(set);
      this.grid.accumulate(this.kernelOf(set), this.table);
      for (const ship of MEMBERS[fleet - set])
        gather(this.table, this.corners[ship], this.blocked[ship][set]);
    }
    for (const ship of MEMBERS[fleet]) this.findWays(ship, fleet - (1 << ship), ways[ship]);
  }

  private findDensity(set: ShipSet): void {
    const density = this.density[set].fill(0);
    for (const ship of MEMBERS[set]) {
      this.total[set] = spread(density, this.corners[ship], this.clustersThrough(ship, set - (1 << ship)));
    }
    this.grid.settle(density);
  }

  /** For each of the ship's boxes, the signed count of the clusters that it makes with the others. */
  private clustersThrough(ship: number, others: ShipSet): Float64Array {
    const { weights } = this;
    const { count } = this.corners[ship];
    const blocked = this.blocked[ship];
    const singles = SINGLES[others];
    if (singles.length === 0) return weights.fill(1, 0, count);
    const together = blocked[others];
    if (singles.length === 1) {
      for (let box = 0; box < count; box++) weights[box] = -together[box];
    } else {
      const b = blocked[singles[0]];
      const c = blocked[singles[1]];
      for (let box = 0; box < count; box++) weights[box] = b[box] * c[box] - together[box];
    }
    return weights;
  }

  /** The field whose signed sum over a box is what that box rules out. */
  private kernelOf(set: ShipSet): Field {
    const { density, kernel } = this;
    const singles = SINGLES[set];
    const all = density[set];
    if (singles.length === 1) return all;
    const b = density[singles[0]];
    const c = density[singles[1]];
    if (singles.length === 2) {
      for (let part = 0; part < kernel.length; part++) kernel[part] = all[part] + b[part] * c[part];
      return kernel;
    }
    const d = density[singles[2]];
    const cd = density[set - singles[0]];
    const bd = density[set - singles[1]];
    const bc = density[set - singles[2]];
    for (let part = 0; part < kernel.length; part++) {
      kernel[part] =
        all[part] + b[part] * (cd[part] + 2 * c[part] * d[part]) + c[part] * bd[part] + d[part] * bc[part];
    }
    return kernel;
  }

  /** Sums, over each way to split the others into clusters, the product of the clusters left possible. */
  private findWays(ship: number, others: ShipSet, ways: Float64Array): void {
    const { count } = this.corners[ship];
    const possible = this.blocked[ship];
    for (let set = others; set > 0; set = (set - 1) & others)
      subtractFrom(this.total[set], possible[set], count);

    const singles = SINGLES[others];
    const all = possible[others];
    const b = possible[singles[0]];
    if (singles.length === 1) {
      for (let box = 0; box < count; box++) ways[box] = b[box];
      return;
    }
    const c = possible[singles[1]];
    if (singles.length === 2) {
      for (let box = 0; box < count; box++) ways[box] = all[box] + b[box] * c[box];
      return;
    }
    const d = possible[singles[2]];
    const cd = possible[others - singles[0]];
    const bd = possible[others - singles[1]];
    const bc = possible[others - singles[2]];
    for (let box = 0; box < count; box++) {
      ways[box] = all[box] + b[box] * (cd[box] + c[box] * d[box]) + c[box] * bd[box] + d[box] * bc[box];
    }
  }
}

function subtractFrom(total: number, values: Float64Array, count: number): void {
  for (let index = 0; index < count; index++) values[index] = total - values[index];
}
