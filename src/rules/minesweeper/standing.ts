import { cellCount } from '../../lib/coordinates';
import type { IndexedGame } from './gameIndex';
import type { Game, Rules, Status } from './types';

// Each function that takes a step answers for the moment after that move, and for now by default.

export const safeCells = (rules: Rules): number => cellCount(rules) - rules.mines;

export function statusOf(game: IndexedGame, step = game.moves.length): Status {
  if (game.exploded.length > 0 && step >= game.moves.length) return 'lost';
  return game.openCounts[step] === safeCells(game.rules) ? 'won' : 'playing';
}

export const isOver = (game: IndexedGame): boolean => statusOf(game) !== 'playing';

/** The mines less the flags, so it can go below zero. A win flags the rest. */
export const minesLeft = (game: IndexedGame, step = game.moves.length): number =>
  statusOf(game, step) === 'won' ? 0 : game.rules.mines - game.flagCounts[step];

export const clockStart = ({ startedAt, moves }: Game): number | null =>
  startedAt ?? moves.find((move) => move.action === 'open')?.time ?? null;

/** The milliseconds on the clock when the given move was made. */
export function timeAt(game: Game, step = game.moves.length): number {
  const start = clockStart(game);
  return start === null || step === 0 ? 0 : Math.max(0, game.moves[step - 1].time - start);
}

/** The milliseconds on the clock. It runs whether or not anyone is watching, until the game ends. */
export const elapsed = (game: IndexedGame, now: number): number =>
  isOver(game) ? timeAt(game) : Math.max(0, now - (clockStart(game) ?? now));
