import { cellCount, type Cell } from '../../../lib/coordinates';
import { pick, randomBelow, type Random } from '../../../lib/random';
import { clash } from '../evidence/box';
import { gapOf } from '../evidence/chart';
import type { Posting, Postings } from '../evidence/postings';
import type { Puzzle } from '../evidence/puzzle';
import type { Mooring } from './mooring';

const GROUP_SIZES = [1, 2, 2, 2, 2, 2, 2, 3];
const MAX_GROUP = 3;
const NONE = -1;
const NO_POSTINGS: Posting[] = [];

/**
 * The move that lets a walk change which ship covers which hit. It lifts the ship on some hit with a few
 * others, and shares their hits out among them afresh, always taking the first hit still bare. The
 * product of the choices open at each step (the Rosenbluth weight) decides whether the new sharing stands.
 */
export class Regrouping {
  /** The proposal, by member of the group. */
  size = 0;
  readonly ships = new Int32Array(MAX_GROUP);
  readonly boxes = new Int32Array(MAX_GROUP);
  readonly postings: (Posting | null)[] = Array(MAX_GROUP).fill(null);
  /** Hits and postings looked at, for the caller to charge. */
  work = 0;

  private readonly isBare: Uint8Array;
  /** By squadron: its postings by their first hit. */
  private readonly options: Map<Cell, Posting[]>[];
  private readonly gap: number;

  constructor(
    private readonly puzzle: Puzzle,
    private readonly all: Postings,
    private readonly mooring: Mooring,
    private readonly random: Random,
  ) {
    this.isBare = new Uint8Array(cellCount(puzzle.chart.rules));
    this.gap = gapOf(puzzle.chart.rules);
    this.options = puzzle.squadrons.map(() => new Map());
    for (const [hit, postings] of all.startingAt) {
      for (const posting of postings) {
        const own = this.options[posting.ship.id];
        own.set(hit, [...(own.get(hit) ?? []), posting]);
      }
    }
  }

  /** Draws a proposal, and says whether it is accepted. The mooring is left as it was. */
  propose(): boolean {
    const { mooring, ships } = this;
    this.pickGroup();
    const oldWeight = this.shareOut(false);
    const isFavoured = this.shareOut(true) > oldWeight * this.random();
    for (let member = 0; member < this.size; member++) {
      this.mark(mooring.postings[ships[member]], 0);
      mooring.isLifted[ships[member]] = 1;
    }
    const isAccepted = isFavoured && this.drawBoxes();
    for (let member = 0; member < this.size; member++) mooring.isLifted[ships[member]] = 0;
    return isAccepted;
  }

  private pickGroup(): void {
    const { mooring, random, ships } = this;
    const size = Math.min(pick(random, GROUP_SIZES), mooring.boxes.length);
    ships[0] = mooring.covererOf(pick(random, this.puzzle.hits));
    for (this.size = 1; this.size < size;) {
      const ship = randomBelow(random, mooring.boxes.length);
      if (ship !== ships[0] && ship !== ships[this.size - 1]) ships[this.size++] = ship;
    }
  }

  /** Covers the group's hits, at random or as they are covered now, and returns the weight of doing so. */
  private shareOut(atRandom: boolean): number {
    const { mooring, ships, postings } = this;
    for (let member = 0; member < this.size; member++) {
      this.mark(mooring.postings[ships[member]], 1);
      postings[member] = null;
    }
    let weight = 1;
    for (let hit = this.firstBareHit(); hit !== NONE; hit = this.firstBareHit()) {
      const total = this.weighOptions(hit, Infinity);
      if (total === 0) return 0;
      weight *= total;
      if (atRandom) this.weighOptions(hit, total * this.random());
      else this.post(ships.indexOf(mooring.covererOf(hit)), mooring.postings[mooring.covererOf(hit)]);
    }
    return weight;
  }

  private firstBareHit(): Cell {
    let first = NONE;
    for (let member = 0; member < this.size; member++) {
      const posting = this.mooring.postings[this.ships[member]];
      if (!posting) continue;
      for (const hit of posting.hits) if (this.isBare[hit] && (first === NONE || hit < first)) first = hit;
    }
    return first;
  }

  /** Adds up the ways for an idle member to cover the hit, and posts the one at which the sum passes `drawn`. */
  private weighOptions(hit: Cell, drawn: number): number {
    let total = 0;
    for (let member = 0; member < this.size; member++) {
      if (this.postings[member]) continue;
      const { id } = this.mooring.squadrons[this.ships[member]];
      // A ship that is posted gives up its choice of all the boxes that cover no hit.
      const appeal = 1 / Math.max(1, this.all.clear[id].length);
      for (const posting of this.options[id].get(hit) ?? NO_POSTINGS) {
        if (!this.isAllBare(posting)) continue;
        total += posting.ship.boxes.length * appeal;
        if (total <= drawn) continue;
        this.post(member, posting);
        return total;
      }
    }
    return total;
  }

  private isAllBare({ hits }: Posting): boolean {
    this.work++;
    for (const hit of hits) if (!this.isBare[hit]) return false;
    return true;
  }

  private post(member: number, posting: Posting | null): void {
    this.postings[member] = posting;
    this.mark(posting, 0);
  }

  private mark(posting: Posting | null, isBare: 0 | 1): void {
    if (!posting) return;
    this.work += posting.hits.length;
    for (const hit of posting.hits) this.isBare[hit] = isBare;
  }

  /** Draws a box for each member, and says whether they all fit. */
  private drawBoxes(): boolean {
    const { mooring, ships, boxes } = this;
    for (let member = 0; member < this.size; member++) {
      const options =
        this.postings[member]?.ship.boxes ?? this.all.clear[mooring.squadrons[ships[member]].id];
      if (options.length === 0) return false;
      boxes[member] = pick(this.random, options);
      if (!mooring.fits(ships[member], boxes[member])) return false;
      for (let other = 0; other < member; other++)
        if (clash(boxes[member], boxes[other], this.gap)) return false;
    }
    return true;
  }
}
