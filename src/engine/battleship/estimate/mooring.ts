import { cellCount, type Cell } from '../../../lib/coordinates';
import { NO_SHIP } from '../../../rules/battleship/gameIndex';
import { bottomOf, leftOf, rightOf, topOf, type Box } from '../evidence/box';
import { gapOf } from '../evidence/chart';
import type { Posting } from '../evidence/postings';
import type { Puzzle, Squadron } from '../evidence/puzzle';

/**
 * One guess at the whole layout, changed in place. Where ships may not touch, each takes an extra row and
 * column, so that under either rule a ship fits where nothing is taken.
 */
export class Mooring {
  /** By ship. A ship that is cast off keeps its last box and posting. */
  readonly squadrons: Squadron[];
  readonly boxes: Int32Array;
  readonly postings: (Posting | null)[];
  readonly isMoored: Uint8Array;
  /** Ships that `fits` takes no notice of. */
  readonly isLifted: Uint8Array;
  /** By cell: the ship that covers the hit there. */
  private readonly coverers: Int8Array;
  private readonly owners: Int8Array;
  private readonly columns: number;
  private readonly gap: number;

  constructor({ chart: { rules }, squadrons }: Puzzle) {
    this.squadrons = squadrons.flatMap((squadron) => Array<Squadron>(squadron.count).fill(squadron));
    this.boxes = new Int32Array(this.squadrons.length);
    this.postings = this.squadrons.map(() => null);
    this.isMoored = new Uint8Array(this.squadrons.length);
    this.isLifted = new Uint8Array(this.squadrons.length);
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

  moor(ship: number, box: Box, posting: Posting | null): void {
    this.boxes[ship] = box;
    this.postings[ship] = posting;
    this.isMoored[ship] = 1;
    this.paint(ship, ship);
  }

  castOff(ship: number): void {
    if (this.isMoored[ship]) this.paint(ship, NO_SHIP);
    this.isMoored[ship] = 0;
  }

  private paint(ship: number, owner: number): void {
    const { owners, columns, gap } = this;
    const box = this.boxes[ship];
    for (let row = topOf(box); row <= bottomOf(box) + gap; row++) {
      const last = row * columns + rightOf(box) + gap;
      for (let place = row * columns + leftOf(box); place <= last; place++) owners[place] = owner;
    }
    const posting = this.postings[ship];
    if (posting) for (const hit of posting.hits) this.coverers[hit] = owner;
  }
}
