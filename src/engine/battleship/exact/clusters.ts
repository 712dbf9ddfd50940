// Counts the ways to keep up to four ships apart without listing them, by inclusion and exclusion over
// clusters: sets of ships linked by clashes. docs/developers/engine.md gives the formulas under the same names.
// It misses only four ships that clash in a ring, which `Rings` adds.
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import { range } from '@/lib/lists';
import type { GridBoxes, PartGrid, PartValues } from './partGrid';

export const MAX_CLUSTER = 4;

const BINOMIALS = [[1], [1, 1], [1, 2, 1], [1, 3, 3, 1], [1, 4, 6, 4, 1]];

/** Some of a fleet's ships. Twins are alike, so a set says only how many it has of each group. */
export interface ShipSet {
  /** Below 2 ** MAX_CLUSTER. */
  id: number;
  /** One entry a ship: its group's place in the fleet, the set of it alone, and the set without it. */
  members: { group: number; alone: number; without: number }[];
  /** The same, one entry a group, with how many of its ships the set has. */
  groups: { group: number; ships: number; without: number }[];
  /** The groups with a ship that is not in the set. */
  outsiders: number[];
  /** The ways to pick the set when twins are told apart. */
  choices: number;
}

function listSets(counts: readonly number[]): ShipSet[] {
  // An id has a digit for each group, so every set comes after its subsets.
  const units = range(counts.length + 1).map((end) =>
    counts.slice(0, end).reduce((unit, count) => unit * (count + 1), 1),
  );
  return range(units[counts.length]).map((id) => {
    const held = counts.map((count, group) => Math.floor(id / units[group]) % (count + 1));
    const groups = held
      .map((ships, group) => ({ group, ships, without: id - units[group] }))
      .filter(({ ships }) => ships > 0);
    const members = groups.flatMap(({ group, ships, without }) =>
      range(ships).map(() => ({ group, alone: units[group], without })),
    );
    const outsiders = range(counts.length).filter((group) => held[group] < counts[group]);
    const choices = held.reduce((all, ships, group) => all * BINOMIALS[counts[group]][ships], 1);
    return { id, members, groups, outsiders, choices };
  });
}

const setsByShape = new Map<number, ShipSet[]>();

/** Every set of the fleet's ships by its id, from none to all. */
export function setsOf(fleet: readonly ShipGroup[]): ShipSet[] {
  const shape = fleet.reduce((digits, { count }) => digits * (MAX_CLUSTER + 1) + count, 0);
  const sets = setsByShape.get(shape) ?? listSets(fleet.map(({ count }) => count));
  setsByShape.set(shape, sets);
  return sets;
}

/** Fills `ways` for so many boxes of one ship, from the other ships' totals and what each box rules out. */
type FindWays = (
  others: ShipSet,
  total: Float64Array,
  blocked: Float64Array[],
  boxes: number,
  ways: Float64Array,
) => void;

/**
 * Among one, two and three other ships. Each sums, over the ways to split those into clusters, the product of the
 * clusters left possible.
 */
const WAYS_AMONG: FindWays[] = [
  ({ id }, total, blocked, boxes, ways) => {
    for (let box = 0; box < boxes; box++) ways[box] = total[id] - blocked[id][box];
  },
  ({ id, members: [b, c] }, total, blocked, boxes, ways) => {
    const all = blocked[id];
    const bBlocked = blocked[b.alone];
    const cBlocked = blocked[c.alone];
    for (let box = 0; box < boxes; box++) {
      ways[box] = total[id] - all[box] + (total[b.alone] - bBlocked[box]) * (total[c.alone] - cBlocked[box]);
    }
  },
  ({ id, members }, total, blocked, boxes, ways) => {
    const all = blocked[id];
    const allTotal = total[id];
    const b = blocked[members[0].alone];
    const bTotal = total[members[0].alone];
    const c = blocked[members[1].alone];
    const cTotal = total[members[1].alone];
    const d = blocked[members[2].alone];
    const dTotal = total[members[2].alone];
    const cd = blocked[members[0].without];
    const cdTotal = total[members[0].without];
    const bd = blocked[members[1].without];
    const bdTotal = total[members[1].without];
    const bc = blocked[members[2].without];
    const bcTotal = total[members[2].without];
    for (let box = 0; box < boxes; box++) {
      const cLeft = cTotal - c[box];
      const dLeft = dTotal - d[box];
      ways[box] =
        allTotal -
        all[box] +
        (bTotal - b[box]) * (cdTotal - cd[box] + cLeft * dLeft) +
        cLeft * (bdTotal - bd[box]) +
        dLeft * (bcTotal - bc[box]);
    }
  },
];

