import { pointName, pointNamed, type CellName } from '@/lib/coordinates';
import { footprintOf } from './placement';
import type { Placement, Position, Report, Rules } from './types';

/** The ways to turn or mirror a board, which change nothing about its play. Turn 0 leaves it as it is. */
export const TURNS = 8;

interface Symmetry {
  cellOf: (cell: CellName) => CellName;
  positionOf: (position: Position) => Position;
}

export function symmetryOf(rules: Rules, turn: number): Symmetry {
  const { width, height, ships } = rules;
  const [flipsAcross, flipsDown, transposes] = [1, 2, 4].map((bit) => (turn & bit) > 0);

  /** The top-left cell of a box of this size, once it is turned. */
  function cornerOf(column: number, row: number, across = 1, down = 1): CellName {
    const [x, y] = [flipsAcross ? width - column - across : column, flipsDown ? height - row - down : row];
    return transposes ? pointName(y, x) : pointName(x, y);
  }
  const cellOf = (cell: CellName): CellName => cornerOf(...pointNamed(cell));

  function wreckOf(ship: number, wreck: Placement): Placement {
    const box = footprintOf(ships[ship].size, wreck);
    const isUpright = ships[ship].size > 1 && (wreck.direction === 'v') !== transposes;
    return { at: cornerOf(box.column, box.row, box.width, box.height), direction: isUpright ? 'v' : 'h' };
  }
  const reportOf = (report: Report): Report => ({
    ...report,
    cell: cellOf(report.cell),
    ...(report.wreck && { wreck: wreckOf(report.ship!, report.wreck) }),
  });

  return {
    cellOf,
    positionOf: ({ reports }) => ({
      rules: transposes ? { ...rules, width: height, height: width } : rules,
      reports: reports.map(reportOf),
    }),
  };
}
