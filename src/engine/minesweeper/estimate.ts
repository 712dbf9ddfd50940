// Estimates the odds where some regions are too tangled to count: each tile of those is counted with the clues
// near it, and the total of mines is met only on average. Leaving clues out can hide a certainty but never
// invent one, so 0 and 1 are still proofs.
import { cellAt, columnOf, isOnBoard, rowOf, type Cell } from '@/lib/coordinates';
import { clamp, sum } from '@/lib/lists';
import { chanceOf, countRegion, writeOdds, type CountedRegion } from './countRegion';
import { cellsWhere, isClue, UNKNOWN, type Knowledge } from './knowledge';
import { buildLattice } from './lattice';
import { findRegions, type Region } from './regions';
import { tilted } from './shareMines';

const TILE = 4;
/** How far around a tile its clues are read: the first of these that fits the tile's budget. */
const MARGINS = [3, 2, 1];
const TILE_STEPS = 60_000;
const TOTAL_STEPS = 16_000_000;
const ROUNDS = 2;
const NEWTON_ROUNDS = 4;
const NEAR_CERTAIN = 0.001;

const cellsOf = (region: Region): Cell[] => region.flatMap((group) => group.cells);

function tilesOf({ rules }: Knowledge, cells: readonly Cell[]): Map<Cell, Cell[]> {
  const tiles = new Map<Cell, Cell[]>();
  for (const cell of cells) {
    const [column, row] = [columnOf(rules, cell), rowOf(rules, cell)];
    const corner = cellAt(rules, column - (column % TILE), row - (row % TILE));
    tiles.set(corner, [...(tiles.get(corner) ?? []), cell]);
  }
  return tiles;
}

function cluesNear(knowledge: Knowledge, corner: Cell, margin: number): Cell[] {
  const { rules, unknownAround } = knowledge;
  const clues: Cell[] = [];
  for (let row = rowOf(rules, corner) - margin; row < rowOf(rules, corner) + TILE + margin; row++) {
    for (
      let column = columnOf(rules, corner) - margin;
      column < columnOf(rules, corner) + TILE + margin;
      column++
    ) {
      const cell = cellAt(rules, column, row);
      if (isOnBoard(rules, column, row) && isClue(knowledge, cell) && unknownAround[cell] > 0)
        clues.push(cell);
    }
  }
  return clues;
}

/** The regions that a tile's cells form with the nearby clues alone. A `null` among them cannot be filled. */
function countTile(
  knowledge: Knowledge,
  corner: Cell,
  cells: Cell[],
  steps: number,
): (CountedRegion | null)[] {
  for (const margin of MARGINS) {
    const budget = { steps: margin === 1 ? 10 * TILE_STEPS : steps };
    const lattices = findRegions(knowledge, cluesNear(knowledge, corner, margin))
      .filter((region) => cellsOf(region).some((cell) => cells.includes(cell)))
      .map((region) => buildLattice(region, budget));
    if (lattices.every((lattice) => lattice !== null)) return lattices.map(countRegion);
  }
  return [];
}

/** Tilts every uncertain cell alike until the odds add up to the mines, and returns by how much. */
function meetTotal(odds: Float64Array, cells: readonly Cell[], mines: number): number {
  let tilt = 0;
  for (let round = 0; round < NEWTON_ROUNDS; round++) {
    const missing = mines - sum(cells.map((cell) => odds[cell]));
    const step = clamp(missing / (1 + sum(cells.map((cell) => odds[cell] * (1 - odds[cell])))), -1, 1);
    for (const cell of cells) odds[cell] = chanceOf(odds[cell] * Math.exp(step), 1 - odds[cell]);
    tilt += step;
  }
  return tilt;
}

/** Returns a cell near clues that cannot be met, or `null`. */
export function writeEstimate(
  knowledge: Knowledge,
  counted: readonly CountedRegion[],
  tangled: readonly Region[],
  odds: Float64Array,
): Cell | null {
  const { proved, unknownMines, unknownCells } = knowledge;
  const unknown = cellsWhere(knowledge, (cell) => proved[cell] === UNKNOWN);
  const tiles = tilesOf(knowledge, tangled.flatMap(cellsOf));
  const steps = Math.min(TILE_STEPS, TOTAL_STEPS / tiles.size / ROUNDS);
  const nearby = new Float64Array(odds.length);
  const start = clamp(unknownMines / unknownCells, NEAR_CERTAIN, 1 - NEAR_CERTAIN);
  let tilt = Math.log(start / (1 - start));

  for (let round = 0; round < ROUNDS; round++) {
    const density = 1 / (1 + Math.exp(-tilt));
    for (const cell of unknown) odds[cell] = density;
    for (const region of counted) writeOdds(region, tilted(region, tilt).chances, odds);
    for (const [corner, cells] of tiles) {
      for (const cell of cells) nearby[cell] = density;
      for (const region of countTile(knowledge, corner, cells, steps)) {
        if (!region) return cells[0];
        writeOdds(region, tilted(region, tilt).chances, nearby);
      }
      for (const cell of cells) odds[cell] = nearby[cell];
    }
    tilt += meetTotal(odds, unknown, unknownMines);
  }
  return null;
}
