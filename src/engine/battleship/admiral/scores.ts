// The Admiral's score for each cell: its chance, plus bonuses for cornering the shortest ship. The likeliest
// cell alone takes half a shot more a game. Under Classic rules, merits.ts chooses among the leading cells.
import { spreadShips } from '@/engine/battleship/evidence/boxMap';
import { unhitGroups } from '@/engine/battleship/evidence/constraints';
import { isFired, type Evidence } from '@/engine/battleship/evidence/evidence';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { cellCount, type Cell, type Size } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { totalLives } from '@/rules/battleship/fleetRules';
import { hiddenShips, thinnestLattices } from './patterns';

/** The Admiral's constants, set by simulation. Bonuses and margins are on the scale of a chance. */
export const TUNING = {
  /** By length, from 1: how much more a hidden ship's chance counts. Longer ships take the last. */
  lengthWeights: [0.3, 0.3, 0.25, 0, -0.3],
  /** For a cell in a smallest set that is sure to find a two-cell ship. */
  coverBonus: 0.075,
  /** For a cell on the thinnest lattice, once the shortest ship has three cells or more. */
  latticeBonus: 0.022,
  /** The same for a three-cell ship, while a two-cell ship is hidden too. */
  secondLatticeBonus: 0.009,
  /** By the shortest ship's length, from 1: for each line in which the shot wastes no room. */
  spacingBonuses: [0, 0.006, 0.013],
  edgeBonus: -0.007,
  /** Scores within this share of the best cell's chance are taken as equal, and the seed decides. */
  tieShare: 0.01,

  /** The endgame search starts at this many layouts. */
  endgameLayouts: 2000,
  /** It tries at most so many shots, within this margin of the best score. */
  endgameShots: 8,
  endgameMargin: 0.15,
  /** The most that shots times layouts may come to. */
  endgamePlayouts: 8000,
  /** The cover bonus inside a playout, which has no weights by length. */
  playoutCover: 0.1,
};

/** The cells that split a run of unfired cells so that one shot fewer will clear it, once for each such run. */
function evenlySpaced(evidence: Evidence, length: number): Cell[] {
  const { width, height } = evidence.rules;
  const cells: Cell[] = [];
  function scanLine(first: Cell, stride: number, count: number): void {
    for (let start = 0, end = 0; start < count; start = ++end) {
      while (end < count && !isFired(evidence, first + end * stride)) end++;
      const spare = (end - start) % length;
      for (let offset = 0; offset < end - start; offset++) {
        if (offset % length >= spare) cells.push(first + (start + offset) * stride);
      }
    }
  }
  for (let row = 0; row < height; row++) scanLine(row * width, 1, width);
  for (let column = 0; column < width; column++) scanLine(column, width, height);
  return cells;
}

/** The cells along the board's sides and ends. A corner is on both. */
const edgesOf = ({ width, height }: Size): Cell[] => [
  ...range(height).flatMap((row) => [...new Set([row * width, row * width + width - 1])]),
  ...range(width).flatMap((column) => [...new Set([column, column + (height - 1) * width])]),
];

/** The share of a standard board that its fleet covers. On emptier boards, chances and bonuses shrink. */
const STANDARD_DENSITY = 0.17;

/** Each cell's chance, with a short ship counting for more than a long one, which is soon found anyway. */
function weightedChances({ constraints, assignments, chances }: PositionAnalysis): Float64Array {
  const { lengthWeights } = TUNING;
  const weights = constraints.groups.map(
    ({ length, count }) => count * lengthWeights[Math.min(length, lengthWeights.length) - 1],
  );
  const weighted = spreadShips(constraints.evidence.rules, unhitGroups(constraints, assignments, weights));
  for (let cell = 0; cell < chances.length; cell++) weighted[cell] += chances[cell];
  return weighted;
}

/** Adds to the weighted chances what a shot is worth for its help in cornering the ships that are found last. */
export class Scores {
  readonly weighted: Float64Array;
  /** With the bonuses that stay the same through a volley. */
  private readonly steady: Float64Array;
  private readonly scale: number;
  private readonly patternBonus: number;

  constructor(analysis: PositionAnalysis) {
    const { evidence } = analysis.constraints;
    const { rules } = evidence;
    const [shortest, next] = hiddenShips(analysis);
    this.weighted = weightedChances(analysis);
    this.steady = this.weighted.slice();
    this.scale = Math.min(1, totalLives(rules.ships) / cellCount(rules) / STANDARD_DENSITY);
    this.patternBonus = shortest?.length === 2 ? TUNING.coverBonus : TUNING.latticeBonus;
    if (!shortest) return;
    if (shortest.length === 2 && next?.length === 3)
      this.reward(this.steady, thinnestLattices(rules, next), TUNING.secondLatticeBonus);
    const spacingBonus = TUNING.spacingBonuses[shortest.length - 1];
    if (spacingBonus) this.reward(this.steady, evenlySpaced(evidence, shortest.length), spacingBonus);
    const liveEdges = edgesOf(rules).filter((cell) => analysis.chances[cell] > 0 && !isFired(evidence, cell));
    this.reward(this.steady, liveEdges, TUNING.edgeBonus);
  }

  /** By cell, where these are the cells that best corner the shortest ship. */
  withPattern(pattern: readonly Cell[]): Float64Array {
    const scores = this.steady.slice();
    this.reward(scores, pattern, this.patternBonus);
    return scores;
  }

  private reward(scores: Float64Array, cells: readonly Cell[], bonus: number): void {
    const amount = this.scale * bonus;
    for (let index = 0; index < cells.length; index++) scores[cells[index]] += amount;
  }
}
