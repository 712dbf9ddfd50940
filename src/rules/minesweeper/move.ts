import { cellName, MAX_SIDE, neighbours, parseCell, type Cell, type CellName } from '../../lib/coordinates';
import { ok, refuse, type Problem, type Result } from '../../lib/result';
import { markAt, NEVER, uncovers, type IndexedGame, type ResolvedMove } from './gameIndex';
import { MINE } from './layout';
import { isOver, safeCells } from './standing';
import type { Mark, Move, Report } from './types';

/** Marks can be put on and off for ever, so they stop here. Clearing and opening run out by themselves. */
export const MAX_MARKED_MOVES = 50_000;
export const MAX_MOVES = MAX_MARKED_MOVES + 2 * MAX_SIDE ** 2;

/** Why the rules refuse a move. A `Problem` says why its cell could not be read. */
export type IllegalMove =
  | Problem
  | { code: 'game-over' | 'too-many-moves' | 'mines-unknown' }
  | { code: 'not-open' | 'nothing-to-open' | 'already-open' | 'flagged'; cell: CellName }
  | { code: 'wrong-flag-count'; cell: CellName; number: number; flags: number }
  | { code: 'same-mark'; cell: CellName; mark: Mark }
  | { code: 'bad-report'; against: 'minefield' };

const isFlagged = (game: IndexedGame, cell: Cell): boolean => markAt(game, cell) === 'flag';

const canOpen = (game: IndexedGame, cell: Cell): boolean =>
  game.openedAt[cell] === NEVER && !isFlagged(game, cell);

function checkChord(game: IndexedGame, cell: Cell, name: string): Result<Cell, IllegalMove> {
  if (game.openedAt[cell] === NEVER) return refuse({ code: 'not-open', cell: name });
  const around = neighbours(game.rules, cell);
  if (!around.some((other) => canOpen(game, other))) {
    return refuse({ code: 'nothing-to-open', cell: name });
  }
  const flags = around.filter((other) => isFlagged(game, other)).length;
  if (flags === game.numbers[cell]) return ok(cell);
  return refuse({ code: 'wrong-flag-count', cell: name, number: game.numbers[cell], flags });
}

/** Whether a move is legal. It reads nothing hidden, so a refusal gives nothing away. */
export function checkMove(game: IndexedGame, move: Pick<Move, 'action' | 'cell'>): Result<Cell, IllegalMove> {
  if (isOver(game)) return refuse({ code: 'game-over' });
  const target = parseCell(game.rules, move.cell);
  if (!target.ok) return target;

  const { action } = move;
  const name = cellName(game.rules, target.value);
  if (action === 'chord') return checkChord(game, target.value, name);
  if (game.openedAt[target.value] !== NEVER) return refuse({ code: 'already-open', cell: name });
  if (action === 'open') {
    return isFlagged(game, target.value) ? refuse({ code: 'flagged', cell: name }) : target;
  }
  if (markAt(game, target.value) === action) return refuse({ code: 'same-mark', cell: name, mark: action });
  if (game.moves.length >= MAX_MARKED_MOVES && action !== 'clear') {
    return refuse({ code: 'too-many-moves' });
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
export function resolveMove(game: IndexedGame, played: Move): Result<ResolvedMove, IllegalMove> {
  const checked = checkMove(game, played);
  if (!checked.ok) return checked;
  const target = checked.value;
  const { action, time, report } = played;
  const move = { action, cell: cellName(game.rules, target), time };
  if (!uncovers(move)) return ok({ move, target, uncovered: new Map() });

  if (report) {
    const uncovered = believe(game, move, target, report);
    if (!uncovered) return refuse({ code: 'bad-report', against: 'minefield' });
    return ok({ move: game.layout ? move : { ...move, report }, target, uncovered });
  }
  if (!game.layout) return refuse({ code: 'mines-unknown' });
  return ok({ move, target, uncovered: spread(game, move, target, (cell) => game.numbers[cell]) });
}
