// Four ships can clash in a ring around a rectangle, with no part common to any three. `Clusters` sees
// only shared parts, so rings are counted here, rectangle by rectangle.
//
// The tables are by segment, which is one side of some rectangle. They have a layer for each span, laid
// out like the grid of parts, so that each point has room for the four sides that may start at it.
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import { range } from '@/lib/lists';
import { MAX_CLUSTER, setsOf, type ShipSet } from './clusters';
import type { GridBoxes, PartGrid } from './partGrid';

/** The length of the fleet's second longest ship. */
export function secondLongest(fleet: readonly ShipGroup[]): number {
  let longest = 0;
  let second = 0;
  for (const { length, count } of fleet) {
    second = Math.max(second, count > 1 ? length : Math.min(length, longest));
    longest = Math.max(longest, length);
  }
  return second;
}

const shorterSpan = ({ members }: ShipSet, spans: Int32Array): number =>
  Math.min(spans[members[0].group], spans[members[1].group]);

export class Rings {
  /** By group and segment: the weight of its boxes that lie along it. */
  private lying: Float64Array[] = [];
  /** By group and segment: how many ways the other three ships close a ring from it. */
  private closing: Float64Array[] = [];
  /** From a side to the room for the side opposite. Ships that may touch have no thickness, so need none. */
  private readonly opposite: number;
  /** By group: the longest side that one of its ships can form. */
  private readonly spans = new Int32Array(MAX_CLUSTER);
  private readonly segmentsByShape = new Map<number, Int32Array>();

  constructor(private readonly grid: PartGrid) {
    this.opposite = grid.gap * grid.columns;
  }

  /** Adds to `ways[group][box]` the rings that the box is part of. The fleet has four ships. */
  add(fleet: readonly ShipGroup[], gridBoxLists: readonly GridBoxes[], ways: Float64Array[]): void {
    const { gap, columns, area } = this.grid;
    // Opposite sides are equal, so no side is longer than the second longest ship.
    const second = secondLongest(fleet);
    const { spans } = this;
    if (gap === 0 && fleet.some(({ length }) => length === 1)) return;
    this.makeRoom(second - 1 + gap);
    for (let group = 0; group < fleet.length; group++) {
      spans[group] = Math.min(fleet[group].length, second) - 1 + gap;
      this.lying[group].fill(0, 0, spans[group] * area);
      this.closing[group].fill(0, 0, spans[group] * area);
      this.tabulate(gridBoxLists[group], spans[group], this.lying[group]);
    }

    const sets = setsOf(fleet);
    for (const across of sets) {
      if (across.members.length !== 2) continue;
      const down = sets[sets.length - 1 - across.id];
      const widest = Math.min(shorterSpan(across, spans), columns / 2 - 1);
      const tallest = Math.min(shorterSpan(down, spans), area / columns / 2 - 1);
      for (let width = 1; width <= widest; width++) {
        for (let height = 1; height <= tallest; height++) this.closeRings(across, down, width, height);
      }
    }
    fleet.forEach(({ count }, group) =>
      this.credit(gridBoxLists[group], spans[group], this.closing[group], count, ways[group]),
    );
  }

  private makeRoom(longestSpan: number): void {
    const segments = longestSpan * this.grid.area;
    if (segments <= (this.lying[0]?.length ?? 0)) return;
    this.lying = range(MAX_CLUSTER).map(() => new Float64Array(segments));
    this.closing = range(MAX_CLUSTER).map(() => new Float64Array(segments));
  }

  private segmentsOf(width: number, height: number, longest: number): Int32Array {
    const shape = (width << 16) | (height << 8) | longest;
    const segments = this.segmentsByShape.get(shape) ?? this.listSegments(width, height, longest);
    this.segmentsByShape.set(shape, segments);
    return segments;
  }

