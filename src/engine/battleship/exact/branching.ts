// The two steps of an exhaustive search: share out the hits, and place one ship. Hits come first because they
// leave the fewest choices.
import type { Budget } from '@/engine/battleship/budget';
import { clash, type Box } from '@/engine/battleship/evidence/box';
import {
  narrowed,
  type Assignments,
  type Constraints,
  type ShipGroup,
} from '@/engine/battleship/evidence/constraints';
import { cellCount } from '@/lib/coordinates';
import { sum } from '@/lib/lists';

const STEPS_AN_ASSIGNMENT = 40;

/**
 * Visits each way to share out the hits among the ships. A visit gets the ships with just the boxes
 * that do their share, so all that remains is to keep them apart. It stops when the budget is spent.
 */
export function coverHits(
  { evidence, groups, hits }: Constraints,
  { startingAt, clear }: Assignments,
  budget: Budget,
  visit: (fleet: ShipGroup[]) => void,
): void {
  const isCovered = new Uint8Array(cellCount(evidence.rules));
  const idle = groups.map(({ count }) => count);
  const assigned: ShipGroup[] = [];

  /** `slack` is how many cells the idle ships have beyond the hits still to cover. */
  function coverFrom(from: number, slack: number): void {
    let next = from;
    while (next < hits.length && isCovered[hits[next]]) next++;
    if (next === hits.length) {
      budget.spend(groups.length * STEPS_AN_ASSIGNMENT);
      const waiting = groups.filter(({ id }) => idle[id] > 0);
      visit([...assigned, ...waiting.map((ships) => narrowed(ships, idle[ships.id], clear[ships.id]))]);
      return;
    }
    for (const { ship, hits: share } of startingAt.get(hits[next]) ?? []) {
      if (!budget.spend(STEPS_AN_ASSIGNMENT + share.length)) return;
      const slackLeft = slack - (ship.length - share.length);
      if (idle[ship.id] === 0 || slackLeft < 0 || share.some((hit) => isCovered[hit])) continue;
      for (const hit of share) isCovered[hit] = 1;
      idle[ship.id]--;
      assigned.push(ship);
      coverFrom(next + 1, slackLeft);
      assigned.pop();
      idle[ship.id]++;
      for (const hit of share) isCovered[hit] = 0;
    }
  }

  coverFrom(0, sum(groups.map(({ length, count }) => length * count)) - hits.length);
}

export const fewestBoxesFirst = (fleet: ShipGroup[]): ShipGroup[] =>
  fleet.sort((a, b) => a.boxes.length - b.boxes.length);

function clearOf(placed: Box, boxes: readonly Box[], from: number, gap: number): Box[] {
  const clear: Box[] = [];
  for (let index = from; index < boxes.length; index++) {
    if (!clash(placed, boxes[index], gap)) clear.push(boxes[index]);
  }
  return clear;
}

/**
 * The fleet that is left once a ship of the first group takes the box at this index. Its twins keep
 * only later boxes, so that a layout is met once and not once for each order of the twins.
 */
export function afterPlacing(fleet: readonly ShipGroup[], index: number, gap: number): ShipGroup[] {
  const first = fleet[0];
  const box = first.boxes[index];
  const rest: ShipGroup[] = [];
  if (first.count > 1) rest.push(narrowed(first, first.count - 1, clearOf(box, first.boxes, index + 1, gap)));
  for (let other = 1; other < fleet.length; other++) {
    rest.push(narrowed(fleet[other], fleet[other].count, clearOf(box, fleet[other].boxes, 0, gap)));
  }
  return fewestBoxesFirst(rest);
}

export const lacksRoom = ({ boxes, count }: ShipGroup): boolean => boxes.length < count;
