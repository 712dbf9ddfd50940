// Says why a shot was a mistake. Each reason is a claim about the board that is checked before it is made, and
// the first that holds is given. Reading the cost's largest term would name causes that nobody can see.
import { hiddenShips, patternFor } from '@/engine/battleship/admiral/patterns';
import {
  bottomOf,
  boxFrom,
  cellsOf,
  clash,
  firstCellOf,
  topOf,
  type Box,
} from '@/engine/battleship/evidence/box';
import { narrowed, type ShipGroup } from '@/engine/battleship/evidence/constraints';
import {
  along,
  DIRECTIONS,
  hasRoom,
  isFired,
  isSunk,
  isWreck,
  OFF_BOARD,
  openCells,
  runFrom,
  sidesOf,
} from '@/engine/battleship/evidence/evidence';
import type { PositionAnalysis } from '@/engine/battleship/odds';
import { cellName, columnOf, neighbours, rowOf, type Cell } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import type { Cause, Fit, Reason, Ways } from '@/rules/battleship/review';
import type { Ship } from '@/rules/battleship/types';

const MOST_FITS = 40;
const MOST_MARKS = 100;
/** A cell this nearly as likely as the better one is faulted for its pattern before its room. */
const NEARLY_AS_LIKELY = 0.75;

/** A mistake at `cell`, where the Admiral would have fired at `better`. */
interface Mistake extends PositionAnalysis {
  cell: Cell;
  better: Cell;
  /** The other cells of its volley. */
  others: readonly Cell[];
  afloat: Ship[];
  /** The hits that no sunk ship could account for. */
  openHits: Set<Cell>;
}

interface Finding {
  cause: Cause;
  marks?: Cell[];
  fits?: ShipGroup[];
}

/** The groups, with only the boxes that lie over all of these cells and over no sure water. */
function fitsOver({ constraints, chances }: Mistake, cells: readonly Cell[]): ShipGroup[] {
  const { rules } = constraints.evidence;
  const spots = cells.map((cell) => boxFrom(rules, cell, 1, 'h'));
  const fits = (box: Box): boolean =>
    spots.every((spot) => clash(box, spot, 0)) && cellsOf(rules, box).every((cell) => chances[cell] > 0);
  return constraints.groups.map((ships) => narrowed(ships, ships.count, ships.boxes.filter(fits)));
}

const waysOf = (groups: readonly ShipGroup[]): number =>
  sum(groups.map(({ count, boxes }) => count * boxes.length));

const hitsBeside = ({ constraints, openHits }: Mistake, cell: Cell): Cell[] =>
  sidesOf(constraints.evidence.rules, cell).filter((side) => openHits.has(side));

/** The longest line of open hits that a shot at the cell would extend, nearest first. */
function lineFrom({ constraints: { evidence }, openHits }: Mistake, cell: Cell): Cell[] {
  const lines = DIRECTIONS.flatMap((direction) =>
    ([-1, 1] as const).map((step) =>
      range(runFrom(evidence, cell, direction, step, (other) => openHits.has(other))).map((place) =>
        along(evidence.rules, cell, direction, (place + 1) * step),
      ),
    ),
  );
  return lines.reduce((a, b) => (b.length > a.length ? b : a));
}

function whyWasted(mistake: Mistake): Finding {
  const { cell, afloat, openHits, chances } = mistake;
  const { evidence } = mistake.constraints;
  if (evidence.isWater[cell]) {
    const marks = neighbours(evidence.rules, cell).filter((other) => evidence.isHit[other]);
    return { cause: { code: 'would-touch' }, marks };
  }
  const ship = afloat.reduce((a, b) => (b.size < a.size ? b : a));
  const isLast = afloat.length === 1;
  if (DIRECTIONS.some((direction) => hasRoom(evidence, cell, direction, ship.size))) {
    const fits = fitsOver(mistake, isLast ? [...openHits] : [mistake.better]);
    return { cause: { code: 'ruled-out', lastShip: isLast ? ship : null }, marks: [...openHits], fits };
  }
  const isAfloat = (box: Box): boolean =>
    cellsOf(evidence.rules, box).some((part) => !isFired(evidence, part) && chances[part] > 0);
  const fits = fitsOver(mistake, isLast ? [...openHits] : [])
    .filter(({ length }) => length === ship.size)
    .map((ships) => narrowed(ships, ships.count, ships.boxes.filter(isAfloat)));
  return { cause: { code: 'no-room', ship, isLast }, fits };
}

