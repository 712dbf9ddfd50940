import { clash, type Box } from '../evidence/box';
import { narrowed, type Squadron } from '../evidence/puzzle';

export const fewestBoxesFirst = (fleet: Squadron[]): Squadron[] =>
  fleet.sort((a, b) => a.boxes.length - b.boxes.length);

function clearOf(placed: Box, boxes: readonly Box[], from: number, gap: number): Box[] {
  const clear: Box[] = [];
  for (let index = from; index < boxes.length; index++) {
    if (!clash(placed, boxes[index], gap)) clear.push(boxes[index]);
  }
  return clear;
}

/**
 * The fleet that is left once a ship of the first squadron takes the box at this index. Its twins keep
 * only later boxes, so that a layout is met once and not once for each order of the twins.
 */
export function afterPlacing(fleet: readonly Squadron[], index: number, gap: number): Squadron[] {
  const first = fleet[0];
  const box = first.boxes[index];
  const rest: Squadron[] = [];
  if (first.count > 1) rest.push(narrowed(first, first.count - 1, clearOf(box, first.boxes, index + 1, gap)));
  for (let other = 1; other < fleet.length; other++) {
    rest.push(narrowed(fleet[other], fleet[other].count, clearOf(box, fleet[other].boxes, 0, gap)));
  }
  return fewestBoxesFirst(rest);
}

export const isStranded = ({ boxes, count }: Squadron): boolean => boxes.length < count;