  /** The segments along the edges of a box so many parts wide and high, from its top-left corner. */
  private listSegments(width: number, height: number, longest: number): Int32Array {
    const { area, columns } = this.grid;
    const { opposite } = this;
    const segments: number[] = [];
    for (let span = 1, layer = 0; span <= longest; span++, layer += area) {
      // A ship forms a ring's side with the edge that faces the ring's inside.
      for (let x = 0; x + 2 * span < width; x += 2) {
        segments.push(layer + x + (height - 1) * columns);
        if (opposite) segments.push(layer + x + opposite);
      }
      for (let y = 0; y + 2 * span < height; y += 2) {
        segments.push(layer + y * columns + 1 + (width - 1));
        if (opposite) segments.push(layer + y * columns + 1 + opposite);
      }
    }
    return Int32Array.from(segments);
  }

  private tabulate(
    { corners, weights, acrossCount, count, long }: GridBoxes,
    longest: number,
    lying: Float64Array,
  ): void {
    const { thick } = this.grid;
    markSegments(lying, this.segmentsOf(long, thick, longest), corners, weights, 0, acrossCount);
    markSegments(lying, this.segmentsOf(thick, long, longest), corners, weights, acrossCount, count);
  }

  private credit(
    { corners, acrossCount, count, long }: GridBoxes,
    longest: number,
    closing: Float64Array,
    twins: number,
    ways: Float64Array,
  ): void {
    const { thick } = this.grid;
    sumSegments(closing, this.segmentsOf(long, thick, longest), corners, 0, acrossCount, twins, ways);
    sumSegments(closing, this.segmentsOf(thick, long, longest), corners, acrossCount, count, twins, ways);
  }

  /** Counts the rings of one shape in which ships a and b run across, and c and d run down. */
  private closeRings(across: ShipSet, down: ShipSet, width: number, height: number): void {
    const { area, columns } = this.grid;
    const { choices } = across;
    const { lying, closing } = this;
    const a = lying[across.members[0].group];
    const b = lying[across.members[1].group];
    const c = lying[down.members[0].group];
    const d = lying[down.members[1].group];
    const closingA = closing[across.members[0].group];
    const closingB = closing[across.members[1].group];
    const closingC = closing[down.members[0].group];
    const closingD = closing[down.members[1].group];
    const toNorth = (width - 1) * area;
    const toSouth = toNorth + 2 * height * columns + this.opposite;
    const toWest = (height - 1) * area + 1;
    const toEast = toWest + 2 * width + this.opposite;

    for (let row = 0; row < area - 2 * height * columns; row += 2 * columns) {
      for (let corner = row; corner < row + columns - 2 * width; corner += 2) {
        const north = corner + toNorth;
        const south = corner + toSouth;
        const pairsAcross = (a[north] * b[south] + b[north] * a[south]) * choices;
        const west = corner + toWest;
        const east = corner + toEast;
        const pairsDown = (c[west] * d[east] + d[west] * c[east]) * choices;
        if (pairsDown !== 0) {
          closingA[north] += b[south] * pairsDown;
          closingA[south] += b[north] * pairsDown;
          closingB[north] += a[south] * pairsDown;
          closingB[south] += a[north] * pairsDown;
        }
        if (pairsAcross !== 0) {
          closingC[west] += d[east] * pairsAcross;
          closingC[east] += d[west] * pairsAcross;
          closingD[west] += c[east] * pairsAcross;
          closingD[east] += c[west] * pairsAcross;
        }
      }
    }
  }
}

function markSegments(
  table: Float64Array,
  segments: Int32Array,
  corners: Int32Array,
  weights: Float64Array,
  from: number,
  to: number,
): void {
  for (let index = 0; index < segments.length; index++) {
    const segment = segments[index];
    for (let box = from; box < to; box++) table[corners[box] + segment] += weights[box];
  }
}

function sumSegments(
  table: Float64Array,
  segments: Int32Array,
  corners: Int32Array,
  from: number,
  to: number,
  divisor: number,
  sums: Float64Array,
): void {
  for (let box = from; box < to; box++) {
    let sum = 0;
    for (let index = 0; index < segments.length; index++) sum += table[corners[box] + segments[index]];
    sums[box] += sum / divisor;
  }
}