function followUpFault(mistake: Mistake): Finding | null {
  const { cell, better, chances } = mistake;
  const { rules } = mistake.constraints.evidence;
  const line = lineFrom(mistake, better);
  if (line.length === 0 || chances[cell] >= chances[better]) return null;
  const hit = cellName(rules, line[0]);
  const ownLine = lineFrom(mistake, cell);
  const alongLine = fitsOver(mistake, [better, ...line]);
  const fits = waysOf(alongLine) > 0 ? alongLine : fitsOver(mistake, [better, line[0]]);
  if (ownLine.length === 0) return { cause: { code: 'left-hit', hit }, marks: line, fits };
  if (line.length > 1 && ownLine.length === 1 && fits === alongLine)
    return { cause: { code: 'off-line' }, marks: line, fits };

  if (line.length > 1 && ownLine[0] === line.at(-1) && ownLine.at(-1) === line[0]) {
    const ways = { here: waysOf(fitsOver(mistake, [cell, ...line])), better: waysOf(alongLine) };
    return ways.here < ways.better ? { cause: { code: 'wrong-end', ways }, marks: line, fits } : null;
  }
  const overHit = fitsOver(mistake, [better, line[0]]);
  const here = Math.max(...hitsBeside(mistake, cell).map((side) => waysOf(fitsOver(mistake, [cell, side]))));
  const ways = { here, better: waysOf(overHit) };
  return here < ways.better
    ? { cause: { code: 'wrong-side', hit, ways }, marks: [line[0]], fits: overHit }
    : null;
}

const OBSTACLES = ['edge', 'near-miss', 'near-wreck'] as const;
type Obstacle = (typeof OBSTACLES)[number];

/** By obstacle: the placements over the cell that it is the first to rule out, and the cells that do so. */
function obstaclesAt({ constraints: { evidence }, afloat }: Mistake, cell: Cell): Record<Obstacle, Cell[]> {
  const blocked: Record<Obstacle, Cell[]> = { edge: [], 'near-miss': [], 'near-wreck': [] };
  const isFree = (other: Cell): boolean => !evidence.isWater[other] && !isWreck(evidence, other);
  for (const direction of DIRECTIONS) {
    for (const step of [-1, 1] as const) {
      const room = runFrom(evidence, cell, direction, step, isFree);
      const end = along(evidence.rules, cell, direction, (room + 1) * step);
      const isMiss = end !== OFF_BOARD && isFired(evidence, end) && !evidence.isHit[end];
      const lost = sum(afloat.map(({ size }) => Math.max(0, size - 1 - room)));
      blocked[end === OFF_BOARD ? 'edge' : isMiss ? 'near-miss' : 'near-wreck'].push(
        ...Array(lost).fill(end),
      );
    }
  }
  return blocked;
}

function lackOfRoom(mistake: Mistake): Finding | null {
  const { cell, better, chances } = mistake;
  const fits = fitsOver(mistake, [cell]);
  const ways: Ways = { here: waysOf(fits), better: waysOf(fitsOver(mistake, [better])) };
  if (chances[cell] >= chances[better] || ways.here >= ways.better) return null;
  const [here, there] = [obstaclesAt(mistake, cell), obstaclesAt(mistake, better)];
  const excess = (obstacle: Obstacle): number => here[obstacle].length - there[obstacle].length;
  const code = OBSTACLES.reduce((a, b) => (excess(b) > excess(a) ? b : a));
  if (excess(code) <= 0) return null;
  if (code !== 'edge') return { cause: { code, ways }, marks: [...new Set(here[code])], fits };
  const { rules } = mistake.constraints.evidence;
  const borders = DIRECTIONS.filter((way) =>
    [-1, 1].some((step) => along(rules, cell, way, step) === OFF_BOARD),
  );
  const place = (['near-edge', 'edge', 'corner'] as const)[borders.length];
  return { cause: { code, place, ways }, fits };
}

