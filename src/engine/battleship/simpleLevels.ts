// The Cadet and the Captain. They rank cells by rules of thumb, as people do, and never see the odds.
import { columnOf, rowOf, type Cell } from '@/lib/coordinates';
import { pick, type Random } from '@/lib/random';
import { NO_SHIP } from '@/rules/battleship/gameIndex';
import {
  along,
  DIRECTIONS,
  hasRoom,
  OFF_BOARD,
  openCells,
  openHits,
  runFrom,
  sizesAfloat,
  type Evidence,
} from './evidence/evidence';

/** By cell, from 0 to 1: how much a hunter is drawn to it. */
export type Lean = ArrayLike<number>;

/** What is left to chance beside a lean, so that no two games open alike. */
const WHIM = 0.25;

/** The open cells of highest rank, best first. Ranks are whole numbers, and the lean and chance break the ties. */
function highestRanked(
  evidence: Evidence,
  rankOf: (cell: Cell) => number,
  count: number,
  random: Random,
  lean?: Lean,
): Cell[] {
  const leaders: { cell: Cell; score: number }[] = [];
  for (const cell of openCells(evidence)) {
    const score = rankOf(cell) + (lean ? (1 - WHIM) * lean[cell] + WHIM * random() : random());
    let place = leaders.length;
    while (place > 0 && leaders[place - 1].score < score) place--;
    if (place < count) leaders.splice(place, 0, { cell, score });
    if (leaders.length > count) leaders.pop();
  }
  return leaders.map(({ cell }) => cell);
}

/** Takes no notice of hits. */
export const dozingTargets = (evidence: Evidence, count: number, random: Random, lean?: Lean): Cell[] =>
  highestRanked(evidence, (cell) => 1 - evidence.isWater[cell], count, random, lean);

const CADET_RANK = { water: 0, unknown: 1, besideHit: 2 };

/** Hunts at random, and follows up a hit by firing beside it. */
export function cadetTargets(evidence: Evidence, count: number, random: Random, lean?: Lean): Cell[] {
  const besideHits = new Set<Cell>();
  for (const hit of openHits(evidence)) {
    for (const direction of DIRECTIONS) {
      besideHits.add(along(evidence.rules, hit, direction, -1)).add(along(evidence.rules, hit, direction, 1));
    }
  }
  const rankOf = (cell: Cell): number => {
    if (evidence.isWater[cell]) return CADET_RANK.water;
    return besideHits.has(cell) ? CADET_RANK.besideHit : CADET_RANK.unknown;
  };
  return highestRanked(evidence, rankOf, count, random, lean);
}

const CAPTAIN_RANK = { water: 0, cramped: 1, roomy: 2, onLattice: 3 };

/** For each cell at the end of a line of hits, the length of the longest such line. */
function lineEnds(evidence: Evidence, shortest: number): Map<Cell, number> {
  const { rules, waters } = evidence;
  const hits = new Set(openHits(evidence));
  const ends = new Map<Cell, number>();
  for (const hit of hits) {
    const ship = waters.occupant[hit];
    const length = ship === NO_SHIP ? shortest : rules.ships[ship].size;
    const isSameShip = (cell: Cell): boolean => hits.has(cell) && waters.occupant[cell] === ship;
    for (const direction of DIRECTIONS) {
      if (isSameShip(along(rules, hit, direction, -1)) || !hasRoom(evidence, hit, direction, length))
        continue;
      const line = 1 + runFrom(evidence, hit, direction, 1, isSameShip);
      for (const end of [along(rules, hit, direction, -1), along(rules, hit, direction, line)]) {
        ends.set(end, Math.max(line, ends.get(end) ?? 0));
      }
    }
  }
  return ends;
}

/** Every ship of this length crosses each set of diagonals so far apart. Take the set nearest to done. */
function thinnestLattice({ rules }: Evidence, cells: Cell[], spacing: number, random: Random): Set<Cell> {
  const lattices = Array.from({ length: spacing }, (): Cell[] => []);
  for (const cell of cells) lattices[(columnOf(rules, cell) + rowOf(rules, cell)) % spacing].push(cell);
  const fewest = Math.min(...lattices.map((lattice) => lattice.length || Infinity));
  const thinnest = lattices.filter((lattice) => lattice.length === fewest);
  return new Set(pick(random, thinnest));
}

/** Hunts on a lattice, where there is room for a ship, and lines up its hits. */
export function captainTargets(evidence: Evidence, count: number, random: Random, lean?: Lean): Cell[] {
  // No lattice finds one-cell ships, so they are left until last.
  const lengths = sizesAfloat(evidence).filter((size) => size > 1);
  const shortest = lengths.length > 0 ? Math.min(...lengths) : 1;
  const roomy = openCells(evidence).filter(
    (cell) => !evidence.isWater[cell] && DIRECTIONS.some((way) => hasRoom(evidence, cell, way, shortest)),
  );
  const ranks = evidence.isWater.map((isWater) => (isWater ? CAPTAIN_RANK.water : CAPTAIN_RANK.cramped));
  for (const cell of roomy) ranks[cell] = CAPTAIN_RANK.roomy;
  for (const cell of thinnestLattice(evidence, roomy, shortest, random)) ranks[cell] = CAPTAIN_RANK.onLattice;
  for (const [cell, line] of lineEnds(evidence, shortest)) {
    if (cell !== OFF_BOARD && !evidence.isWater[cell]) ranks[cell] = CAPTAIN_RANK.onLattice + line;
  }
  return highestRanked(evidence, (cell) => ranks[cell], count, random, lean);
}
