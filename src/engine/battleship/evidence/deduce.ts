// Reads a position's reports into evidence, and lists where each ship could lie, taken by itself.
import { cellCount, cellNamed, columnOf, neighbours, rowOf, type Cell } from '@/lib/coordinates';
import { range } from '@/lib/lists';
import { emptyWaters, enterReport, NO_SHIP } from '@/rules/battleship/gameIndex';
import { shipCells } from '@/rules/battleship/placement';
import type { Direction, Position } from '@/rules/battleship/types';
import { boxFrom, boxOf, cellsOf, type Box } from './box';
import { along, DIRECTIONS, isFired, isSunk, OFF_BOARD, type Evidence } from './evidence';

const directionsFor = (length: number): readonly Direction[] => (length === 1 ? ['h'] : DIRECTIONS);

/** Whether a hit lies just off either end. A hit alongside has already made one of the ship's cells water. */
function abutsHit({ rules, isHit }: Evidence, first: Cell, length: number, direction: Direction): boolean {
  return (length === 1 ? DIRECTIONS : [direction]).some(
    (way) => isHit[along(rules, first, way, -1)] === 1 || isHit[along(rules, first, way, length)] === 1,
  );
}

/** Where a ship that a report has named could lie, taking no account of the other ships. */
export function namedCandidates(evidence: Evidence, ship: number): Box[] {
  const { rules, waters, isWater } = evidence;
  const { size } = rules.ships[ship];
  const clues = evidence.clues[ship];
  const mayHold = (cell: Cell): boolean =>
    !isWater[cell] && (waters.occupant[cell] === ship || waters.occupant[cell] === NO_SHIP);
  // Order matters: a ship sinks at the last of its cells to be hit.
  const fitsFate = (cells: Cell[]): boolean =>
    isSunk(evidence, ship)
      ? cells.every((cell) => waters.firedAt[cell] <= waters.sunkAt[ship])
      : cells.some((cell) => !isFired(evidence, cell));

  const boxes: Box[] = [];
  for (const direction of directionsFor(size)) {
    for (let offset = 0; offset > -size; offset--) {
      const first = along(rules, clues[0], direction, offset);
      if (first === OFF_BOARD || !mayHold(first)) break;
      const last = along(rules, first, direction, size - 1);
      if (last === OFF_BOARD || !fitsFateAtEnds(evidence, ship, first, last)) continue;
      if (!rules.touching && abutsHit(evidence, first, size, direction)) continue;
      const box = boxFrom(rules, first, size, direction);
      const cells = cellsOf(rules, box);
      if (cells.every(mayHold) && fitsFate(cells) && clues.every((clue) => cells.includes(clue))) {
        boxes.push(box);
      }
    }
  }
  return boxes;
}

/** A quick refusal, which spares a long wreck from checking each of its cells at every offset. */
const fitsFateAtEnds = (evidence: Evidence, ship: number, first: Cell, last: Cell): boolean =>
  !isSunk(evidence, ship) || (evidence.isHit[first] === 1 && evidence.isHit[last] === 1);

/** Where a ship of this length that no report has named could lie, taking no account of the others. */
export function unnamedCandidates(evidence: Evidence, length: number): Box[] {
  const { rules, waters, isWater, isHit } = evidence;
  const boxes: Box[] = [];
  for (const direction of directionsFor(length)) {
    const [lines, lineLength, lineStride, stride] =
      direction === 'h'
        ? [rules.height, rules.width, rules.width, 1]
        : [rules.width, rules.height, 1, rules.width];
    for (let line = 0; line < lines; line++) {
      let room = 0;
      let hitsInARow = 0;
      for (let place = 0; place < lineLength; place++) {
        const last = line * lineStride + place * stride;
        room = isWater[last] || waters.occupant[last] !== NO_SHIP ? 0 : room + 1;
        hitsInARow = isHit[last] ? hitsInARow + 1 : 0;
        // A ship with every cell hit would have been announced as sunk.
        if (room < length || hitsInARow >= length) continue;
        if (!rules.touching && abutsHit(evidence, last - (length - 1) * stride, length, direction)) continue;
        const start = place - length + 1;
        boxes.push(direction === 'h' ? boxOf(start, line, place, line) : boxOf(line, start, line, place));
      }
    }
  }
  return boxes;
}

/** Ships are straight, so where they may not touch, the four corners of a hit are water. */
function clearCorners({ rules, isWater }: Evidence, hit: Cell): void {
  for (const cell of neighbours(rules, hit)) {
    if (columnOf(rules, cell) !== columnOf(rules, hit) && rowOf(rules, cell) !== rowOf(rules, hit)) {
      isWater[cell] = 1;
    }
  }
}

function markWreck({ rules, waters, isWater }: Evidence, ship: number, cells: Cell[]): void {
  for (const cell of cells) waters.occupant[cell] = ship;
  if (rules.touching) return;
  for (const cell of cells.flatMap((part) => neighbours(rules, part))) {
    if (waters.occupant[cell] !== ship) isWater[cell] = 1;
  }
}

/** Marks each sunk ship that can lie in only one place, which may in turn settle its neighbours. */
function settleWrecks(evidence: Evidence, unsettled: number[]): void {
  const left = unsettled.filter((ship) => {
    const boxes = namedCandidates(evidence, ship);
    if (boxes.length === 1) markWreck(evidence, ship, cellsOf(evidence.rules, boxes[0]));
    return boxes.length > 1;
  });
  if (left.length < unsettled.length) settleWrecks(evidence, left);
}

export function evidenceOf({ rules, reports }: Position): Evidence {
  const evidence: Evidence = {
    rules,
    waters: emptyWaters(rules),
    hits: [],
    isHit: new Uint8Array(cellCount(rules)),
    isWater: new Uint8Array(cellCount(rules)),
    clues: rules.ships.map(() => []),
  };
  reports.forEach((report, index) => {
    const { outcome, ship, wreck } = report;
    const cell = cellNamed(rules, report.cell);
    enterReport(rules, evidence.waters, report, index + 1);
    if (outcome === 'miss') {
      evidence.isWater[cell] = 1;
      return;
    }
    evidence.hits.push(cell);
    evidence.isHit[cell] = 1;
    if (!rules.touching) clearCorners(evidence, cell);
    if (ship === undefined) return;
    evidence.waters.occupant[cell] = ship;
    evidence.clues[ship].push(cell, ...(wreck ? shipCells(rules, ship, wreck) : []));
  });
  const sunk = range(rules.ships.length).filter((ship) => isSunk(evidence, ship));
  settleWrecks(evidence, sunk);
  return evidence;
}
