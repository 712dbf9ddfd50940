import {
  cellName,
  cellNamed,
  columnOf,
  isOnBoard,
  pointName,
  pointNamed,
  rowOf,
  type Cell,
  type CellName,
} from '@/lib/coordinates';
import { NEVER, range } from '@/lib/lists';
import { fail, ok, type Result } from '@/lib/result';
import { emptyWaters, enterReport, indexPosition, NO_SHIP, type Waters } from './gameIndex';
import { shipCells } from './placement';
import type { Direction, Outcome, Placement, Position, Report, Rules } from './types';

// Marking a game on paper: what could have been announced, and what a correction or new rules leave standing.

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
function possibleReports(position: Position, waters: Waters, target: Cell, outcome: Outcome): Report[] {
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

const isSameReport = (a: Report, b: Report): boolean =>
  a.ship === b.ship && a.wreck?.at === b.wreck?.at && a.wreck?.direction === b.wreck?.direction;

/** Marks one report after another on an empty board, each as `choose` makes it of the ways that it could be told. */
function markAgain(
  rules: Rules,
  old: readonly Report[],
  choose: (report: Report, ways: (outcome: Outcome) => Report[]) => Report | undefined,
): Position {
  const reports: Report[] = [];
  const waters = emptyWaters(rules);
  for (const report of old) {
    if (!isOnBoard(rules, ...pointNamed(report.cell))) continue;
    const cell = cellNamed(rules, report.cell);
    const chosen = choose(report, (outcome) => possibleReports({ rules, reports }, waters, cell, outcome));
    if (chosen) enterReport(rules, waters, chosen, reports.push(chosen));
  }
  return { rules, reports };
}

const without = (position: Position, cell: CellName): Position => ({
  ...position,
  reports: position.reports.filter((report) => report.cell !== cell),
});

/** The first mark that names a ship and could not have been announced after those before it. */
function firstImpossible({ rules, reports }: Position): Report | undefined {
  let found: Report | undefined;
  markAgain(rules, reports, (report, ways) => {
    if (report.ship !== undefined && !ways(report.outcome).some((way) => isSameReport(way, report)))
      found ??= report;
    return report;
  });
  return found;
}

/** Each way that an opponent could announce this outcome here, whether or not the cell has a mark already. */
export function waysToMark(position: Position, cell: CellName, outcome: Outcome): Report[] {
  const rest = without(position, cell);
  return possibleReports(rest, indexPosition(rest), cellNamed(position.rules, cell), outcome);
}

/** Adds a cell's mark, corrects it, or with `null` takes it off. */
export function withMarkAt(position: Position, cell: CellName, report: Report | null): Result<Position> {
  const rest = without(position, cell);
  const appended = { ...rest, reports: report ? [...rest.reports, report] : rest.reports };
  if (rest.reports.length === position.reports.length) {
    const sinkings = rest.reports.filter(({ outcome }) => outcome === 'sunk').length;
    return report && sinkings === rest.rules.ships.length
      ? fail({ code: 'fleet-sunk', why: 'noMark' })
      : ok(appended);
  }
  // A correction keeps its place in the order, unless it is a sinking that needs hits marked after it.
  const inPlace = {
    ...rest,
    reports: position.reports.flatMap((old) => (old.cell === cell ? (report ?? []) : old)),
  };
  const corrected = firstImpossible(inPlace) === report ? appended : inPlace;
  const later = firstImpossible(corrected);
  return later && later !== firstImpossible(position)
    ? fail({ code: 'mark-needed', cell, laterCell: later.cell, outcome: later.outcome })
    : ok(corrected);
}

/** The marks that still apply under other rules. A sinking that cannot be told under them stays as a hit, if it can. */
export function underRules(position: Position, rules: Rules): Position {
  const isSameShip = (old?: number, ship?: number): boolean =>
    old === undefined ||
    ship === undefined ||
    JSON.stringify(position.rules.ships[old]) === JSON.stringify(rules.ships[ship]);
  const only = (ways: Report[]): Report | undefined => (ways.length === 1 ? ways[0] : undefined);
  const marked = markAgain(rules, position.reports, ({ outcome, ship, wreck }, ways) => {
    const alike = ways(outcome).filter(
      (way) => isSameShip(ship, way.ship) && (!wreck || !way.wreck || isSameReport(way, { ...way, wreck })),
    );
    return only(alike) ?? (outcome === 'sunk' ? only(ways('hit')) : undefined);
  });
  const isSameBoard = rules.width === position.rules.width && rules.height === position.rules.height;
  return isSameBoard && position.weights ? { ...marked, weights: position.weights } : marked;
}
