// Restates the evidence as what is left to solve: the boxes of each group of ships, sorted by the hits that
// they cover. Counting and estimating both start here.
import { cellCount, type Cell, type Size } from '@/lib/coordinates';
import {
  cellsOf,
  firstCellOf,
  lastCellOf,
  leftOf,
  rightOf,
  slotOf,
  strideOf,
  weightOf,
  type Box,
  type BoxWeights,
} from './box';
import { namedCandidates, unnamedCandidates } from './deduce';
import { isSunk, type Evidence } from './evidence';

/** Ships that the evidence cannot tell apart, and the boxes that any of them could lie in. */
export interface ShipGroup {
  /** Its place in `Constraints.groups`. A copy with fewer ships or boxes keeps it. */
  id: number;
  length: number;
  count: number;
  boxes: readonly Box[];
  /** A layout's weight is the product of its ships' weights. A random fleet has none. */
  weights: BoxWeights | undefined;
}

/** What is left to work out: give each ship a box, so that none clash and every hit is covered. */
export interface Constraints {
  evidence: Evidence;
  groups: ShipGroup[];
  /** In the order of the board. Wrecks whose place is known are left out, with their hits. */
  hits: Cell[];
  wrecks: Box[];
}

export const narrowed = (
  { id, length, weights }: ShipGroup,
  count: number,
  boxes: readonly Box[],
): ShipGroup => ({
  id,
  length,
  count,
  boxes,
  weights,
});

export function weighed(size: Size, ships: ShipGroup, weigh: (box: Box) => number): ShipGroup {
  const bySlot = new Float64Array(2 * cellCount(size));
  for (const box of ships.boxes) bySlot[slotOf(size.width, box)] = weigh(box);
  return { ...ships, weights: { width: size.width, bySlot } };
}

/** The weight of all its boxes together. */
export const massOf = ({ boxes, weights }: ShipGroup): number =>
  weights ? boxes.reduce((mass, box) => mass + weightOf(weights, box), 0) : boxes.length;

export function constraintsOf(evidence: Evidence): Constraints {
  const groups: ShipGroup[] = [];
  const wrecks: Box[] = [];
  const unnamed = new Map<number, ShipGroup>();
  const isExplained = new Uint8Array(cellCount(evidence.rules));

  evidence.rules.ships.forEach(({ size: length }, ship) => {
    const isNamed = evidence.clues[ship].length > 0;
    const twins = isNamed ? undefined : unnamed.get(length);
    if (twins) {
      twins.count++;
      return;
    }
    const boxes = isNamed ? namedCandidates(evidence, ship) : unnamedCandidates(evidence, length);
    if (isSunk(evidence, ship) && boxes.length === 1) {
      for (const cell of cellsOf(evidence.rules, boxes[0])) isExplained[cell] = 1;
      wrecks.push(boxes[0]);
      return;
    }
    const group = { id: groups.length, length, count: 1, boxes, weights: undefined };
    groups.push(group);
    if (!isNamed) unnamed.set(length, group);
  });
  const hits = evidence.hits.filter((hit) => !isExplained[hit]).sort((a, b) => a - b);
  return { evidence, groups, hits, wrecks };
}

export const shipsIn = (groups: readonly ShipGroup[]): number =>
  groups.reduce((ships, { count }) => ships + count, 0);

export const boxesIn = (groups: readonly ShipGroup[]): number =>
  groups.reduce((total, { boxes }) => total + boxes.length, 0);

/** The natural logarithm of the ways to give its ships boxes, if they could not clash. */
export function logWaysOf(ships: ShipGroup): number {
  const mass = massOf(ships);
  let logWays = 0;
  for (let twin = 1; twin <= ships.count; twin++) logWays += Math.log(mass / twin);
  return logWays;
}

/** One ship of a group, with the boxes in which it covers these hits and no others. */
export interface Assignment {
  ship: ShipGroup;
  hits: Cell[];
}

export interface Assignments {
  /** By the first of their hits. */
  startingAt: Map<Cell, Assignment[]>;
  /** For each group, the boxes that cover no hit. */
  clear: (readonly Box[])[];
}

/** Whether these ships, of a fleet whose hits are shared out, are those that cover none. */
export const isHidden = ({ clear }: Assignments, { id, boxes }: ShipGroup): boolean => boxes === clear[id];

/** Each group with only its boxes that cover no hit, and with so many ships. */
export const unhitGroups = (
  { groups }: Constraints,
  { clear }: Assignments,
  counts?: ArrayLike<number>,
): ShipGroup[] => groups.map((ships) => narrowed(ships, counts?.[ships.id] ?? ships.count, clear[ships.id]));

/** For each cell, the first hit at or after it, going by this stride. */
function nextHits({ evidence }: Constraints, stride: number): Int32Array {
  const cells = cellCount(evidence.rules);
  const next = new Int32Array(cells + stride).fill(cells);
  for (let cell = cells - 1; cell >= 0; cell--)
    next[cell] = evidence.isHit[cell] ? cell : next[cell + stride];
  return next;
}

function hitsBetween(first: Cell, last: Cell, next: Int32Array, stride: number): Cell[] {
  const hits: Cell[] = [];
  for (let hit = first; hit <= last; hit = next[hit + stride]) hits.push(hit);
  return hits;
}

/** Sorts each group's boxes by the hits that they cover. */
export function assignmentsOf(constraints: Constraints): Assignments {
  const { rules } = constraints.evidence;
  const startingAt = new Map(constraints.hits.map((hit): [Cell, Assignment[]] => [hit, []]));
  if (constraints.hits.length === 0)
    return { startingAt, clear: constraints.groups.map(({ boxes }) => boxes) };
  const nextAcross = nextHits(constraints, 1);
  const nextDown = nextHits(constraints, rules.width);
  // Assignments of different groups often cover the same hits, and then share one list of them.
  const shares = new Map<number, Cell[]>();

  const clear = constraints.groups.map((group) => {
    const boxesByHits = new Map<number, Box[]>();
    return group.boxes.filter((box) => {
      const next = leftOf(box) < rightOf(box) ? nextAcross : nextDown;
      const firstHit = next[firstCellOf(rules, box)];
      const last = lastCellOf(rules, box);
      if (firstHit > last) return true;

      // Ships are straight, so the first and last hits give those between.
      const stride = strideOf(rules, box);
      let lastHit = firstHit;
      while (next[lastHit + stride] <= last) lastHit = next[lastHit + stride];
      const key = firstHit * cellCount(rules) + lastHit;
      const known = boxesByHits.get(key);
      if (known) known.push(box);
      else {
        const hits = shares.get(key) ?? hitsBetween(firstHit, lastHit, next, stride);
        shares.set(key, hits);
        const boxes = [box];
        boxesByHits.set(key, boxes);
        startingAt.get(firstHit)?.push({ ship: narrowed(group, 1, boxes), hits });
      }
      return false;
    });
  });
  return { startingAt, clear };
}
