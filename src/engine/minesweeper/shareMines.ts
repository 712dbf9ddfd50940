// Weighs each way to share the mines among regions, by convolving their counts. Doubles with a tilt stand in
// for big integers, which are far slower.
import { MAX_SIDE } from '@/lib/coordinates';
import { sum } from '@/lib/lists';

/** How many ways a part of the board has of holding `fewest` mines, one more, and so on. Natural logarithms. */
export interface MineWays {
  fewest: number;
  logWays: number[];
}

const LOG_FACTORIALS = [0];
for (let n = 1; n <= MAX_SIDE ** 2; n++) LOG_FACTORIALS.push(LOG_FACTORIALS[n - 1] + Math.log(n));

export const logChoose = (cells: number, mines: number): number =>
  LOG_FACTORIALS[cells] - LOG_FACTORIALS[mines] - LOG_FACTORIALS[cells - mines];

/** A part's chance of each count if every mine multiplies a layout's weight by e^tilt, and the log of their total. */
export function tilted({ logWays }: MineWays, tilt: number): { chances: number[]; logTotal: number } {
  let peak = -Infinity;
  for (let extra = 0; extra < logWays.length; extra++) peak = Math.max(peak, logWays[extra] + tilt * extra);
  const weights = logWays.map((log, extra) => Math.exp(log + tilt * extra - peak));
  const total = sum(weights);
  return { chances: weights.map((weight) => weight / total), logTotal: peak + Math.log(total) };
}

/** With fewer counts than this in all, no product of untilted chances comes near the smallest double. */
const FEW_COUNTS = 40;

/**
 * Counts run to 10^3000, far past a double. Any tilt cancels out, since every whole layout has the same
 * number of mines; the one that makes that number the average keeps every term that matters near 1.
 */
function balancingTilt(parts: readonly MineWays[], spare: number): number {
  if (sum(parts.map((part) => part.logWays.length)) < FEW_COUNTS) return 0;
  let [low, high] = [-20, 20];
  while (high - low > 0.02) {
    const tilt = (low + high) / 2;
    const mean = sum(
      parts.map((part) => sum(tilted(part, tilt).chances.map((chance, extra) => chance * extra))),
    );
    if (mean < spare) low = tilt;
    else high = tilt;
  }
  return low;
}

function convolve(before: readonly number[], chances: readonly number[], limit: number): number[] {
  const after = new Array<number>(Math.min(before.length + chances.length - 1, limit + 1)).fill(0);
  for (let extra = 0; extra < chances.length; extra++) {
    const count = Math.min(before.length, after.length - extra);
    for (let used = 0; used < count; used++) after[used + extra] += before[used] * chances[extra];
  }
  return after;
}

interface Sharing {
  logLayouts: number;
  /** For each part, its chance of each count, from its fewest. */
  shares: number[][];
}

/** Shares a total of mines among independent parts, in every way. `null` if there is none. */
export function shareMines(parts: readonly MineWays[], mines: number): Sharing | null {
  const spare = mines - sum(parts.map((part) => part.fewest));
  if (spare < 0) return null;
  const tilt = balancingTilt(parts, spare);
  const weighed = parts.map((part) => tilted(part, tilt));
  const prefixes = [[1]];
  for (const { chances } of weighed) prefixes.push(convolve(prefixes[prefixes.length - 1], chances, spare));
  const total = prefixes[parts.length][spare];
  if (!total) return null;

  // `rest[n]` is the chance that the later parts hold n spare mines.
  let rest = [1];
  const shares: number[][] = [];
  for (let part = parts.length - 1; part >= 0; part--) {
    const [before, after] = [prefixes[part], rest];
    shares.push(
      weighed[part].chances.map((chance, extra) => {
        const others = spare - extra;
        let weight = 0;
        const last = Math.min(others, before.length - 1);
        for (let used = Math.max(0, others - after.length + 1); used <= last; used++) {
          weight += before[used] * after[others - used];
        }
        return (chance * weight) / total;
      }),
    );
    rest = convolve(rest, weighed[part].chances, spare);
  }
  const logLayouts = Math.log(total) + sum(weighed.map((part) => part.logTotal)) - tilt * spare;
  return { logLayouts, shares: shares.reverse() };
}
