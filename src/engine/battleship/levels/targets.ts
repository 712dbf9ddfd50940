import { cellCount, type Cell } from '../../../lib/coordinates';
import { sum } from '../../../lib/lists';
import type { Random } from '../../../lib/random';
import { isOpen, NO_SHIP } from '../../../rules/battleship/gameIndex';
import { totalLives } from '../../../rules/battleship/ships';
import { isSunk, sizesAfloat, type Chart } from '../evidence/chart';

/** The cells that the rules still allow a shot at. */
export function openCells({ rules, waters }: Chart): Cell[] {
  const cells: Cell[] = [];
  for (let cell = 0; cell < cellCount(rules); cell++) if (isOpen(waters, cell)) cells.push(cell);
  return cells;
}

export function isWreck(chart: Chart, cell: Cell): boolean {
  const ship = chart.waters.occupant[cell];
  return ship !== NO_SHIP && isSunk(chart, ship);
}

/** The hits that may belong to a ship still afloat. */
export function openHits(chart: Chart): Cell[] {
  const sunkCells = totalLives(chart.rules.ships) - sum(sizesAfloat(chart));
  return chart.hits.length === sunkCells ? [] : chart.hits.filter((hit) => !isWreck(chart, hit));
}

/** The open cells of highest rank, best first. Ranks are whole numbers, and chance breaks the ties. */
export function highestRanked(
  chart: Chart,
  rankOf: (cell: Cell) => number,
  count: number,
  random: Random,
): Cell[] {
  const leaders: { cell: Cell; score: number }[] = [];
  for (const cell of openCells(chart)) {
    const score = rankOf(cell) + random();
    let place = leaders.length;
    while (place > 0 && leaders[place - 1].score < score) place--;
    if (place < count) leaders.splice(place, 0, { cell, score });
    if (leaders.length > count) leaders.pop();
  }
  return leaders.map(({ cell }) => cell);
}
