import { cellName, MAX_SIDE, neighbours, parseCell, type Cell } from '../../lib/coordinates';
import { fail, ok, type Result } from '../../lib/result';
import { counted } from '../../lib/words';
import { markAt, NEVER, uncovers, type IndexedGame, type ResolvedMove } from './gameIndex';
import { MINE } from './layout';
import { isOver, safeCells } from './standing';
import type { Move, Report } from './types';

/** Marks can be put on and off for ever, so they stop here. Clearing and opening run out by themselves. */
export const MAX_MARKED_MOVES = 50_000;
export const MAX_MOVES = MAX_MARKED_MOVES + 2 * MAX_SIDE ** 2;

const MARK_STATES = { flag: 'is already flagged', question: 'is already in question', clear: 'has no mark' };

const isFlagged = (game: IndexedGame, cell: Cell): boolean => markAt(game, cell) === 'flag';

const canOpen = (game: IndexedGame, cell: Cell): boolean =>
  game.openedAt[cell] === NEVER && !isFlagged(game, cell);

function checkChord(game: IndexedGame, cell: Cell, name: string): Result<Cell> {
  if (game.openedAt[cell] === NEVER)
    return fail('not-open', `${name} is covered, so it has no number to chord.`);
  const around = neighbours(game.rules, cell);
  if (!around.some((other) => canOpen(game, other))) {
    return fail('nothing-to-open', `Nothing is left to open around ${name}.`);
  }
  const flags = around.filter((other) => isFlagged(game, other)).length;
  if (flags === game.numbers[cell]) return ok(cell);
  return fail(
    'wrong-flag-count',
    `${name} shows ${game.numbers[cell]} and touches ${counted(flags, 'flag')}.`,
  );
}

/** Whether a move is legal. It reads nothing hidden, so a refusal gives nothing away. */
export function checkMove(game: IndexedGame, move: Pick<Move, 'action' | 'cell'>): Result<Cell> {
  if (isOver(game)) return fail('game-over', 'The game is over.');
  const target = parseCell(game.rules, move.cell);
  if (!target.ok) return target;

  const { action } = move;
  const name = cellName(game.rules, target.value);
  if (action === 'chord') return checkChord(game, target.value, name);
  if (game.openedAt[target.value] !== NEVER) return fail('already-open', `${name} is already open.`);
  if (action === 'open') {
    return isFlagged(game, target.value) ? fail('flagged', `${name} is flagged. Unflag it first.`) : target;
  }
  if (markAt(game, target.value) === action) return fail('same-mark', `${name} ${MARK_STATES[action]}.`);
  if (game.moves.length >= MAX_MARKED_MOVES && action !== 'clear') {
    return fail('too-many-moves', `No more marks can be made after ${MAX_MARKED_MOVES} moves.`);
  }
  return target;
}

/** Opens the cells that a move aims at, and on from each zero as far as the flags allow. */
function spread(
  game: IndexedGame,
  move: Move,
  target: Cell,
  numberIn: (cell: Cell) => number,
): Map<Cell, number> {
  const uncovered = new Map<Cell, number>();
  const uncover = (cell: Cell): void => {
    if (!uncovered.has(cell) && canOpen(game, cell)) uncovered.set(cell, numberIn(cell));
  };
  (move.action === 'chord' ? neighbours(game.rules, target) : [target]).forEach(uncover);
  // A Map's iterator reaches entries added meanwhile, so the map is its own queue.
  for (const [cell, number] of uncovered) if (number === 0) neighbours(game.rules, cell).forEach(uncover);
  return uncovered;
}

/** What a report says that a move uncovered, if that is just what the move would reach. */
function believe(game: IndexedGame, move: Move, target: Cell, report: Report): Map<Cell, number> | null {
  const uncovered = spread(game, move, target, (cell) => {
    const name = cellName(game.rules, cell);
    if (report.exploded.includes(name)) return MINE;
    const number = report.opened[name];
    return Number.isInteger(number) && number >= 0 && number <= neighbours(game.rules, cell).length
      ? number
      : NaN;
  });
  const opened = Object.keys(report.opened).length;
  const believable =
    uncovered.size === opened + report.exploded.length &&
    game.opened.length + opened <= safeCells(game.rules) &&
    [...uncovered].every(([cell, number]) => (game.layout ? number === game.numbers[cell] : number >= 0));
  return believable ? uncovered : null;
}

/**
 * What a move does, or why it is illegal: worked out where the layout is known, and taken from the move's
 * report where it is not. The reducer and the server both call this.
 */
export function resolveMove(game: IndexedGame, played: Move): Result<ResolvedMove> {
  const checked = checkMove(game, played);
  if (!checked.ok) return checked;
  const target = checked.value;
  const { action, time, report } = played;
  const move = { action, cell: cellName(game.rules, target), time };
  if (!uncovers(move)) return ok({ move, target, uncovered: new Map() });

  if (report) {
    const uncovered = believe(game, move, target, report);
    if (!uncovered) return fail('bad-report', 'Its outcome is impossible on this minefield.');
    return ok({ move: game.layout ? move : { ...move, report }, target, uncovered });
  }
  if (!game.layout) return fail('mines-unknown', 'This device does not know where the mines lie.');
  return ok({ move, target, uncovered: spread(game, move, target, (cell) => game.numbers[cell]) });
}
