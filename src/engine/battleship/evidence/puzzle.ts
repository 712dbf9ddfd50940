import { cellCount, type Cell } from '../../../lib/coordinates';
import { cellsOf, type Box } from './box';
import { namedCandidates, unnamedCandidates } from './candidates';
import { isSunk, type Chart } from './chart';

/** Ships that the evidence cannot tell apart, and the boxes that any of them could lie in. */
export interface Squadron {
  /** Its place in `Puzzle.squadrons`. A copy with fewer ships or boxes keeps it. */
  id: number;
  length: number;
  count: number;
  boxes: readonly Box[];
}

/** What is left to work out: give each ship a box, so that none clash and every hit is covered. */
export interface Puzzle {
  chart: Chart;
  squadrons: Squadron[];
  /** In the order of the board. Wrecks whose place is known are left out, with their hits. */
  hits: Cell[];
}

export const narrowed = ({ id, length }: Squadron, count: number, boxes: readonly Box[]): Squadron => ({
  id,
  length,
  count,
  boxes,
});

export function puzzleOf(chart: Chart): Puzzle {
  const squadrons: Squadron[] = [];
  const unnamed = new Map<number, Squadron>();
  const isExplained = new Uint8Array(cellCount(chart.rules));

  chart.rules.ships.forEach(({ size: length }, ship) => {
    const isNamed = chart.clues[ship].length > 0;
    const twins = isNamed ? undefined : unnamed.get(length);
    if (twins) {
      twins.count++;
      return;
    }
    const boxes = isNamed ? namedCandidates(chart, ship) : unnamedCandidates(chart, length);
    if (isSunk(chart, ship) && boxes.length === 1) {
      for (const cell of cellsOf(chart.rules, boxes[0])) isExplained[cell] = 1;
      return;
    }
    const squadron = { id: squadrons.length, length, count: 1, boxes };
    squadrons.push(squadron);
    if (!isNamed) unnamed.set(length, squadron);
  });
  return { chart, squadrons, hits: chart.hits.filter((hit) => !isExplained[hit]).sort((a, b) => a - b) };
}

export const shipsIn = (squadrons: readonly Squadron[]): number =>
  squadrons.reduce((ships, { count }) => ships + count, 0);

export const boxesIn = (squadrons: readonly Squadron[]): number =>
  squadrons.reduce((total, { boxes }) => total + boxes.length, 0);
