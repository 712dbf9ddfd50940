// Counts the misses of a plain strategy in every layout of an endgame. Layouts that have given the same
// answers are played together, where playing each alone would repeat most of the work.
import type { Announce } from '@/rules/battleship/types';
import { DominoCover } from './dominoCover';
import { NO_CANDIDATE, type Layouts } from './listLayouts';
import { TUNING } from './scores';

const NO_SHOT = -1;

/** Among fewer layouts than this, a pattern is not worth the time that it takes to find. */
const FEWEST_FOR_A_PATTERN = 24;

/** The Admiral's rule of thumb, cut down to run thousands of times a move inside a playout. */
export class PlainStrategy {
  /** By target. The playout keeps it up to date. */
  readonly isFired: Uint8Array;
  private readonly cover: DominoCover;

  constructor(
    private readonly layouts: Layouts,
    private readonly isOnLattice: Uint8Array,
  ) {
    this.isFired = new Uint8Array(layouts.targets.length);
    this.cover = new DominoCover(layouts.targets.length, layouts.dominoes);
  }

  /**
   * The next shot against `count` layouts that have given the same answers, or `NO_SHOT` once none can
   * miss. `tally` has their weight on each target, `weight` is that of them all, and `example` is any one of them.
   */
  choose(tally: Int32Array, count: number, weight: number, example: number): number {
    if (count < 2) return NO_SHOT;
    const { isFired } = this;
    let certain = NO_SHOT;
    let likeliest = NO_SHOT;
    let mostHits = 0;
    for (let target = 0; target < tally.length; target++) {
      const hits = tally[target];
      if (hits <= mostHits || isFired[target]) continue;
      if (hits === weight) certain = target;
      else {
        likeliest = target;
        mostHits = hits;
      }
    }
    if (likeliest === NO_SHOT || count === 2) return likeliest;
    // A certain hit costs nothing, and may sink a ship.
    if (certain !== NO_SHOT) return certain;
    return count < FEWEST_FOR_A_PATTERN ? likeliest : this.preferPattern(tally, weight, example, likeliest);
  }

  private preferPattern(tally: Int32Array, weight: number, example: number, likeliest: number): number {
    const { cover, isFired, isOnLattice } = this;
    const usesCover = this.hasDominoAfloat(example);
    for (let target = 0; target < tally.length; target++) {
      cover.isLive[target] = tally[target] > 0 ? 1 - isFired[target] : 0;
    }
    if (usesCover) cover.update();

    let best = likeliest;
    let toBeat = tally[likeliest] - weight * (usesCover ? TUNING.playoutCover : TUNING.latticeBonus);
    for (let target = 0; target < tally.length; target++) {
      if (tally[target] <= toBeat || !cover.isLive[target]) continue;
      if (!(usesCover ? cover.includes(target) : isOnLattice[target])) continue;
      best = target;
      toBeat = tally[target];
    }
    return best;
  }

  private hasDominoAfloat(layout: number): boolean {
    const { occupied, hitsLeft, candidates, candidateAt, count } = this.layouts;
    for (let index = layout * hitsLeft; index < (layout + 1) * hitsLeft; index++) {
      const target = occupied[index];
      if (!this.isFired[target] && candidates[candidateAt[target * count + layout]].length === 2) return true;
    }
    return false;
  }
}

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
  /** By depth: the weight of the part being played, and by target, of its layouts that have a ship there. */
  private readonly weights: number[] = [];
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

  /** The mean misses of firing at this target and then following the strategy. */
  missesAfter(first: number): number {
    this.tally(0, this.layouts.count, 0);
    const [whole] = this.weights;
    return this.play(0, this.layouts.count, 0, first) / whole;
  }

  private play(start: number, end: number, depth: number, first: number): number {
    const { fired, isFired, weights } = this;
    const firedBefore = fired.length;
    const tally = this.tallies[depth];
    let misses = 0;
    let from = start;
    for (let target = first; target !== NO_SHOT; target = this.choose(from, end, depth)) {
      const hits = tally[target];
      misses += weights[depth] - hits;
      // A shot that tells two layouts apart is the last that can miss.
      if (end - from === 2 && hits > 0 && hits < weights[depth]) break;
      isFired[target] = 1;
      fired.push(target);
      // The largest part carries on in this loop, which saves counting it afresh.
      const carriedOn = this.setAside(from, end, target, 2 * hits <= weights[depth]);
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
    const { occupied, hitsLeft, weights } = this.layouts;
    const whole = this.tallies[depth];
    if (to - from === 1) {
      const first = this.order[from] * hitsLeft;
      const weight = weights[this.order[from]];
      for (let index = first; index < first + hitsLeft; index++) whole[occupied[index]] -= weight;
      this.weights[depth] -= weight;
      return 0;
    }
    const part = this.tally(from, to, depth + 1);
    for (let target = 0; target < part.length; target++) whole[target] -= part[target];
    this.weights[depth] -= this.weights[depth + 1];
    return this.play(from, to, depth + 1, this.choose(from, to, depth + 1));
  }

  private tally(from: number, to: number, depth: number): Int32Array {
    const { occupied, hitsLeft, targets, weights } = this.layouts;
    const { order } = this;
    const tally = (this.tallies[depth] ??= new Int32Array(targets.length)).fill(0);
    let all = 0;
    for (let place = from; place < to; place++) {
      const first = order[place] * hitsLeft;
      const weight = weights[order[place]];
      for (let index = first; index < first + hitsLeft; index++) tally[occupied[index]] += weight;
      all += weight;
    }
    this.weights[depth] = all;
    return tally;
  }

  private choose(from: number, to: number, depth: number): number {
    return this.strategy.choose(this.tallies[depth], to - from, this.weights[depth], this.order[from]);
  }

  /** A number for what the shooter is told when the latest shot strikes this candidate. */
  private answerOf(candidate: number): number {
    const { candidates } = this.layouts;
    const { group, targets } = candidates[candidate];
    for (let index = 0; index < targets.length; index++) {
      if (!this.isFired[targets[index]]) return this.announce === 'hits' ? HIT + group : HIT;
    }
    return -1 - (this.announce === 'outline' ? candidate : group);
  }

  /** Moves to the front all layouts but those with the commonest answer, and returns where those start. */
  private setAside(from: number, to: number, target: number, mostlyMisses: boolean): number {
    const { order, answers } = this;
    const { candidateAt, count } = this.layouts;
    const column = target * count;
    let common = mostlyMisses ? MISS : undefined;
    let front = from;
    for (let place = from; place < to; place++) {
      const layout = order[place];
      const candidate = candidateAt[column + layout];
      const answer = candidate === NO_CANDIDATE ? MISS : this.answerOf(candidate);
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
