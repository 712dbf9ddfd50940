// The Admiral's choice among the likely cells under Classic rules, before the endgame. A cell's merit is the
// shots that firing there saves, give or take a constant. It is linear in the terms below, whose weights are
// fitted by test/bench/fitMerits.ts. They say nothing of poor cells or of other rules, where the scores decide.
import { firstCellOf, lastCellOf, strideOf, weightOf } from '@/engine/battleship/evidence/box';
import { spreadShips } from '@/engine/battleship/evidence/boxMap';
import { massOf, narrowed, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import { openHits } from '@/engine/battleship/evidence/evidence';
import { chancesByGroup, type PositionAnalysis } from '@/engine/battleship/odds';
import { cellAt, columnOf, isOnBoard, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { sum } from '@/lib/lists';
import { MERIT_WEIGHTS } from './meritWeights';
import { hiddenShips, latticeThinness } from './patterns';

type Terms = Record<keyof typeof MERIT_WEIGHTS, number>;

/** The cells worth weighing, the terms of each, and the column of weights for them. */
interface Candidates {
  cells: Cell[];
  terms: Terms[];
  column: number;
}

/** Only cells with this share of the best chance are weighed. Going lower gains nothing, and makes odd hints. */
const LIKELY_SHARE = 0.75;
/** In shots. Merits this close to the best are taken as equal, and the seed decides. */
const TIE = 0.004;
/** Ships of the fourth length are found on the way to the others. */
const LENGTHS_HUNTED = 3;

type Steps = readonly (readonly [right: number, down: number])[];
// prettier-ignore
const SIDES: Steps = [[-1, 0], [1, 0], [0, -1], [0, 1]];
// prettier-ignore
const CORNERS: Steps = [[-1, -1], [1, -1], [-1, 1], [1, 1]];

/** Adds up the values of the cells that are these steps away. */
function sumAround(size: Size, values: ArrayLike<number>, cell: Cell, steps: Steps): number {
  let total = 0;
  for (const step of steps) {
    const column = columnOf(size, cell) + step[0];
    const row = rowOf(size, cell) + step[1];
    if (isOnBoard(size, column, row)) total += values[cellAt(size, column, row)];
  }
  return total;
}

const highestOf = (values: Float64Array): number => values.reduce((a, b) => Math.max(a, b));

/** `live` is every cell that may hold a ship. `pattern` is those that best corner the shortest hidden one. */
export function candidatesIn(
  analysis: PositionAnalysis,
  live: readonly Cell[],
  pattern: readonly Cell[],
): Candidates {
  const { chances, constraints } = analysis;
  const { rules } = constraints.evidence;
  const ships = hiddenShips(analysis);
  const hunted = ships.slice(0, LENGTHS_HUNTED);
  const hidden = spreadShips(rules, ships);
  const shortest = spreadShips(rules, ships.slice(0, 1));
  const claims = claimsOf(rules, hunted);
  const lattices = hunted.map((group) => latticeThinness(rules, group));
  const cover = new Set(ships[0]?.length === 2 ? pattern : []);
  const [mostHidden, mostShortest] = [hidden, shortest].map(highestOf);
  const isLive = new Uint8Array(chances.length);
  for (const cell of live) isLive[cell] = 1;
  const liveChances = chances.map((chance, cell) => chance * isLive[cell]);

  const isHunting = openHits(constraints.evidence).length === 0;
  const column = isHunting ? (cover.size > 0 ? 1 : 2) : 0;
  // In a hunt, what counts is how a cell compares with the best, however low the chances are.
  const unit = isHunting ? mostHidden : 1;

  function termsOf(cell: Cell): Terms {
    const chance = chances[cell];
    const byGroup = chancesByGroup(analysis, cell) ?? [];
    // The pattern that a shot leaves matters if it misses, and matters more where ships are thick.
    const left = ((1 - chance) * mostHidden) / unit;
    return {
      chance: chance / unit,
      chanceSquared: (chance / unit) ** 2,
      lengthHit: sum(byGroup.map((own, group) => own * constraints.groups[group].length)) / unit,
      chanceBeside: sumAround(rules, liveChances, cell, SIDES) / unit,
      hidden: hidden[cell] / unit,
      shortest: shortest[cell] / unit,

      claim: left * claims[cell],
      cover: cover.has(cell) ? (left * shortest[cell]) / mostShortest : 0,
      firstLattice: left * (lattices[0]?.[cell] ?? 0),
      secondLattice: left * (lattices[1]?.[cell] ?? 0),
      thirdLattice: left * (lattices[2]?.[cell] ?? 0),
      liveSides: left * sumAround(rules, isLive, cell, SIDES),
      liveCorners: left * sumAround(rules, isLive, cell, CORNERS),
    };
  }

  const least = LIKELY_SHARE * highestOf(liveChances);
  const cells = live.filter((cell) => chances[cell] > least);
  return { cells, terms: cells.map(termsOf), column };
}

export function meritsOf({ terms, column }: Candidates, weights = MERIT_WEIGHTS): number[] {
  return terms.map((values) => {
    let merit = 0;
    let term: keyof Terms;
    for (term in values) merit += values[term] * weights[term][column];
    return merit;
  });
}

/** The equally good shots. At least one cell must be live. */
export function bestByMerit(
  analysis: PositionAnalysis,
  live: readonly Cell[],
  pattern: readonly Cell[],
): Cell[] {
  const candidates = candidatesIn(analysis, live, pattern);
  const merits = meritsOf(candidates);
  const best = Math.max(...merits);
  return candidates.cells.filter((_, index) => merits[index] >= best - TIE);
}

// Finds the cells that a short hunt would be built from. Counting the boxes over a cell cannot tell whether
// a neighbour would find those boxes as well, so here cells compete for them: each box shares itself among its
// cells, most to the one with the most boxes already. After a few rounds a cell is left with its own work.

const ROUNDS = 3;

/** A short ship counts for much more, since it is the one that keeps the hunt going. */
const byShortness = (ships: ShipGroup): ShipGroup =>
  narrowed(ships, ships.count / ships.length ** 2, ships.boxes);

/** Shares each box among its cells, by the squares of their claims so far. */
function shareBoxes(size: Size, hidden: readonly ShipGroup[], claims: Float64Array): Float64Array {
  const shares = new Float64Array(claims.length);
  for (const ships of hidden) {
    const unit = ships.count / massOf(ships);
    for (const box of ships.boxes) {
      const weight = unit * weightOf(ships.weights, box);
      const first = firstCellOf(size, box);
      const last = lastCellOf(size, box);
      const stride = strideOf(size, box);
      let all = 0;
      for (let cell = first; cell <= last; cell += stride) all += claims[cell] * claims[cell];
      for (let cell = first; cell <= last; cell += stride)
        shares[cell] += (weight / all) * claims[cell] * claims[cell];
    }
  }
  return shares;
}

/** By cell: the boxes that it wins, where 1 is as many as lie over any cell. */
export function claimsOf(size: Size, hidden: readonly ShipGroup[]): Float64Array {
  const wanted = hidden.map(byShortness);
  let claims = spreadShips(size, wanted);
  const most = highestOf(claims);
  if (most === 0) return claims;
  for (let round = 0; round < ROUNDS; round++) claims = shareBoxes(size, wanted, claims);
  return claims.map((claim) => claim / most);
}
