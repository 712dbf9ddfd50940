import { cellName, type Cell } from '@/lib/coordinates';
import { cellMarkAt, uncovers, type IndexedField } from './gameIndex';
import { MINE } from './layout';
import { isFieldOver, statusOf } from './standing';
import { COVERED, type FieldGame, type FieldMove, type FieldPosition, type FieldReport } from './types';

/** The safe cells that the given move opened. */
export const openedBy = (game: IndexedField, step: number): Cell[] =>
  game.opened.slice(game.openCounts[step - 1], game.openCounts[step]);

export function reportAt(game: IndexedField, step: number): FieldReport {
  const { rules, numbers, exploded } = game;
  return {
    opened: Object.fromEntries(openedBy(game, step).map((cell) => [cellName(rules, cell), numbers[cell]])),
    exploded: step === game.moves.length ? exploded.map((cell) => cellName(rules, cell)) : [],
  };
}

/** The given move with what it uncovered, for someone who does not know the layout. */
export function reportedMove(game: IndexedField, step: number): FieldMove {
  const move = game.moves[step - 1];
  return uncovers(move) ? { ...move, report: reportAt(game, step) } : move;
}

/** The game as it was told to its player: no mines, and a report with each opening. */
export function toldOf(game: IndexedField): FieldGame {
  const { rules, dealer, startedAt } = game;
  const moves = game.moves.map((_, index) => reportedMove(game, index + 1));
  return { rules, dealer, layout: null, startedAt, moves };
}

/** The one door for secrets: the game as its player may know it. Every reply of the server is made from this. */
export function viewOf(game: IndexedField): FieldGame {
  const { rules, dealer, layout, startedAt, moves } = game;
  return isFieldOver(game) ? { rules, dealer, layout, startedAt, moves } : toldOf(game);
}

/** What the player had been told after the given step. The engine takes only this. */
export const fieldPositionOf = (
  { rules, numbers, openedAt, moves }: IndexedField,
  step = moves.length,
): FieldPosition => ({
  rules,
  cells: numbers.map((number, cell) => (openedAt[cell] <= step && number !== MINE ? number : COVERED)),
});

/** What a cell shows: its number, or one of these. The last three appear only after a loss. */
export type Face = number | 'covered' | 'flagged' | 'question' | 'exploded' | 'mine' | 'wrong-flag';

const MARK_FACES = { clear: 'covered', flag: 'flagged', question: 'question' } as const;

/** What the player sees of a cell after the given step. The screen draws only this. */
export function faceOf(game: IndexedField, cell: Cell, step = game.moves.length): Face {
  const number = game.numbers[cell];
  if (game.openedAt[cell] <= step) return number === MINE ? 'exploded' : number;

  const status = statusOf(game, step);
  const face = MARK_FACES[cellMarkAt(game, cell, step)];
  if (status === 'won') return 'flagged';
  if (status === 'playing' || !game.layout) return face;
  if (face === 'flagged') return number === MINE ? face : 'wrong-flag';
  return number === MINE ? 'mine' : face;
}
