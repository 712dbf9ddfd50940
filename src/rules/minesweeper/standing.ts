import { cellCount, neighbours, type Cell } from '@/lib/coordinates';
import { NEVER } from '@/lib/lists';
import type { IndexedField } from './gameIndex';
import { MINE } from './layout';
import type { FieldGame, FieldRules, Standing } from './types';

// Each function that takes a step answers for the moment after that move, and for now by default.

export const safeCells = (rules: FieldRules): number => cellCount(rules) - rules.mines;

export function statusOf(game: IndexedField, step = game.moves.length): Standing {
  if (game.exploded.length > 0 && step >= game.moves.length) return 'lost';
  return game.openCounts[step] === safeCells(game.rules) ? 'won' : 'playing';
}

export const isFieldOver = (game: IndexedField): boolean => statusOf(game) !== 'playing';

/** The mines less the flags, so it can go below zero. A win flags the rest. */
export const minesLeft = (game: IndexedField, step = game.moves.length): number =>
  statusOf(game, step) === 'won' ? 0 : game.rules.mines - game.flagCounts[step];

export const clockStart = ({ startedAt, moves }: FieldGame): number | null =>
  startedAt ?? moves.find((move) => move.action === 'open')?.time ?? null;

/** The milliseconds on the clock when the given move was made. */
export function timeAt(game: FieldGame, step = game.moves.length): number {
  const start = clockStart(game);
  return start === null || step === 0 ? 0 : Math.max(0, game.moves[step - 1].time - start);
}

/** The milliseconds on the clock. It runs whether or not anyone is watching, until the game ends. */
export const elapsed = (game: IndexedField, now: number): number =>
  isFieldOver(game) ? timeAt(game) : Math.max(0, now - (clockStart(game) ?? now));

export interface Score {
  milliseconds: number;
  /** The fewest clicks that clear the field without flags: one for each area, one for each number apart from them. */
  threeBV: number;
  /** The areas of zeros, which players call openings. */
  areas: number;
  /** How much of the 3BV was done. All of it, in a win. */
  solved: number;
  /** Solved 3BV a second, or `null` if no time passed. */
  speed: number | null;
  /** Solved 3BV a click, wasted ones included. Chording can take it above 1. */
  efficiency: number;
}

/** The score of a game whose layout is known. */
export function scoreOf(game: IndexedField, wastedClicks = 0): Score {
  const { rules, numbers, openedAt, moves } = game;
  const isOpen = (cell: Cell): boolean => openedAt[cell] !== NEVER;
  const inArea = new Uint8Array(numbers.length);
  let [areas, threeBV, solved] = [0, 0, 0];

  numbers.forEach((number, start) => {
    if (number !== 0 || inArea[start]) return;
    inArea[start] = 1;
    const zeros = [start];
    for (const zero of zeros) {
      for (const cell of neighbours(rules, zero)) {
        if (!inArea[cell] && numbers[cell] === 0) zeros.push(cell);
        inArea[cell] = 1;
      }
    }
    areas++;
    threeBV++;
    if (zeros.every(isOpen)) solved++;
  });
  numbers.forEach((number, cell) => {
    if (number === MINE || inArea[cell]) return;
    threeBV++;
    if (isOpen(cell)) solved++;
  });

  const milliseconds = timeAt(game);
  const speed = milliseconds > 0 ? (1000 * solved) / milliseconds : null;
  const efficiency = solved / Math.max(1, moves.length + wastedClicks);
  return { milliseconds, threeBV, areas, solved, speed, efficiency };
}

/** The earliest time that the next move may have. */
export const latestTime = ({ moves, startedAt }: FieldGame): number => moves.at(-1)?.time ?? startedAt ?? 0;

/** Whether a clock was set back during the game, so that its time means nothing. */
export const runsBackwards = ({ moves, startedAt }: FieldGame): boolean =>
  moves.some(({ time }, index) => time < (moves[index - 1]?.time ?? startedAt ?? 0));
