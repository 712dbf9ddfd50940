import { cellCount, type Cell } from '../../lib/coordinates';
import { countUpTo } from '../../lib/lists';
import { MINE, minesOf, numbersOf } from './layout';
import { COVERED, type Game, type Layout, type Mark, type Move, type Setup } from './types';

/** Later than any step. */
export const NEVER = 2 ** 30;

/**
 * A game, with the step (the move's number, from 1) at which each thing happened. Whatever stood at
 * step k is then a look-up, and no board is kept for any move.
 */
export interface IndexedGame extends Game {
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
export interface RunningGame extends IndexedGame {
  moves: Move[];
}

/** A legal move, and what it uncovers: each cell with its number or `MINE`. */
export interface ResolvedMove {
  move: Move;
  target: Cell;
  uncovered: Map<Cell, number>;
}

export function setLayout(game: RunningGame, layout: Layout): void {
  game.layout = layout;
  game.numbers = numbersOf(game.rules, minesOf(game.rules, layout));
}

export function startGame({ rules, dealer, layout, startedAt }: Setup): RunningGame {
  const game: RunningGame = {
    rules,
    dealer,
    layout,
    startedAt,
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
export function markAt(game: IndexedGame, cell: Cell, step = game.moves.length): Mark {
  const steps = game.markSteps.get(cell);
  const last = steps?.[countUpTo(steps, step) - 1];
  return last ? (game.moves[last - 1].action as Mark) : 'clear';
}

export const uncovers = ({ action }: Pick<Move, 'action'>): boolean =>
  action === 'open' || action === 'chord';

export function appendMove(game: RunningGame, { move, target, uncovered }: ResolvedMove): void {
  const flagsGained = Number(move.action === 'flag') - Number(markAt(game, target) === 'flag');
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
export const copyGame = (game: IndexedGame): RunningGame => ({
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
