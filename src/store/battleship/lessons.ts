// The new player's set. Each board is made so that the shots which follow the lesson's tip are good by the engine's
// costs, and every other shot is a mistake. So a lesson is judged like any position, and a test holds each to its tip.
import { cellName, type CellName } from '@/lib/coordinates';
import { CLASSIC } from '@/rules/battleship/presets';
import type { Options, Report } from '@/rules/battleship/types';
import type { LessonName } from '@/store/game/practice';
import type { Drill } from './practice';

interface Lesson {
  /** From the classic fleet, in its order. */
  ships: string[];
  options?: Partial<Options>;
  /** `o` is a miss, `x` a hit, and a digit that ship, sunk. `?` is the shot that tempts, and `+` the rest of its volley. */
  board: string;
}

const SIZE = { width: 6, height: 6 };

const LESSONS: Record<LessonName, Lesson> = {
  // Only with the last ship. While others are afloat, a hit can wait at little or no cost.
  'left-hit': {
    ships: ['destroyer'],
    board: `
      . . . . . .
      . x o . . .
      . . . . . .
      . . . ? . .
      . o . . . .
      . . . . o .`,
  },
  'off-line': {
    ships: ['cruiser'],
    board: `
      . . . . o .
      . o . . . .
      . . . . . .
      . . ? x . .
      o . . x . .
      . . . . . .`,
  },
  'no-room': {
    ships: ['battleship'],
    board: `
      . . o . . .
      . ? . o . .
      o . . o . o
      . o o . o .
      . o . . . .
      . . . o . .`,
  },
  edge: {
    ships: ['battleship'],
    board: `
      . o . . . ?
      . o . . . o
      o . o o o .
      . . . . . .
      . o . . . o
      . o . . . .`,
  },
  'near-miss': {
    ships: ['cruiser'],
    board: `
      o . . . . o
      . . . o . .
      . o . . . .
      o ? o . . o
      o . o . . o
      . . . . o .`,
  },
  'wrong-side': {
    ships: ['cruiser'],
    board: `
      . . . . . .
      . . . . x ?
      . . . . . .
      . . . . o .
      . o . . . .
      . . . o . .`,
  },
  'near-wreck': {
    ships: ['carrier', 'battleship', 'cruiser', 'submarine'],
    board: `
      1 . . . . o
      1 . 0 . . .
      1 o 0 ? . o
      1 . 0 2 2 2
      o . 0 . . .
      . . 0 . o .`,
  },
  'off-pattern': {
    ships: ['destroyer'],
    board: `
      . o . o . o
      o . . . o .
      . o ? o . o
      o . o . . .
      . . . o . o
      o . o . o .`,
  },
  'ruled-out': {
    ships: ['battleship'],
    board: `
      . . . o . .
      ? . . . . .
      x . . . . .
      . . . . o .
      . . o . . .
      x . . . . .`,
  },
  'would-touch': {
    ships: ['cruiser', 'destroyer'],
    options: { touching: false },
    board: `
      . . . . . .
      . . . . . .
      . . . . . .
      . . x o . .
      . . ? . . .
      . . . x . .`,
  },
  'same-ships': {
    ships: ['destroyer'],
    options: { salvo: true },
    board: `
      . o . o . .
      o . o . o o
      . o ? o . o
      o o + o o .
      . o . o o .
      o . o . o o`,
  },
};

export function lessonDrill(name: LessonName): Drill {
  const { ships, options, board } = LESSONS[name];
  const fleet = CLASSIC.ships.filter((ship) => ships.includes(ship.name));
  const signs = board.trim().split(/\s+/);
  const cellsWith = (sign: string): CellName[] =>
    signs.flatMap((other, cell) => (other === sign ? [cellName(SIZE, cell)] : []));
  const told = (cells: CellName[], outcome: Report['outcome']): Report[] =>
    cells.map((cell) => ({ cell, outcome }));

  function sinkingOf(ship: number): Report[] {
    const [at, ...rest] = cellsWith(`${ship}`);
    if (!at) return [];
    const direction = signs[signs.indexOf(`${ship}`) + 1] === `${ship}` ? 'h' : 'v';
    return [...told(rest, 'hit'), { cell: at, outcome: 'sunk', ship, wreck: { at, direction } }];
  }

  return {
    position: {
      rules: { ...CLASSIC, ...SIZE, ...options, ships: fleet },
      reports: [
        ...told(cellsWith('o'), 'miss'),
        ...fleet.flatMap((_, ship) => sinkingOf(ship)),
        ...told(cellsWith('x'), 'hit'),
      ],
    },
    played: cellsWith('?')[0],
    others: cellsWith('+'),
  };
}
