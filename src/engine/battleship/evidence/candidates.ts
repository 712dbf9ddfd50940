import type { Cell } from '../../../lib/coordinates';
import { NO_SHIP } from '../../../rules/battleship/gameIndex';
import type { Direction } from '../../../rules/battleship/types';
import { boxFrom, cellsOf, type Box } from './box';
import { along, DIRECTIONS, isFired, isSunk, OFF_BOARD, type Chart } from './chart';

const directionsFor = (length: number): readonly Direction[] => (length === 1 ? ['h'] : DIRECTIONS);

/** Whether a hit lies just off either end. A hit alongside has already made one of the ship's cells water. */
function abutsHit({ rules, isHit }: Chart, first: Cell, length: number, direction: Direction): boolean {
  return (length === 1 ? DIRECTIONS : [direction]).some(
    (way) => isHit[along(rules, first, way, -1)] === 1 || isHit[along(rules, first, way, length)] === 1,
  );
}

/** Where a ship that a report has named could lie, taking no account of the other ships. */
export function namedCandidates(chart: Chart, ship: number): Box[] {
  const { rules, waters, isWater } = chart;
  const { size } = rules.ships[ship];
  const clues = chart.clues[ship];
  const mayHold = (cell: Cell): boolean =>
    !isWater[cell] && (waters.occupant[cell] === ship || waters.occupant[cell] === NO_SHIP);
  // Order matters: a ship sinks at the last of its cells to be hit.
  const fitsFate = (cells: Cell[]): boolean =>
    isSunk(chart, ship)
      ? cells.every((cell) => waters.firedAt[cell] <= waters.sunkAt[ship])
      : cells.some((cell) => !isFired(chart, cell));

  const boxes: Box[] = [];
  for (const direction of directionsFor(size)) {
    for (let offset = 0; offset > -size; offset--) {
      const first = along(rules, clues[0], direction, offset);
      if (first === OFF_BOARD || !mayHold(first)) break;
      const last = along(rules, first, direction, size - 1);
      if (last === OFF_BOARD || !fitsFateAtEnds(chart, ship, first, last)) continue;
      if (!rules.touching && abutsHit(chart, first, size, direction)) continue;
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
const fitsFateAtEnds = (chart: Chart, ship: number, first: Cell, last: Cell): boolean =>
  !isSunk(chart, ship) || (chart.isHit[first] === 1 && chart.isHit[last] === 1);

/** Where a ship of this length that no report has named could lie, taking no account of the others. */
export function unnamedCandidates(chart: Chart, length: number): Box[] {
  const { rules, waters, isWater, isHit } = chart;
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
        const first = last - (length - 1) * stride;
        if (rules.touching || !abutsHit(chart, first, length, direction)) {
          boxes.push(boxFrom(rules, first, length, direction));
        }
      }
    }
  }
  return boxes;
}