function offPattern(mistake: Mistake): Finding | null {
  const { cell, better, chances, afloat, constraints } = mistake;
  const [shortest] = hiddenShips(mistake);
  const ship = afloat.find(({ size }) => size === shortest?.length);
  if (!ship || hitsBeside(mistake, better).length > 0) return null;
  const marks = patternFor(mistake)(openCells(constraints.evidence).filter((open) => chances[open] > 0));
  return marks.includes(better) && !marks.includes(cell)
    ? { cause: { code: 'off-pattern', ship }, marks }
    : null;
}

function sameShips(mistake: Mistake): Finding | null {
  const { cell, better, others } = mistake;
  if (others.length === 0 || hitsBeside(mistake, cell).length > 0) return null;
  const own = fitsOver(mistake, [cell]);
  const { rules } = mistake.constraints.evidence;
  const sharedWith = (groups: ShipGroup[], cells: readonly Cell[]): ShipGroup[] =>
    groups.map((ships) =>
      narrowed(
        ships,
        ships.count,
        ships.boxes.filter((box) => cellsOf(rules, box).some((part) => cells.includes(part))),
      ),
    );
  const fits = sharedWith(own, others);
  if (waysOf(fits) <= waysOf(sharedWith(fitsOver(mistake, [better]), others))) return null;
  return {
    cause: { code: 'same-ships' },
    marks: others.filter((other) => waysOf(sharedWith(own, [other])) > 0),
    fits,
  };
}

function findingFor(mistake: Mistake): Finding {
  const { cell, better, chances } = mistake;
  if (chances[cell] === 0) return whyWasted(mistake);
  const isClose = chances[cell] >= NEARLY_AS_LIKELY * chances[better];
  for (const check of [
    followUpFault,
    ...(isClose ? [sameShips, offPattern, lackOfRoom] : [lackOfRoom, offPattern, sameShips]),
  ]) {
    const finding = check(mistake);
    if (finding) return finding;
  }
  return {
    cause: { code: chances[cell] < chances[better] ? 'less-likely' : 'slower' },
    fits: fitsOver(mistake, [better]),
  };
}

export function reasonFor(
  analysis: PositionAnalysis,
  cell: Cell,
  better: Cell,
  others: readonly Cell[],
): Reason {
  const { evidence, hits } = analysis.constraints;
  const { rules } = evidence;
  const openHits = new Set(hits);
  for (const { ship, hits: covered } of [...analysis.assignments.startingAt.values()].flat()) {
    if (covered.length === ship.length) for (const hit of covered) openHits.delete(hit);
  }
  const afloat = rules.ships.filter((_, ship) => !isSunk(evidence, ship));
  const {
    cause,
    marks = [],
    fits = [],
  } = findingFor({ ...analysis, cell, better, others, afloat, openHits });

  const distance = (other: Cell): number =>
    Math.hypot(columnOf(rules, other) - columnOf(rules, cell), rowOf(rules, other) - rowOf(rules, cell));
  const fitOf = (box: Box): Fit => ({
    at: cellName(rules, firstCellOf(rules, box)),
    direction: topOf(box) === bottomOf(box) ? 'h' : 'v',
    size: cellsOf(rules, box).length,
  });
  return {
    ...cause,
    marks: [...marks]
      .sort((a, b) => distance(a) - distance(b))
      .slice(0, MOST_MARKS)
      .map((mark) => cellName(rules, mark)),
    fits: [...new Set(fits.flatMap(({ boxes }) => boxes))]
      .sort((a, b) => distance(firstCellOf(rules, a)) - distance(firstCellOf(rules, b)))
      .slice(0, MOST_FITS)
      .map(fitOf),
  };
}
