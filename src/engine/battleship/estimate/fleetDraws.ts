// Draws a fleet's layouts by sequential importance sampling: each ship takes one of the boxes still free, and
// the layout is weighted by how many there were to choose from. The free boxes are a set of bits, so placing
// a ship rules out 32 at a time.
import { bottomOf, leftOf, rightOf, topOf, type Box } from '@/engine/battleship/evidence/box';
import { shipsIn, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import type { Size } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import type { Random } from '@/lib/random';

const WORD = 32;
const STEPS_A_SHIP = 50;
const STEPS_A_WORD = 1;
const STEPS_A_TABLE_WORD = 8;
const STEPS_TO_START = 20_000;

const wordsFor = ({ boxes }: ShipGroup): number => Math.ceil(boxes.length / WORD);

export const stepsToPrepare = (fleet: readonly ShipGroup[]): number =>
  STEPS_TO_START + sum(fleet.map(wordsFor)) ** 2 * WORD * STEPS_A_TABLE_WORD;

export const stepsToDraw = (fleet: readonly ShipGroup[]): number =>
  shipsIn(fleet) * (STEPS_A_SHIP + sum(fleet.map(wordsFor)) * STEPS_A_WORD);

function bitCount(word: number): number {
  const pairs = (word - ((word >>> 1) & 0x55555555)) | 0;
  const fours = (pairs & 0x33333333) + ((pairs >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}

/** For each of so many columns or rows in turn, the set of the boxes whose own line is no later. */
function setsUpTo(boxes: Int32Array, lines: number, lineOf: (box: Box) => number): Int32Array {
  const words = boxes.length / WORD;
  const sets = new Int32Array(lines * words);
  for (let bit = 0; bit < boxes.length; bit++) {
    const line = Math.max(0, lineOf(boxes[bit]));
    if (line < lines) sets[line * words + (bit >> 5)] |= 1 << bit;
  }
  for (let word = words; word < sets.length; word++) sets[word] |= sets[word - words];
  return sets;
}

/** For each box in turn, the set of those that it leaves free: all but those whose room overlaps it both ways. */
function setsLeftFree({ width, height }: Size, gap: number, boxes: Int32Array): Int32Array {
  const words = boxes.length / WORD;
  const begunByColumn = setsUpTo(boxes, width, (box) => leftOf(box) - gap);
  const overByColumn = setsUpTo(boxes, width, (box) => rightOf(box) + gap + 1);
  const begunByRow = setsUpTo(boxes, height, (box) => topOf(box) - gap);
  const overByRow = setsUpTo(boxes, height, (box) => bottomOf(box) + gap + 1);
  const sets = new Int32Array(boxes.length * words);
  for (let bit = 0; bit < boxes.length; bit++) {
    const box = boxes[bit];
    for (let word = 0; word < words; word++) {
      const begun = begunByColumn[rightOf(box) * words + word] & begunByRow[bottomOf(box) * words + word];
      const over = overByColumn[leftOf(box) * words + word] | overByRow[topOf(box) * words + word];
      sets[bit * words + word] = ~begun | over;
    }
  }
  return sets;
}

export class FleetDraws {
  draws = 0;
  /** The sums of the draws' weights and of their squares. A weight is 1 where no ship was in another's way. */
  total = 0;
  totalOfSquares = 0;

  /** By group, with one more to end the last: where its boxes start in a set. */
  private readonly firstWords = [0];
  private readonly all: Int32Array;
  private readonly free: Int32Array;
  private readonly leftFree: Int32Array;
  /** By bit. */
  private readonly weights: Float64Array;
  /** By ship: the bit of its box. */
  private readonly drawn: Int32Array;

  /** The ships are placed in the fleet's order. */
  constructor(
    size: Size,
    gap: number,
    readonly fleet: readonly ShipGroup[],
  ) {
    fleet.forEach((ships, group) => this.firstWords.push(this.firstWords[group] + wordsFor(ships)));
    const words = this.firstWords[fleet.length];
    const boxes = new Int32Array(words * WORD);
    this.all = new Int32Array(words);
    fleet.forEach((ships, group) => {
      const first = this.firstWords[group] * WORD;
      boxes.set(ships.boxes, first);
      for (let bit = first; bit < first + ships.boxes.length; bit++) this.all[bit >> 5] |= 1 << bit;
    });
    this.free = new Int32Array(words);
    this.leftFree = setsLeftFree(size, gap, boxes);
    this.weights = new Float64Array(boxes.length);
    this.drawn = new Int32Array(shipsIn(fleet));
  }

  /** By box of the group: the total weight of the draws that used it. */
  weightsOf(group: number): Float64Array {
    return this.weights.subarray(this.firstWords[group] * WORD);
  }

  draw(times: number, random: Random): void {
    const { drawn, weights } = this;
    this.draws += times;
    for (let time = 0; time < times; time++) {
      const weight = this.drawOne(random);
      this.total += weight;
      this.totalOfSquares += weight * weight;
      for (let ship = 0; ship < drawn.length; ship++) weights[drawn[ship]] += weight;
    }
  }

  /** Fills `drawn`, and returns its weight: 0 if some ship was left with no room. */
  private drawOne(random: Random): number {
    const { fleet, firstWords, all, free, leftFree, drawn } = this;
    const words = free.length;
    for (let word = 0; word < words; word++) free[word] = all[word];
    let weight = 1;
    for (let group = 0, ship = 0; group < fleet.length; group++) {
      const from = firstWords[group];
      const to = firstWords[group + 1];
      const { count, boxes } = fleet[group];
      for (let twin = 1; twin <= count; twin++) {
        let choices = 0;
        for (let word = from; word < to; word++) choices += bitCount(free[word]);
        if (choices === 0) return 0;
        weight *= choices / boxes.length;
        // Trying boxes until one is free is quicker than counting along to the one that was drawn.
        let bit: number;
        do bit = from * WORD + ((random() * boxes.length) | 0);
        while ((free[bit >> 5] & (1 << bit)) === 0);
        drawn[ship++] = bit;
        for (let word = twin < count ? from : to; word < words; word++)
          free[word] &= leftFree[bit * words + word];
      }
    }
    return weight;
  }
}