const SET_IDS = range(2 ** MAX_CLUSTER);

export class Clusters {
  private gridBoxLists: readonly GridBoxes[] = [];
  /** By set: the signed count of its clusters. */
  private readonly total = new Float64Array(SET_IDS.length);
  /** By set and part: the signed count of its clusters, once for each ship that lies on the part. */
  private readonly density: PartValues[];
  /** By group, set and box: the signed count of the set's clusters that the box rules out. */
  private readonly blocked: Float64Array[][];
  private readonly kernel: PartValues;
  private readonly weights: Float64Array;

  constructor(
    private readonly grid: PartGrid,
    mostBoxes: number,
  ) {
    const perBox = (): Float64Array => new Float64Array(mostBoxes);
    this.density = SET_IDS.map(() => new Float64Array(this.grid.area));
    this.blocked = range(MAX_CLUSTER).map(() => SET_IDS.map(perBox));
    this.kernel = new Float64Array(this.grid.area);
    this.weights = perBox();
  }

  /** Fills `ways[group][box]` with the number of ways to place the other ships around that box. */
  count(fleet: readonly ShipGroup[], gridBoxLists: readonly GridBoxes[], ways: Float64Array[]): void {
    const { grid } = this;
    const sets = setsOf(fleet);
    this.gridBoxLists = gridBoxLists;
    for (let id = 1; id < sets.length - 1; id++) {
      this.findDensity(sets[id], sets);
      grid.accumulate(this.kernelOf(sets[id]));
      for (const group of sets[id].outsiders) grid.gather(gridBoxLists[group], this.blocked[group][id]);
    }
    for (const { group, without } of sets[sets.length - 1].groups) {
      const others = sets[without];
      const findWays = WAYS_AMONG[others.members.length - 1];
      findWays(others, this.total, this.blocked[group], gridBoxLists[group].count, ways[group]);
    }
  }

  private findDensity({ id, groups }: ShipSet, sets: ShipSet[]): void {
    const density = this.density[id].fill(0);
    for (const { group, ships, without } of groups) {
      const weights = this.clustersThrough(group, sets[without], ships);
      this.total[id] = this.grid.spread(density, this.gridBoxLists[group], weights) / ships;
    }
    this.grid.settle(density);
  }

  /** For each box, the signed count of the clusters that it makes with the others, times `ships`. */
  private clustersThrough(group: number, { id, members }: ShipSet, ships: number): Float64Array {
    const { weights } = this;
    const { count, weights: own } = this.gridBoxLists[group];
    if (members.length === 0) return own;
    const blocked = this.blocked[group];
    const all = blocked[id];
    if (members.length === 1) {
      for (let box = 0; box < count; box++) weights[box] = -ships * own[box] * all[box];
      return weights;
    }
    const b = blocked[members[0].alone];
    const c = blocked[members[1].alone];
    for (let box = 0; box < count; box++) weights[box] = ships * own[box] * (b[box] * c[box] - all[box]);
    return weights;
  }

  /** The field whose signed sum over a box is what that box rules out. */
  private kernelOf({ id, members }: ShipSet): PartValues {
    const { density, kernel } = this;
    const { area } = this.grid;
    const all = density[id];
    if (members.length === 1) return all;
    const b = density[members[0].alone];
    const c = density[members[1].alone];
    if (members.length === 2) {
      for (let part = 0; part < area; part++) kernel[part] = all[part] + b[part] * c[part];
      return kernel;
    }
    const d = density[members[2].alone];
    const cd = density[members[0].without];
    const bd = density[members[1].without];
    const bc = density[members[2].without];
    for (let part = 0; part < area; part++) {
      kernel[part] =
        all[part] + b[part] * (cd[part] + 2 * c[part] * d[part]) + c[part] * bd[part] + d[part] * bc[part];
    }
    return kernel;
  }
}
