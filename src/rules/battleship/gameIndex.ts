import { cellCount, cellNamed, neighbours } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import { shipCells } from './placement';
import { enemyOf } from './players';
import type { Game, Layout, PerSeat, Placement, Position, Report, Rules, Shot } from './types';

export const NO_SHIP = -1;

/**
 * One seat's board, holding the step (the shot's number, from 1) at which each thing happened.
 * Whatever stood at step k is then a comparison with k, however long the game is.
 */
export interface Waters {
  firedAt: Int32Array;
  /** When a cell became known as water by lying beside a wreck. */
  clearedAt: Int32Array;
  /** The ship on each cell, from the layout where it is known and from wrecks. */
  occupant: Int8Array;
  sunkAt: number[];
  wrecks: (Placement | null)[];
  shotSteps: number[];
  hitSteps: number[];
  /** Cells that can still be fired at, after the last shot. */
  openCells: number;
}

export interface IndexedGame extends Game {
  waters: PerSeat<Waters>;
}

export function emptyWaters(rules: Rules, layout: Layout | null = null): Waters {
  const cells = cellCount(rules);
  const occupant = new Int8Array(cells).fill(NO_SHIP);
  layout?.forEach((placement, ship) => {
    for (const cell of shipCells(rules, ship, placement)) occupant[cell] = ship;
  });
  return {
    firedAt: new Int32Array(cells).fill(NEVER),
    clearedAt: new Int32Array(cells).fill(NEVER),
    occupant,
    sunkAt: rules.ships.map(() => NEVER),
    wrecks: rules.ships.map(() => null),
    shotSteps: [],
    hitSteps: [],
    openCells: cells,
  };
}

export const isOpen = ({ firedAt, clearedAt }: Waters, cell: number): boolean =>
  firedAt[cell] === NEVER && clearedAt[cell] === NEVER;

function enterWreck(rules: Rules, waters: Waters, ship: number, wreck: Placement, step: number): void {
  const cells = shipCells(rules, ship, wreck);
  waters.wrecks[ship] = wreck;
  for (const cell of cells) waters.occupant[cell] = ship;
  if (rules.touching) return;
  for (const cell of cells.flatMap((part) => neighbours(rules, part))) {
    if (!isOpen(waters, cell)) continue;
    waters.clearedAt[cell] = step;
    waters.openCells--;
  }
}

/** Adds one shot to an index that the caller is still building. */
export function enterReport(rules: Rules, waters: Waters, report: Report, step: number): void {
  const cell = cellNamed(rules, report.cell);
  if (isOpen(waters, cell)) waters.openCells--;
  waters.firedAt[cell] = step;
  waters.shotSteps.push(step);
  if (report.outcome !== 'miss') waters.hitSteps.push(step);
  if (report.outcome !== 'sunk' || report.ship === undefined) return;
  waters.sunkAt[report.ship] = step;
  if (report.wreck) enterWreck(rules, waters, report.ship, report.wreck, step);
}

/** One linear pass over the history. */
export function indexGame(game: Game): IndexedGame {
  const { rules, layouts, shots } = game;
  const waters: PerSeat<Waters> = [emptyWaters(rules, layouts[0]), emptyWaters(rules, layouts[1])];
  shots.forEach((shot, index) => enterReport(rules, waters[enemyOf(shot.seat)], shot, index + 1));
  return { ...game, waters };
}

export function indexPosition({ rules, reports }: Position): Waters {
  const waters = emptyWaters(rules);
  reports.forEach((report, index) => enterReport(rules, waters, report, index + 1));
  return waters;
}

const copyWaters = (waters: Waters): Waters => ({
  firedAt: waters.firedAt.slice(),
  clearedAt: waters.clearedAt.slice(),
  occupant: waters.occupant.slice(),
  sunkAt: [...waters.sunkAt],
  wrecks: [...waters.wrecks],
  shotSteps: [...waters.shotSteps],
  hitSteps: [...waters.hitSteps],
  openCells: waters.openCells,
});

/** The index of a longer history of the same game. The earlier index is left as it was. */
export function withShots(game: IndexedGame, shots: readonly Shot[]): IndexedGame {
  const waters: PerSeat<Waters> = [copyWaters(game.waters[0]), copyWaters(game.waters[1])];
  for (let index = game.shots.length; index < shots.length; index++) {
    enterReport(game.rules, waters[enemyOf(shots[index].seat)], shots[index], index + 1);
  }
  return { ...game, shots, waters };
}
