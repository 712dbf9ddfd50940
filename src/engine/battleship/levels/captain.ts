import { columnOf, rowOf, type Cell } from '../../../lib/coordinates';
import { pick, type Random } from '../../../lib/random';
import { NO_SHIP } from '../../../rules/battleship/gameIndex';
import type { Direction } from '../../../rules/battleship/types';
import { along, DIRECTIONS, OFF_BOARD, sizesAfloat, type Chart } from '../evidence/chart';
import { highestRanked, isWreck, openCells, openHits } from './targets';

const RANK = { water: 0, cramped: 1, roomy: 2, onLattice: 3 };

/** How many cells in a row pass the test, going one way from (and not counting) this one. */
function runFrom(
  { rules }: Chart,
  cell: Cell,
  direction: Direction,
  step: 1 | -1,
  passes: (cell: Cell) => boolean,
  limit = Infinity,
): number {
  let run = 0;
  for (; run < limit; run++) {
    const next = along(rules, cell, direction, (run + 1) * step);
    if (next === OFF_BOARD || !passes(next)) break;
  }
  return run;
}

function hasRoom(chart: Chart, cell: Cell, direction: Direction, length: number): boolean {
  const isFree = (other: Cell): boolean => !chart.isWater[other] && !isWreck(chart, other);
  const before = runFrom(chart, cell, direction, -1, isFree, length - 1);
  return before + runFrom(chart, cell, direction, 1, isFree, length - 1 - before) === length - 1;
}

/** For each cell at the end of a line of hits, the length of the longest such line. */
function lineEnds(chart: Chart, shortest: number): Map<Cell, number> {
  const { rules, waters } = chart;
  const hits = new Set(openHits(chart));
  const ends = new Map<Cell, number>();
  for (const hit of hits) {
    const ship = waters.occupant[hit];
    const length = ship === NO_SHIP ? shortest : rules.ships[ship].size;
    const isSameShip = (cell: Cell): boolean => hits.has(cell) && waters.occupant[cell] === ship;
    for (const direction of DIRECTIONS) {
      if (isSameShip(along(rules, hit, direction, -1)) || !hasRoom(chart, hit, direction, length)) continue;
      const line = 1 + runFrom(chart, hit, direction, 1, isSameShip);
      for (const end of [along(rules, hit, direction, -1), along(rules, hit, direction, line)]) {
        ends.set(end, Math.max(line, ends.get(end) ?? 0));
      }
    }
  }
  return ends;
}

/** Every ship of this length crosses each set of diagonals so far apart. Take the set nearest to done. */
function thinnestLattice({ rules }: Chart, cells: Cell[], spacing: number, random: Random): Set<Cell> {
  const lattices = Array.from({ length: spacing }, (): Cell[] => []);
  for (const cell of cells) lattices[(columnOf(rules, cell) + rowOf(rules, cell)) % spacing].push(cell);
  const fewest = Math.min(...lattices.map((lattice) => lattice.length || Infinity));
  const thinnest = lattices.filter((lattice) => lattice.length === fewest);
  return new Set(pick(random, thinnest));
}

/** Hunts on a lattice, where there is room for a ship, and lines up its hits. */
export function captainTargets(chart: Chart, count: number, random: Random): Cell[] {
  // No lattice finds one-cell ships, so they are left until last.
  const lengths = sizesAfloat(chart).filter((size) => size > 1);
  const shortest = lengths.length > 0 ? Math.min(...lengths) : 1;
  const roomy = openCells(chart).filter(
    (cell) => !chart.isWater[cell] && DIRECTIONS.some((way) => hasRoom(chart, cell, way, shortest)),
  );
  const ranks = chart.isWater.map((isWater) => (isWater ? RANK.water : RANK.cramped));
  for (const cell of roomy) ranks[cell] = RANK.roomy;
  for (const cell of thinnestLattice(chart, roomy, shortest, random)) ranks[cell] = RANK.onLattice;
  for (const [cell, line] of lineEnds(chart, shortest)) {
    if (cell !== OFF_BOARD && !chart.isWater[cell]) ranks[cell] = RANK.onLattice + line;
  }
  return highestRanked(chart, (cell) => ranks[cell], count, random);
}
