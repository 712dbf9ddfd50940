import type { Announce } from '../../../rules/battleship/types';
import { NO_HULL, type Layouts } from './listLayouts';
import { NO_SHOT, type PlainStrategy } from './plainStrategy';

const MISS = 0;
const HIT = 1;

/**
 * Plays a plain strategy to the end in every layout at once. A shot splits the layouts by the answer that
 * each would give, and each part is played on by itself. A part is a stretch of `order`.
 */
export class Playout {
  private readonly order: Int32Array;
  /** By layout: its answer to the shot being split on. */
  private readonly answers: Int32Array;
  private readonly isFired: Uint8Array;
  private readonly fired: number[] = [];
  /** By depth and target: the layouts of the part being played that have a ship there. */
  private readonly tallies: Int32Array[] = [];

  constructor(
    private readonly layouts: Layouts,
    private readonly strategy: PlainStrategy,
    private readonly announce: Announce,
  ) {
    this.order = new Int32Array(layouts.count).map((_, layout) => layout);
    this.answers = new Int32Array(layouts.count);
    this.isFired = strategy.isFired;
  }

  /** The misses, summed over all layouts, of firing at this target and then following the strategy. */
  missesAfter(first: number): number {
    this.tally(0, this.layouts.count, 0);
    return this.play(0, this.layouts.count, 0, first);
  }

  private play(start: number, end: number, depth: number, first: number): number {
    const { fired, isFired } = this;
    const firedBefore = fired.length;
    const tally = this.tallies[depth];
    let misses = 0;
    let from = start;
    for (let target = first; target !== NO_SHOT; target = this.choose(tally, from, end)) {
      const hits = tally[target];
      misses += end - from - hits;
      // Any two layouts that differ take one miss between them.
      if (end - from === 2 && hits === 1) break;
      isFired[target] = 1;
      fired.push(target);
      // The largest part carries on in this loop, which saves counting it afresh.
      const carriedOn = this.setAside(from, end, target, 2 * hits <= end - from);
      while (from < carriedOn) {
        const partEnd = this.gatherPart(from, carriedOn);
        misses += this.playPart(from, partEnd, depth);
        from = partEnd;
      }
    }
    while (fired.length > firedBefore) isFired[fired.pop() ?? 0] = 0;
    return misses;
  }

  /** Takes a part's layouts out of the tally at this depth, and plays them. */
  private playPart(from: number, to: number, depth: number): number {
    const { occupied, hitsLeft } = this.layouts;
    const whole = this.tallies[depth];
    if (to - from === 1) {
      const first = this.order[from] * hitsLeft;
      for (let index = first; index < first + hitsLeft; index++) whole[occupied[index]]--;
      return 0;
    }
    const part = this.tally(from, to, depth + 1);
    for (let target = 0; target < part.length; target++) whole[target] -= part[target];
    return this.play(from, to, depth + 1, this.choose(part, from, to));
  }

  private tally(from: number, to: number, depth: number): Int32Array {
    const { occupied, hitsLeft, targets } = this.layouts;
    const { order } = this;
    const tally = (this.tallies[depth] ??= new Int32Array(targets.length)).fill(0);
    for (let place = from; place < to; place++) {
      const first = order[place] * hitsLeft;
      for (let index = first; index < first + hitsLeft; index++) tally[occupied[index]]++;
    }
    return tally;
  }

  private choose(tally: Int32Array, from: number, to: number): number {
    return this.strategy.choose(tally, to - from, this.order[from]);
  }

  /** A number for what the shooter is told when the latest shot strikes this hull. */
  private answerOf(hull: number): number {
    const { hulls } = this.layouts;
    const { squadron, targets } = hulls[hull];
    for (let index = 0; index < targets.length; index++) {
      if (!this.isFired[targets[index]]) return this.announce === 'hits' ? HIT + squadron : HIT;
    }
    return -1 - (this.announce === 'outline' ? hull : squadron);
  }

  /** Moves to the front all layouts but those with the commonest answer, and returns where those start. */
  private setAside(from: number, to: number, target: number, mostlyMisses: boolean): number {
    const { order, answers } = this;
    const { hullAt, count } = this.layouts;
    const column = target * count;
    let common = mostlyMisses ? MISS : undefined;
    let front = from;
    for (let place = from; place < to; place++) {
      const layout = order[place];
      const hull = hullAt[column + layout];
      const answer = hull === NO_HULL ? MISS : this.answerOf(hull);
      if (answer !== MISS) common ??= answer;
      if (answer === common) continue;
      answers[layout] = answer;
      order[place] = order[front];
      order[front++] = layout;
    }
    return front;
  }

  /** Brings together the layouts that gave the same answer as the first, and returns where they end. */
  private gatherPart(from: number, to: number): number {
    const { order, answers } = this;
    const answer = answers[order[from]];
    let front = from + 1;
    for (let place = front; place < to; place++) {
      const layout = order[place];
      if (answers[layout] !== answer) continue;
      order[place] = order[front];
      order[front++] = layout;
    }
    return front;
  }
}
