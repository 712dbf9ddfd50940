import type { CellName, Size } from '../../lib/coordinates';

export interface Rules extends Size {
  mines: number;
}

/** Where the mines lie. */
export type Layout = readonly CellName[];

/**
 * Who lays the mines. A `fixed` layout is there from the start, so its first cell may be a mine.
 * The others are laid at the first opening, around it.
 */
export const DEALERS = ['random', 'no-guess', 'fixed', 'server'] as const;
export type Dealer = (typeof DEALERS)[number];

/** `clear` takes a flag or a question mark off. `chord` opens the unflagged cells around a number. */
export const ACTIONS = ['open', 'flag', 'question', 'clear', 'chord'] as const;
export type Action = (typeof ACTIONS)[number];
export type Mark = Exclude<Action, 'open' | 'chord'>;

/** What the player is told by an opening or a chord, and no more. */
export interface Report {
  /** The number in each safe cell that opened. */
  opened: Record<CellName, number>;
  exploded: readonly CellName[];
}

export interface Move {
  action: Action;
  cell: CellName;
  /** Milliseconds since 1970. */
  time: number;
  /** Needed only where the layout is unknown. */
  report?: Report;
}

export interface Setup {
  rules: Rules;
  dealer: Dealer;
  /** `null` until the mines are laid, and where the holder of this value may not know them. */
  layout: Layout | null;
  /** When the clock started, or `null` if the first opening starts it. */
  startedAt: number | null;
}

export interface Game extends Setup {
  moves: readonly Move[];
}

export type Status = 'playing' | 'won' | 'lost';

export const COVERED = -1;

/** All that the player has been told. It has no room for a hidden mine, nor for the player's flags. */
export interface Position {
  rules: Rules;
  /** Each cell's number, or `COVERED`. */
  cells: ArrayLike<number>;
}
