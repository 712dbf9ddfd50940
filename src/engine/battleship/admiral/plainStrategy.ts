import { DominoCover } from './dominoCover';
import type { Layouts } from './listLayouts';
import { TUNING } from './tuning';

export const NO_SHOT = -1;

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
   * miss. `tally` has their ships on each target, and `example` is any one of them.
   */
  choose(tally: Int32Array, count: number, example: number): number {
    if (count < 2) return NO_SHOT;
    const { isFired } = this;
    let certain = NO_SHOT;
    let likeliest = NO_SHOT;
    let mostHits = 0;
    for (let target = 0; target < tally.length; target++) {
      const hits = tally[target];
      if (hits <= mostHits || isFired[target]) continue;
      if (hits === count) certain = target;
      else {
        likeliest = target;
        mostHits = hits;
      }
    }
    if (likeliest === NO_SHOT || count === 2) return likeliest;
    // A certain hit costs nothing, and may sink a ship.
    if (certain !== NO_SHOT) return certain;
    return count < FEWEST_FOR_A_PATTERN ? likeliest : this.preferPattern(tally, count, example, likeliest);
  }

  private preferPattern(tally: Int32Array, count: number, example: number, likeliest: number): number {
    const { cover, isFired, isOnLattice } = this;
    const usesCover = this.hasDominoAfloat(example);
    for (let target = 0; target < tally.length; target++) {
      cover.isLive[target] = tally[target] > 0 ? 1 - isFired[target] : 0;
    }
    if (usesCover) cover.update();

    let best = likeliest;
    let toBeat = tally[likeliest] - count * (usesCover ? TUNING.playoutCover : TUNING.latticeBonus);
    for (let target = 0; target < tally.length; target++) {
      if (tally[target] <= toBeat || !cover.isLive[target]) continue;
      if (!(usesCover ? cover.includes(target) : isOnLattice[target])) continue;
      best = target;
      toBeat = tally[target];
    }
    return best;
  }

  private hasDominoAfloat(layout: number): boolean {
    const { occupied, hitsLeft, hulls, hullAt, count } = this.layouts;
    for (let index = layout * hitsLeft; index < (layout + 1) * hitsLeft; index++) {
      const target = occupied[index];
      if (!this.isFired[target] && hulls[hullAt[target * count + layout]].length === 2) return true;
    }
    return false;
  }
}
