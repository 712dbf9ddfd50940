import { cellName, columnOf, isOnBoard, pointName, rowOf, type Cell } from '../../lib/coordinates';
import { NEVER, range } from '../../lib/lists';
import { NO_SHIP, type Waters } from './gameIndex';
import { shipCells } from './placement';
import type { Direction, Outcome, Placement, Position, Report } from './types';

/** The places where a ship could lie if this shot sank it: through the cell, and hit everywhere else. */
function wrecksThrough({ rules, reports }: Position, waters: Waters, ship: number, cell: Cell): Placement[] {
  const { size } = rules.ships[ship];
  const isOwnHit = (part: Cell): boolean => {
    const report = reports[waters.firedAt[part] - 1];
    return report?.outcome === 'hit' && waters.occupant[part] === NO_SHIP && (report.ship ?? ship) === ship;
  };
  const directions: Direction[] = size === 1 ? ['h'] : ['h', 'v'];
  return directions.flatMap((direction) =>
    range(size).flatMap((back) => {
      const [across, down] = direction === 'h' ? [1, 0] : [0, 1];
      const [column, row] = [columnOf(rules, cell) - back * across, rowOf(rules, cell) - back * down];
      const fits =
        isOnBoard(rules, column, row) &&
        isOnBoard(rules, column + (size - 1) * across, row + (size - 1) * down);
      if (!fits) return [];
      const wreck = { at: pointName(column, row), direction };
      return shipCells(rules, ship, wreck).every((part) => part === cell || isOwnHit(part)) ? [wreck] : [];
    }),
  );
}

/** Each way that an opponent could announce this outcome here, for a person to choose from. */
export function possibleReports(
  position: Position,
  waters: Waters,
  target: Cell,
  outcome: Outcome,
): Report[] {
  const { rules } = position;
  const report = { cell: cellName(rules, target), outcome };
  if (outcome === 'miss' || (outcome === 'hit' && rules.announce !== 'hits')) return [report];

  const afloat = range(rules.ships.length).filter((ship) => waters.sunkAt[ship] === NEVER);
  if (outcome === 'hit') return afloat.map((ship) => ({ ...report, ship }));
  return afloat.flatMap((ship) => {
    const wrecks = wrecksThrough(position, waters, ship, target);
    if (rules.announce === 'outline') return wrecks.map((wreck) => ({ ...report, ship, wreck }));
    return wrecks.length > 0 ? [{ ...report, ship }] : [];
  });
}
