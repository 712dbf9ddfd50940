import type { CellName, Size } from '@/lib/coordinates';

export interface FieldRules extends Size {
  mines: number;
}

/** Where the mines lie. */
export type MineLayout = readonly CellName[];

/**
 * Who lays the mines. A `fixed` layout is there from the start, so its first cell may be a mine.
 * The others are laid at the first opening, around it.
 */
export const DEALERS = ['random', 'no-guess', 'fixed', 'server'] as const;
export type Dealer = (typeof DEALERS)[number];

/** `clear` takes a flag or a question mark off. `chord` opens the unflagged cells around a number. */
export const ACTIONS = ['open', 'flag', 'question', 'clear', 'chord'] as const;
export type Action = (typeof ACTIONS)[number];
export type CellMark = Exclude<Action, 'open' | 'chord'>;

/** What the player is told by an opening or a chord, and no more. */
export interface FieldReport {
  /** The number in each safe cell that opened. */
  opened: Record<CellName, number>;
  exploded: readonly CellName[];
}

export interface FieldMove {
  action: Action;
  cell: CellName;
  /** Milliseconds since 1970. */
  time: number;
  /** Needed only where the layout is unknown. */
  report?: FieldReport;
}

export interface FieldSetup {
  rules: FieldRules;
  dealer: Dealer;
  /** `null` until the mines are laid, and where the holder of this value may not know them. */
  layout: MineLayout | null;
  /** When the clock started, or `null` if the first opening starts it. */
  startedAt: number | null;
  /** Played in another program, and read from its replay. */
  imported?: true;
}

export interface FieldGame extends FieldSetup {
  moves: readonly FieldMove[];
}

export type Standing = 'playing' | 'won' | 'lost';

export const COVERED = -1;

/** All that the player has been told. It has no room for a hidden mine, nor for the player's flags. */
export interface FieldPosition {
  rules: FieldRules;
  /** Each cell's number, or `COVERED`. */
  cells: ArrayLike<number>;
}
