import { range } from '../../../lib/lists';
import type { Squadron } from '../evidence/puzzle';
import type { Field, Footing, PartGrid } from './partGrid';
import { MAX_CLUSTER, setsOf, type ShipSet } from './shipSets';

const SET_IDS = range(2 ** MAX_CLUSTER);

/**
 * Counts the ways to keep up to four ships apart without listing them, by inclusion and exclusion over
 * clusters: sets of ships linked by clashes. docs/engine.md gives the formulas under the same names.
 * It misses only four ships that clash in a ring, which `Rings` adds.
 */
export class Clusters {
  private footings: readonly Footing[] = [];
  /** By set: the signed count of its clusters. */
  private readonly total = new Float64Array(SET_IDS.length);
  /** By set and part: the signed count of its clusters, once for each ship that lies on the part. */
  private readonly density: Field[];
  /** By squadron, set and box: the signed count of the set's clusters that the box rules out. */
  private readonly blocked: Int32Array[][];
  private readonly kernel: Field;
  private readonly weights: Int32Array;

  constructor(
    private readonly grid: PartGrid,
    mostBoxes: number,
  ) {
    const perBox = (): Int32Array => new Int32Array(mostBoxes);
    this.density = SET_IDS.map(() => new Int32Array(this.grid.area));
    this.blocked = range(MAX_CLUSTER).map(() => SET_IDS.map(perBox));
    this.kernel = new Int32Array(this.grid.area);
    this.weights = perBox();
  }

  /** Fills `ways[squadron][box]` with the number of ways to place the other ships around that box. */
  count(fleet: readonly Squadron[], footings: readonly Footing[], ways: Float64Array[]): void {
    const { grid } = this;
    const sets = setsOf(fleet);
    this.footings = footings;
    for (let id = 1; id < sets.length - 1; id++) {
      this.findDensity(sets[id], sets);
      grid.accumulate(this.kernelOf(sets[id]));
      for (const squadron of sets[id].outsiders) grid.gather(footings[squadron], this.blocked[squadron][id]);
    }
    for (const { squadron, without } of sets[sets.length - 1].squadrons) {
      this.findWays(squadron, sets[without], ways[squadron]);
    }
  }

  private findDensity({ id, squadrons }: ShipSet, sets: ShipSet[]): void {
    const density = this.density[id].fill(0);
    for (const { squadron, ships, without } of squadrons) {
      const weights = this.clustersThrough(squadron, sets[without], ships);
      this.total[id] = this.grid.spread(density, this.footings[squadron], weights) / ships;
    }
    this.grid.settle(density);
  }

  /** For each box, the signed count of the clusters that it makes with the others, times `ships`. */
  private clustersThrough(squadron: number, { id, members }: ShipSet, ships: number): Int32Array {
    const { weights } = this;
    const { count } = this.footings[squadron];
    if (members.length === 0) return weights.fill(ships, 0, count);
    const blocked = this.blocked[squadron];
    const all = blocked[id];
    if (members.length === 1) {
      for (let box = 0; box < count; box++) weights[box] = Math.imul(-ships, all[box]);
      return weights;
    }
    const b = blocked[members[0].alone];
    const c = blocked[members[1].alone];
    for (let box = 0; box < count; box++)
      weights[box] = Math.imul(ships, Math.imul(b[box], c[box]) - all[box]);
    return weights;
  }

  /** The field whose signed sum over a box is what that box rules out. */
  private kernelOf({ id, members }: ShipSet): Field {
    const { density, kernel } = this;
    const { area } = this.grid;
    const all = density[id];
    if (members.length === 1) return all;
    const b = density[members[0].alone];
    const c = density[members[1].alone];
    if (members.length === 2) {
      for (let part = 0; part < area; part++) kernel[part] = all[part] + Math.imul(b[part], c[part]);
      return kernel;
    }
    const d = density[members[2].alone];
    const cd = density[members[0].without];
    const bd = density[members[1].without];
    const bc = density[members[2].without];
    for (let part = 0; part < area; part++) {
      kernel[part] =
        all[part] +
        Math.imul(b[part], cd[part] + 2 * Math.imul(c[part], d[part])) +
        Math.imul(c[part], bd[part]) +
        Math.imul(d[part], bc[part]);
    }
    return kernel;
  }

  /** Sums, over each way to split the others into clusters, the product of the clusters left possible. */
  private findWays(squadron: number, { id, members }: ShipSet, ways: Float64Array): void {
    const { total } = this;
    const { count } = this.footings[squadron];
    const blocked = this.blocked[squadron];
    const all = blocked[id];
    const b = blocked[members[0].alone];
    const bTotal = total[members[0].alone];
    if (members.length === 1) {
      for (let box = 0; box < count; box++) ways[box] = bTotal - b[box];
      return;
    }
    const c = blocked[members[1].alone];
    const cTotal = total[members[1].alone];
    const allTotal = total[id];
    if (members.length === 2) {
      for (let box = 0; box < count; box++) {
        ways[box] = allTotal - all[box] + (bTotal - b[box]) * (cTotal - c[box]);
      }
      return;
    }
    const d = blocked[members[2].alone];
    const dTotal = total[members[2].alone];
    const cd = blocked[members[0].without];
    const cdTotal = total[members[0].without];
    const bd = blocked[members[1].without];
    const bdTotal = total[members[1].without];
    const bc = blocked[members[2].without];
    const bcTotal = total[members[2].without];
    for (let box = 0; box < count; box++) {
      const cLeft = cTotal - c[box];
      const dLeft = dTotal - d[box];
      ways[box] =
        allTotal -
        all[box] +
        (bTotal - b[box]) * (cdTotal - cd[box] + cLeft * dLeft) +
        cLeft * (bdTotal - bd[box]) +
        dLeft * (bcTotal - bc[box]);
    }
  }
}
