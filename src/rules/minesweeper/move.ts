import { cellName, MAX_SIDE, neighbours, parseCell, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import type { Random } from '@/lib/random';
import { fail, failAt, ok, unwrap, type Result } from '@/lib/result';
import {
  appendMove,
  cellMarkAt,
  copyGame,
  setLayout,
  startField,
  uncovers,
  type IndexedField,
  type ResolvedMove,
  type RunningField,
} from './gameIndex';
import { layMines, MINE } from './layout';
import { isFieldOver, safeCells } from './standing';
import type { FieldMove, FieldReport, FieldSetup, MineLayout } from './types';

/** Marks can be put on and off for ever, so they stop here. Clearing and opening run out by themselves. */
export const MAX_MARKED_MOVES = 50_000;
export const MAX_MOVES = MAX_MARKED_MOVES + 2 * MAX_SIDE ** 2;

const isFlagged = (game: IndexedField, cell: Cell): boolean => cellMarkAt(game, cell) === 'flag';

const canOpen = (game: IndexedField, cell: Cell): boolean =>
  game.openedAt[cell] === NEVER && !isFlagged(game, cell);

function checkChord(game: IndexedField, cell: Cell, name: string): Result<Cell> {
  if (game.openedAt[cell] === NEVER) return fail({ code: 'not-open', cell: name });
  const around = neighbours(game.rules, cell);
  if (!around.some((other) => canOpen(game, other))) {
    return fail({ code: 'nothing-to-open', cell: name });
  }
  const flags = around.filter((other) => isFlagged(game, other)).length;
  if (flags === game.numbers[cell]) return ok(cell);
  return fail({ code: 'wrong-flag-count', cell: name, number: game.numbers[cell], flags });
}

/** Whether a move is legal. It reads nothing hidden, so a refusal gives nothing away. */
export function checkFieldMove(game: IndexedField, move: Pick<FieldMove, 'action' | 'cell'>): Result<Cell> {
  if (isFieldOver(game)) return fail({ code: 'game-over' });
  const target = parseCell(game.rules, move.cell);
  if (!target.ok) return target;

  const { action } = move;
  const name = cellName(game.rules, target.value);
  if (action === 'chord') return checkChord(game, target.value, name);
  if (game.openedAt[target.value] !== NEVER) return fail({ code: 'already-open', cell: name });
  if (action === 'open') {
    return isFlagged(game, target.value) ? fail({ code: 'flagged', cell: name }) : target;
  }
  if (cellMarkAt(game, target.value) === action) return fail({ code: 'same-mark', cell: name, mark: action });
  if (game.moves.length >= MAX_MARKED_MOVES && action !== 'clear') {
    return fail({ code: 'too-many-moves', most: MAX_MARKED_MOVES });
  }
  return target;
}

/** Opens the cells that a move aims at, and on from each zero as far as the flags allow. */
function spread(
  game: IndexedField,
  move: FieldMove,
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
function believe(
  game: IndexedField,
  move: FieldMove,
  target: Cell,
  report: FieldReport,
): Map<Cell, number> | null {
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
export function resolveMove(game: IndexedField, played: FieldMove): Result<ResolvedMove> {
  const checked = checkFieldMove(game, played);
  if (!checked.ok) return checked;
  const target = checked.value;
  const { action, time, report } = played;
  const move = { action, cell: cellName(game.rules, target), time };
  if (!uncovers(move)) return ok({ move, target, uncovered: new Map() });

  if (report) {
    const uncovered = believe(game, move, target, report);
    if (!uncovered) return fail({ code: 'bad-report', why: 'minefield' });
    return ok({ move: game.layout ? move : { ...move, report }, target, uncovered });
  }
  if (!game.layout) return fail({ code: 'mines-unknown' });
  return ok({ move, target, uncovered: spread(game, move, target, (cell) => game.numbers[cell]) });
}

/** The mines for a game whose first opening this move is, or `null` if it is not. */
export function layoutFor(game: IndexedField, move: FieldMove, random: Random): MineLayout | null {
  if (game.layout || game.opened.length > 0 || move.action !== 'open') return null;
  const first = checkFieldMove(game, move);
  return first.ok ? layMines(game.rules, first.value, random) : null;
}

/** Adds a move to a running game, or leaves the game alone. With `random`, a first opening lays the mines. */
export function playMove(game: RunningField, move: FieldMove, random?: Random): Result<FieldMove> {
  const layout = random && layoutFor(game, move, random);
  if (layout) setLayout(game, layout);
  const resolved = resolveMove(game, move);
  if (!resolved.ok) return resolved;
  appendMove(game, resolved.value);
  return ok(resolved.value.move);
}

/** Plays a whole list of moves in one linear pass, or names the first illegal one. */
export function playFieldMoves(setup: FieldSetup, moves: readonly FieldMove[]): Result<RunningField> {
  const game = startField(setup);
  for (const [index, move] of moves.entries()) {
    const played = playMove(game, move);
    if (!played.ok) return failAt({ kind: 'move', number: index + 1 }, played);
  }
  return ok(game);
}

/** The index of a longer history of the same game. The earlier index is left as it was. */
export function withMoves(game: IndexedField, moves: readonly FieldMove[]): IndexedField {
  const longer = copyGame(game);
  for (const move of moves.slice(game.moves.length)) unwrap(playMove(longer, move));
  return longer;
}
