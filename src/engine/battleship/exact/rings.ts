import type { Size } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import { bottomOf, leftOf, rightOf, topOf, type Box } from '../evidence/box';

/** The side of a ring that a ship forms. */
const NORTH = 0;
const SOUTH = 1;
const WEST = 2;
const EAST = 3;
const SIDES = 4;

/** Each way to choose the two ships that run across, and the two that run down. */
const PAIRINGS = [
  [0, 1, 2, 3],
  [0, 2, 1, 3],
  [0, 3, 1, 2],
  [1, 2, 0, 3],
  [1, 3, 0, 2],
  [2, 3, 0, 1],
];

/**
 * Four ships can clash in a ring around a rectangle, with no part common to any three. `Clusters` sees
 * only shared parts, so these are counted here, rectangle by rectangle. A segment is a stretch of a
 * rectangle's side; its index is made of its span, its side and its first point.
 */
export class Rings {
  private readonly columns: number;
  private readonly rows: number;
  private readonly points: number;
  /** By ship and segment: how many of the ship's boxes lie along it. */
  private lying: Float64Array[] = [];
  /** By ship and segment: how many ways the other three ships close a ring from it. */
  private closing: Float64Array[] = [];

  constructor(
    { width, height }: Size,
    private readonly gap: number,
  ) {
    this.columns = width + gap;
    this.rows = height + gap;
    this.points = this.columns * this.rows;
  }

  /** How long a side each ship can form. Opposite sides are equal, so the longest ship has some to spare. */
  spansOf(lengths: readonly number[]): number[] {
    const secondLongest = [...lengths].sort((a, b) => b - a)[1];
    return lengths.map((length) => Math.min(length, secondLongest) - 1 + this.gap);
  }

  segmentsUpTo(span: number): number {
    return span * SIDES * this.points;
  }

  rectanglesFor(spans: readonly number[]): number {
    const shapes = ([a, b, c, d]: number[]): number =>
      Math.min(spans[a], spans[b]) * Math.min(spans[c], spans[d]);
    return PAIRINGS.reduce((total, pairing) => total + shapes(pairing), 0) * this.points;
  }

  /** Adds to `ways[ship][box]` the rings that the box is part of. */
  add(ships: readonly (readonly Box[])[], lengths: readonly number[], ways: Float64Array[]): void {
    const spans = this.spansOf(lengths);
    if (spans.includes(0)) return;
    this.clear(spans);
    ships.forEach((boxes, ship) => this.walkSegments(boxes, spans[ship], this.lying[ship], null));
    for (const pairing of PAIRINGS) {
      const [a, b, c, d] = pairing;
      const widest = Math.min(spans[a], spans[b], this.columns - 1);
      const tallest = Math.min(spans[c], spans[d], this.rows - 1);
      for (let width = 1; width <= widest; width++) {
        for (let height = 1; height <= tallest; height++) this.closeRings(a, b, c, d, width, height);
      }
    }
    ships.forEach((boxes, ship) => this.walkSegments(boxes, spans[ship], this.closing[ship], ways[ship]));
  }

  private clear(spans: readonly number[]): void {
    const segments = this.segmentsUpTo(Math.max(...spans));
    if (segments > (this.lying[0]?.length ?? 0)) {
      this.lying = range(spans.length).map(() => new Float64Array(segments));
      this.closing = range(spans.length).map(() => new Float64Array(segments));
    }
    spans.forEach((span, ship) => {
      this.lying[ship].fill(0, 0, this.segmentsUpTo(span));
      this.closing[ship].fill(0, 0, this.segmentsUpTo(span));
    });
  }

  /** Goes along every edge of every box. It adds the table's entries to `sums`, or without them, 1 to each. */
  private walkSegments(
    boxes: readonly Box[],
    longest: number,
    table: Float64Array,
    sums: Float64Array | null,
  ): void {
    const { columns, points, gap } = this;
    for (let box = 0; box < boxes.length; box++) {
      const corner = topOf(boxes[box]) * columns + leftOf(boxes[box]);
      const width = rightOf(boxes[box]) + gap - leftOf(boxes[box]);
      const height = bottomOf(boxes[box]) + gap - topOf(boxes[box]);
      let sum = 0;
      for (let way = 0; way < 2; way++) {
        const across = way === 0;
        const extent = across ? width : height;
        const stride = across ? 1 : columns;
        // A ship forms a ring's side with the edge that faces the ring's inside.
        let near = across ? SOUTH * points + corner : EAST * points + corner;
        let far = across ? NORTH * points + corner + height * columns : WEST * points + corner + width;
        for (let span = 1; span <= extent && span <= longest; span++) {
          for (let offset = (extent - span) * stride; offset >= 0; offset -= stride) {
            if (sums) sum += table[near + offset] + table[far + offset];
            else {
              table[near + offset]++;
              table[far + offset]++;
            }
          }
          near += SIDES * points;
          far += SIDES * points;
        }
      }
      if (sums) sums[box] += sum;
    }
  }

  /** Counts the rings of one shape in which ships a and b run across, and c and d run down. */
  private closeRings(a: number, b: number, c: number, d: number, width: number, height: number): void {
    const { columns, rows, points, lying, closing } = this;
    const lyingA = lying[a];
    const lyingB = lying[b];
    const lyingC = lying[c];
    const lyingD = lying[d];
    const across = this.segmentsUpTo(width - 1);
    const down = this.segmentsUpTo(height - 1);
    for (let row = 0; row < rows - height; row++) {
      for (let corner = row * columns; corner < (row + 1) * columns - width; corner++) {
        const north = across + NORTH * points + corner;
        const south = across + SOUTH * points + corner + height * columns;
        const west = down + WEST * points + corner;
        const east = down + EAST * points + corner + width;
        const pairsAcross = lyingA[north] * lyingB[south] + lyingB[north] * lyingA[south];
        const pairsDown = lyingC[west] * lyingD[east] + lyingD[west] * lyingC[east];
        if (pairsDown !== 0) {
          closing[a][north] += lyingB[south] * pairsDown;
          closing[a][south] += lyingB[north] * pairsDown;
          closing[b][north] += lyingA[south] * pairsDown;
          closing[b][south] += lyingA[north] * pairsDown;
        }
        if (pairsAcross !== 0) {
          closing[c][west] += lyingD[east] * pairsAcross;
          closing[c][east] += lyingD[west] * pairsAcross;
          closing[d][west] += lyingC[east] * pairsAcross;
          closing[d][east] += lyingC[west] * pairsAcross;
        }
      }
    }
  }
}
