import { cellCount, type Cell } from '@/lib/coordinates';
import { countUpTo, NEVER } from '@/lib/lists';
import { MINE, minesOf, numbersOf } from './layout';
import {
  COVERED,
  type CellMark,
  type FieldGame,
  type FieldMove,
  type FieldSetup,
  type MineLayout,
} from './types';

/**
 * A game, with the step (the move's number, from 1) at which each thing happened. Whatever stood at
 * step k is then a look-up, and no board is kept for any move.
 */
export interface IndexedField extends FieldGame {
  /** Each cell's number or `MINE`, and `COVERED` where the holder of this value does not know. */
  numbers: Int8Array;
  openedAt: Int32Array;
  /** The safe cells in the order that they opened. */
  opened: Cell[];
  exploded: Cell[];
  /** The steps that marked or cleared each cell. */
  markSteps: Map<Cell, number[]>;
  /** Counts after each step, from step 0. */
  openCounts: number[];
  flagCounts: number[];
}

/** A game that grows in place, so that a move costs the same late as early. Never for the store. */
export interface RunningField extends IndexedField {
  moves: FieldMove[];
}

/** A legal move, and what it uncovers: each cell with its number or `MINE`. */
export interface ResolvedMove {
  move: FieldMove;
  target: Cell;
  uncovered: Map<Cell, number>;
}

export function setLayout(game: RunningField, layout: MineLayout): void {
  game.layout = layout;
  game.numbers = numbersOf(game.rules, minesOf(game.rules, layout));
}

export function startField({ rules, dealer, layout, startedAt, imported }: FieldSetup): RunningField {
  const game: RunningField = {
    rules,
    dealer,
    layout,
    startedAt,
    imported,
    moves: [],
    numbers: new Int8Array(cellCount(rules)).fill(COVERED),
    openedAt: new Int32Array(cellCount(rules)).fill(NEVER),
    opened: [],
    exploded: [],
    markSteps: new Map(),
    openCounts: [0],
    flagCounts: [0],
  };
  if (layout) setLayout(game, layout);
  return game;
}

/** The last mark put on a cell by the given step. */
export function cellMarkAt(game: IndexedField, cell: Cell, step = game.moves.length): CellMark {
  const steps = game.markSteps.get(cell);
  const last = steps?.[countUpTo(steps, step) - 1];
  return last ? (game.moves[last - 1].action as CellMark) : 'clear';
}

export const uncovers = ({ action }: Pick<FieldMove, 'action'>): boolean =>
  action === 'open' || action === 'chord';

export function appendMove(game: RunningField, { move, target, uncovered }: ResolvedMove): void {
  const flagsGained = Number(move.action === 'flag') - Number(cellMarkAt(game, target) === 'flag');
  const step = game.moves.push(move);
  if (!uncovers(move)) {
    if (!game.markSteps.has(target)) game.markSteps.set(target, []);
    game.markSteps.get(target)?.push(step);
  }
  for (const [cell, number] of uncovered) {
    game.openedAt[cell] = step;
    game.numbers[cell] = number;
    (number === MINE ? game.exploded : game.opened).push(cell);
  }
  game.openCounts.push(game.opened.length);
  game.flagCounts.push(game.flagCounts[step - 1] + flagsGained);
}

/** A copy that can be played on without changing the original. */
export const copyGame = (game: IndexedField): RunningField => ({
  ...game,
  moves: [...game.moves],
  numbers: game.numbers.slice(),
  openedAt: game.openedAt.slice(),
  opened: [...game.opened],
  exploded: [...game.exploded],
  markSteps: new Map([...game.markSteps].map(([cell, steps]) => [cell, [...steps]])),
  openCounts: [...game.openCounts],
  flagCounts: [...game.flagCounts],
});
