// What can be wrong with a shot that looks for a new ship.
import { hiddenShips, patternFor } from '@/engine/battleship/admiral/patterns';
import { cellsOf } from '@/engine/battleship/evidence/box';
import { mapOf } from '@/engine/battleship/evidence/boxMap';
import type { ShipGroup } from '@/engine/battleship/evidence/constraints';
import {
  along,
  DIRECTIONS,
  isFired,
  isWreck,
  OFF_BOARD,
  openCells,
  runFrom,
  type Evidence,
} from '@/engine/battleship/evidence/evidence';
import { cellCount, columnOf, marginsOf, rowOf, type Cell, type Size } from '@/lib/coordinates';
import { range, sum } from '@/lib/lists';
import type { Ways } from '@/rules/battleship/review';
import { fitsOver, keepBoxes, linesFrom, stepsBetween, waysOf, type Finding, type Mistake } from './mistake';

const OBSTACLES = ['edge', 'near-miss', 'near-wreck'] as const;
type Obstacle = (typeof OBSTACLES)[number];

/** Something further off than this is not "close", though it may keep a long ship out. */
const CLOSE = 2;

function obstacleAt(evidence: Evidence, cell: Cell): Obstacle | null {
  if (cell === OFF_BOARD) return 'edge';
  if (isWreck(evidence, cell)) return 'near-wreck';
  if (!evidence.isWater[cell]) return null;
  return isFired(evidence, cell) ? 'near-miss' : 'near-wreck';
}

/** What stops a ship each way from the cell, and how many placements over the cell it is the first to rule out. */
function obstaclesAround(
  { constraints: { evidence }, afloat }: Mistake,
  cell: Cell,
): { kind: Obstacle | null; end: Cell; lost: number }[] {
  return DIRECTIONS.flatMap((direction) =>
    ([-1, 1] as const).map((step) => {
      const room = runFrom(evidence, cell, direction, step, (other) => !obstacleAt(evidence, other));
      const end = along(evidence.rules, cell, direction, (room + 1) * step);
      const lost = sum(afloat.map(({ size }) => Math.max(0, size - 1 - room)));
      return { kind: obstacleAt(evidence, end), end, lost };
    }),
  ).filter(({ lost }) => lost > 0);
}

function placeByEdge(size: Size, cell: Cell, better: Cell): 'corner' | 'edge' | 'near-edge' | null {
  const [here, there] = [marginsOf(size, cell), marginsOf(size, better)];
  // In a sea one cell wide, only its ends count.
  const isStrait = Math.min(size.width, size.height) === 1;
  const [margin, starMargin] = [here, there].map((both) => (isStrait ? Math.max : Math.min)(...both));
  if (margin >= Math.min(CLOSE, starMargin)) return null;
  return Math.max(...here) === 0 ? 'corner' : margin === 0 ? 'edge' : 'near-edge';
}

/** Blames an obstacle only where the shot is close to it, and the star is further from all of its kind. */
export function lackOfRoom(mistake: Mistake): Finding | null {
  const { cell, better, chances } = mistake;
  const { evidence } = mistake.constraints;
  const { rules } = evidence;
  const fits = fitsOver(mistake, [cell]);
  const ways: Ways = { here: waysOf(fits), better: waysOf(fitsOver(mistake, [better])) };
  if (chances[cell] >= chances[better] || ways.here >= ways.better) return null;
  const [here, there] = [obstaclesAround(mistake, cell), obstaclesAround(mistake, better)];
  const lostTo = (obstacle: Obstacle, around: typeof here): number =>
    sum(around.map(({ kind, lost }) => (kind === obstacle ? lost : 0)));
  const excess = (obstacle: Obstacle): number => lostTo(obstacle, here) - lostTo(obstacle, there);
  const ends = here.map(({ end }) => end).filter((end) => end !== OFF_BOARD);

  for (const code of OBSTACLES.filter((kind) => excess(kind) > 0).sort((a, b) => excess(b) - excess(a))) {
    if (code === 'edge') {
      const place = placeByEdge(rules, cell, better);
      if (place) return { cause: { code, place, ways }, fits };
      continue;
    }
    const isOfKind = (other: Cell): boolean => obstacleAt(evidence, other) === code;
    const limit = range(cellCount(rules))
      .filter(isOfKind)
      .reduce((least, other) => Math.min(least, stepsBetween(rules, better, other)), CLOSE + 1);
    const marks = ends.filter((end) => isOfKind(end) && stepsBetween(rules, cell, end) < limit);
    if (marks.length > 0) return { cause: { code, ways }, marks, fits };
  }
  return { cause: { code: 'cramped', ways }, marks: ends, fits };
}

/** The shorter of the two patterns of diagonals through the cell, less the cells that the ship cannot be on. */
function patternThrough(size: Size, { boxes, length }: ShipGroup, cell: Cell): Cell[] {
  const { reach } = mapOf(size, boxes);
  const [rising, falling] = [1, -1].map((slope) => {
    const diagonalOf = (other: Cell): number => columnOf(size, other) + slope * rowOf(size, other);
    return range(reach.length).filter(
      (other) => reach[other] > 0 && (diagonalOf(other) - diagonalOf(cell)) % length === 0,
    );
  });
  return falling.length < rising.length ? falling : rising;
}

/** It marks one pattern. Several may be as short, and together they look like no pattern at all. */
export function offPattern(mistake: Mistake): Finding | null {
  const { cell, better, chances, afloat, constraints } = mistake;
  const [shortest] = hiddenShips(mistake);
  const ship = afloat.find(({ size }) => size === shortest?.length);
  if (!ship || [cell, better].some((shot) => linesFrom(mistake, shot).length > 0)) return null;
  const quickest = patternFor(mistake)(openCells(constraints.evidence).filter((open) => chances[open] > 0));
  if (!quickest.includes(better) || quickest.includes(cell)) return null;
  const [marks, own] = [better, cell].map((shot) =>
    patternThrough(constraints.evidence.rules, shortest, shot),
  );
  return marks.length < own.length && !marks.includes(cell)
    ? { cause: { code: 'off-pattern', ship }, marks }
    : null;
}

export function sameShips(mistake: Mistake): Finding | null {
  const { cell, better, others } = mistake;
  if (others.length === 0 || linesFrom(mistake, cell).length > 0) return null;
  const own = fitsOver(mistake, [cell]);
  const { rules } = mistake.constraints.evidence;
  const sharedWith = (groups: ShipGroup[], cells: readonly Cell[]): ShipGroup[] =>
    keepBoxes(groups, (box) => cellsOf(rules, box).some((part) => cells.includes(part)));
  const fits = sharedWith(own, others);
  if (waysOf(fits) <= waysOf(sharedWith(fitsOver(mistake, [better]), others))) return null;
  const marks = others.filter((other) => waysOf(sharedWith(own, [other])) > 0);
  const nearest = (shot: Cell, cells: readonly Cell[]): number =>
    Math.min(...cells.map((other) => stepsBetween(rules, shot, other)));
  return nearest(cell, marks) < nearest(better, others)
    ? { cause: { code: 'same-ships' }, marks, fits }
    : null;
}
