import { cellCount, cellNamed, columnOf, neighbours, rowOf, type Cell } from '../../../lib/coordinates';
import { range } from '../../../lib/lists';
import { emptyWaters, enterReport } from '../../../rules/battleship/gameIndex';
import { shipCells } from '../../../rules/battleship/placement';
import type { Position } from '../../../rules/battleship/types';
import { cellsOf } from './box';
import { namedCandidates } from './candidates';
import { isSunk, type Chart } from './chart';

/** Ships are straight, so where they may not touch, the four corners of a hit are water. */
function clearCorners({ rules, isWater }: Chart, hit: Cell): void {
  for (const cell of neighbours(rules, hit)) {
    if (columnOf(rules, cell) !== columnOf(rules, hit) && rowOf(rules, cell) !== rowOf(rules, hit)) {
      isWater[cell] = 1;
    }
  }
}

function markWreck({ rules, waters, isWater }: Chart, ship: number, cells: Cell[]): void {
  for (const cell of cells) waters.occupant[cell] = ship;
  if (rules.touching) return;
  for (const cell of cells.flatMap((part) => neighbours(rules, part))) {
    if (waters.occupant[cell] !== ship) isWater[cell] = 1;
  }
}

/** Marks each sunk ship that can lie in only one place, which may in turn settle its neighbours. */
function settleWrecks(chart: Chart, unsettled: number[]): void {
  const left = unsettled.filter((ship) => {
    const boxes = namedCandidates(chart, ship);
    if (boxes.length === 1) markWreck(chart, ship, cellsOf(chart.rules, boxes[0]));
    return boxes.length > 1;
  });
  if (left.length < unsettled.length) settleWrecks(chart, left);
}

export function drawChart({ rules, reports }: Position): Chart {
  const chart: Chart = {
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
    enterReport(rules, chart.waters, report, index + 1);
    if (outcome === 'miss') {
      chart.isWater[cell] = 1;
      return;
    }
    chart.hits.push(cell);
    chart.isHit[cell] = 1;
    if (!rules.touching) clearCorners(chart, cell);
    if (ship === undefined) return;
    chart.waters.occupant[cell] = ship;
    chart.clues[ship].push(cell, ...(wreck ? shipCells(rules, ship, wreck) : []));
  });
  const sunk = range(rules.ships.length).filter((ship) => isSunk(chart, ship));
  settleWrecks(chart, sunk);
  return chart;
}
