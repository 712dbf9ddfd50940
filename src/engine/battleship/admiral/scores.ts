// The Admiral's score for each cell: its chance, plus bonuses for cornering the shortest ship. The likeliest
// cell alone takes half a shot more a game.
import { cellCount, columnOf, rowOf, type Cell, type Size } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import { totalLives } from '../../../rules/battleship/fleetRules';
import { addUnder, firstCellOf, lastCellOf, spreadEvenly, type Box } from '../evidence/box';
import { narrowed, type ShipGroup } from '../evidence/constraints';
import { isFired, type Evidence } from '../evidence/evidence';
import type { PositionAnalysis } from '../odds';
import { DominoCover, type Domino } from './dominoCover';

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

/**
 * The ships that may not have been hit yet, with their boxes that cover no hit. The shortest comes first:
 * it is usually the last to be found. No pattern finds a one-cell ship, so those are left out.
 */
export const hiddenShips = ({ constraints, assignments: { clear } }: PositionAnalysis): ShipGroup[] =>
  constraints.groups
    .filter(({ id, length }) => length > 1 && clear[id].length > 0)
    .map((ships) => narrowed(ships, ships.count, clear[ships.id]))
    .sort((a, b) => a.length - b.length);

export const dominoesOf = (size: Size, boxes: readonly Box[]): Domino[] =>
  boxes.map((box) => [firstCellOf(size, box), lastCellOf(size, box)]);

/** The live cells that belong to some smallest set of shots that is sure to find a two-cell ship. */
function coverOf(size: Size, shortest: ShipGroup, live: readonly Cell[]): Cell[] {
  const cover = new DominoCover(cellCount(size), dominoesOf(size, shortest.boxes));
  for (const cell of live) cover.isLive[cell] = 1;
  cover.update();
  return live.filter((cell) => cover.includes(cell));
}

/** Diagonals as far apart as a ship is long are sure to find it. Each set's cells that it could be on. */
export function latticesOf(size: Size, { boxes, length }: ShipGroup): Cell[][] {
  const reach = new Float64Array(cellCount(size));
  for (const box of boxes) addUnder(size, reach, box, 1);
  const lattices = range(2 * length).map((): Cell[] => []);
  for (let cell = 0; cell < reach.length; cell++) {
    if (reach[cell] === 0) continue;
    const column = columnOf(size, cell);
    const row = rowOf(size, cell);
    lattices[(column + row) % length].push(cell);
    lattices[length + ((column + size.height - row) % length)].push(cell);
  }
  return lattices;
}

/** The cells of the lattices with the least left. */
export function thinnestLattices(size: Size, ships: ShipGroup): Cell[] {
  const lattices = latticesOf(size, ships);
  const fewest = Math.min(...lattices.map((cells) => cells.length));
  return [...new Set(lattices.filter((cells) => cells.length === fewest).flat())];
}

/** The cells that best corner the shortest hidden ship. */
export function patternFor(analysis: PositionAnalysis, live: readonly Cell[]): Cell[] {
  const { rules } = analysis.constraints.evidence;
  const [shortest] = hiddenShips(analysis);
  if (!shortest) return [];
  return shortest.length === 2 ? coverOf(rules, shortest, live) : thinnestLattices(rules, shortest);
}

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

/** The share of a standard board that its fleet covers. On emptier boards, chances and bonuses shrink. */
const STANDARD_DENSITY = 0.17;

/** Each cell's chance, with a short ship counting for more than a long one, which is soon found anyway. */
export function weightedChances({ constraints, assignments, chances }: PositionAnalysis): Float64Array {
  const { lengthWeights } = TUNING;
  const weights = constraints.groups.map(
    ({ length, count }) => count * lengthWeights[Math.min(length, lengthWeights.length) - 1],
  );
  const weighted = spreadEvenly(constraints.evidence.rules, assignments.clear, weights);
  for (let cell = 0; cell < chances.length; cell++) weighted[cell] += chances[cell];
  return weighted;
}

/** Adds what a shot is worth beyond its chance: its help in cornering the ships that are found last. */
export function addBonuses(analysis: PositionAnalysis, live: readonly Cell[], scores: Float64Array): void {
  const { rules } = analysis.constraints.evidence;
  const scale = Math.min(1, totalLives(rules.ships) / cellCount(rules) / STANDARD_DENSITY);
  const reward = (cells: readonly Cell[], bonus: number): void => {
    for (const cell of cells) scores[cell] += scale * bonus;
  };

  const [shortest, next] = hiddenShips(analysis);
  if (!shortest) return;
  if (shortest.length === 2) {
    reward(coverOf(rules, shortest, live), TUNING.coverBonus);
    if (next?.length === 3) reward(thinnestLattices(rules, next), TUNING.secondLatticeBonus);
  } else reward(thinnestLattices(rules, shortest), TUNING.latticeBonus);
  reward(
    evenlySpaced(analysis.constraints.evidence, shortest.length),
    TUNING.spacingBonuses[shortest.length - 1] ?? 0,
  );

  const onSide = live.filter((cell) => [0, rules.width - 1].includes(columnOf(rules, cell)));
  const onEnd = live.filter((cell) => [0, rules.height - 1].includes(rowOf(rules, cell)));
  reward([...onSide, ...onEnd], TUNING.edgeBonus);
}
